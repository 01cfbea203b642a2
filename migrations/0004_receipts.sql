-- The last thing that a user entered in a channel, kept only until its reply is known to have
-- arrived. It is written with the change itself, so it outlives a process that is killed between.
CREATE TABLE receipts (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    entry TEXT NOT NULL,
    interaction_id INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;
