-- A control names a row by its number and its key, because a restored or new database uses the same
-- numbers again. Rows from release 0.1 keep the key 0, which their controls leave out.
ALTER TABLE games ADD COLUMN key INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN key INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzle_attempts ADD COLUMN key INTEGER NOT NULL DEFAULT 0;

-- With an increment, `clock_seconds` is for the whole game. Without, it is for each turn.
ALTER TABLE games ADD COLUMN increment_seconds INTEGER;
ALTER TABLE challenges ADD COLUMN increment_seconds INTEGER;
ALTER TABLE servers ADD COLUMN clock TEXT;

ALTER TABLE games ADD COLUMN white_ms INTEGER NOT NULL DEFAULT 0; -- left when the turn began
ALTER TABLE games ADD COLUMN black_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN paused_at INTEGER; -- the clock waits for the board to be delivered
ALTER TABLE games ADD COLUMN spared_ms INTEGER NOT NULL DEFAULT 0; -- given back during this turn

ALTER TABLE games ADD COLUMN asked_rated INTEGER NOT NULL DEFAULT 0; -- whether or not it could be
ALTER TABLE games ADD COLUMN series INTEGER; -- the first game of a run of rematches
CREATE INDEX games_of_series ON games (series) WHERE series IS NOT NULL;

-- A first turn now has a deadline, which counts from when the board shows it.
UPDATE games SET paused_at = turn_since
WHERE finish_order IS NULL AND clock_seconds IS NOT NULL AND turns NOT LIKE '% %';
UPDATE cards SET revision = revision + 1, due_at = 0
WHERE topic = 'game' AND part = 'board'
  AND topic_id IN (SELECT id FROM games WHERE finish_order IS NULL AND paused_at IS NOT NULL);
UPDATE schedule SET due_at = 0
WHERE task = 'alarm'
  AND subject IN (SELECT id FROM games WHERE finish_order IS NULL AND clock_seconds IS NOT NULL);

-- For a reply whose message is not known yet: the interaction's token, by which it can be found.
ALTER TABLE cards ADD COLUMN reply_token TEXT;

-- When each shard last had players in reach, so that clocks can leave out the time since.
CREATE TABLE new_uptime (
    shard   INTEGER PRIMARY KEY,
    shards  INTEGER NOT NULL,
    seen_at INTEGER NOT NULL
) STRICT;
INSERT INTO new_uptime SELECT 0, 1, seen_at FROM uptime;
DROP TABLE uptime;
ALTER TABLE new_uptime RENAME TO uptime;
