-- When each player last did anything in the game, which tells whether they need a ping.
ALTER TABLE games ADD COLUMN white_seen_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN black_seen_at INTEGER NOT NULL DEFAULT 0;
UPDATE games SET white_seen_at = turn_since, black_seen_at = turn_since WHERE finish_order IS NULL;

-- The squares of a half-entered turn, such as 'c3 c4'.
ALTER TABLE games ADD COLUMN begun TEXT NOT NULL DEFAULT '';

-- The warning (2) now comes before the offer of a claim (3).
UPDATE games SET nudges = 5 - nudges WHERE nudges IN (2, 3) AND finish_order IS NULL;

-- The card is to be posted anew at the foot of its channel.
ALTER TABLE cards ADD COLUMN moves_down INTEGER NOT NULL DEFAULT 0;

-- A finished board now tells absent players itself. Notices that were posted stay as they are.
UPDATE cards SET moves_down = 1, revision = revision + 1, due_at = 0
WHERE topic = 'game' AND part = 'board' AND topic_id IN
    (SELECT topic_id FROM cards WHERE part = 'ended' AND message_id IS NULL AND due_at IS NOT NULL);
DELETE FROM cards WHERE topic = 'game' AND part = 'ended';

-- A rank needs a few games, so a table counts those from its index too.
DROP INDEX ratings_ranked;
CREATE INDEX ratings_ranked ON ratings (server_id, season, variant, rating DESC, player_id,
    provisional_from, wins, draws, losses);
