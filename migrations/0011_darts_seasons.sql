-- The player whom a guest was merged with directly, who may since have been merged in turn.
-- Unlinking that player takes the guest along. NULL means `merged_into`.
ALTER TABLE dart_players ADD COLUMN merged_via INTEGER;
