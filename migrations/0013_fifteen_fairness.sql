-- Help now marks only the games of whoever asked for it.
DROP TABLE puzzle_given;

-- A user's games from these starts count as helped, unless they were finished already.
CREATE TABLE puzzle_helped (
    user_id INTEGER NOT NULL,
    start TEXT NOT NULL,
    PRIMARY KEY (user_id, start)
) STRICT, WITHOUT ROWID;
