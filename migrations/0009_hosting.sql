-- The Discord application whose bot uses this database. It is written at each start.
CREATE TABLE application (
    only_row       INTEGER PRIMARY KEY CHECK (only_row = 1),
    id             INTEGER NOT NULL,
    name           TEXT NOT NULL,
    privacy_policy TEXT -- its address
) STRICT;

-- A random number that tells a player from whoever has the same id in another copy of the database.
-- It is 0 for those who came before this migration, as it is taken to be in backups of that time.
ALTER TABLE players ADD COLUMN tag INTEGER NOT NULL DEFAULT 0;

-- The players who have erased their data, so that `dara restore` can erase them from a backup too.
-- A row names nobody: it means something only beside a backup that still holds the person.
CREATE TABLE erasures (
    player_id INTEGER NOT NULL,
    tag       INTEGER NOT NULL,
    PRIMARY KEY (player_id, tag)
) STRICT, WITHOUT ROWID;
INSERT INTO erasures (player_id, tag) SELECT id, tag FROM players WHERE user_id IS NULL;
