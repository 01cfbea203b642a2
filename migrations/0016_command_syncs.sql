-- The commands are registered at every start, so only the place of the last registration is kept.
ALTER TABLE command_syncs DROP COLUMN digest;
