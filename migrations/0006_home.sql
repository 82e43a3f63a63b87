-- A rating grows less certain from the day of its last game. The day on which it turns provisional
-- is stored too, so that a table can be ranked from its index. No stored figure changes here.
ALTER TABLE ratings ADD COLUMN played_on INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN provisional_from INTEGER NOT NULL DEFAULT 0;
DROP INDEX ratings_ranked;
UPDATE ratings SET played_on = (
    SELECT coalesce(max(finished_at), 0) / 86400000 FROM games g
    WHERE (white = player_id OR black = player_id) AND +g.server_id = ratings.server_id
      AND g.season = ratings.season AND g.variant = ratings.variant AND white_after IS NOT NULL);
UPDATE ratings SET provisional_from = played_on + 7 * (1 + CAST(
    (110 * 110 - deviation * deviation) / (173.7178 * volatility * 173.7178 * volatility) AS INTEGER))
WHERE deviation <= 110 AND volatility > 0;
CREATE INDEX ratings_ranked ON ratings (server_id, season, variant, rating DESC, player_id, provisional_from);

-- The games up to this place in the order were rated without that growth, and a recomputation keeps to it.
ALTER TABLE servers ADD COLUMN timeless_games INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET timeless_games =
    (SELECT coalesce(max(finish_order), 0) FROM games WHERE server_id = servers.id);
CREATE INDEX games_by_finish ON games (server_id, finished_at) WHERE finished_at IS NOT NULL;

-- A season's table stays as it stood on its last day.
CREATE TABLE seasons (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    season    INTEGER NOT NULL,
    ended_on  INTEGER NOT NULL,
    PRIMARY KEY (server_id, season)
) STRICT, WITHOUT ROWID;

-- A card that many people change rests between edits, and for longer once its message is old.
ALTER TABLE cards ADD COLUMN rests_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE cards ADD COLUMN posted_at INTEGER;

-- The home channel's cards queue apart from all others.
DROP INDEX cards_due;
CREATE INDEX cards_due ON cards (due_at) WHERE due_at IS NOT NULL AND topic != 'home';
CREATE INDEX cards_due_at_home ON cards (due_at) WHERE due_at IS NOT NULL AND topic = 'home';

-- The open challenge whose maker this one asks whether they are still there.
ALTER TABLE challenges ADD COLUMN matched INTEGER;
CREATE INDEX challenges_waiting ON challenges (server_id) WHERE closed IS NULL AND opponent_user IS NULL;

-- Members who want a mention when someone looks for a game.
CREATE TABLE alerts (
    server_id    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    channel_id   INTEGER NOT NULL, -- where they asked
    alerted_at   INTEGER NOT NULL DEFAULT 0,
    challenge_id INTEGER, -- the one that last mentioned them
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX alerts_by_player ON alerts (player_id);

CREATE TABLE blocks (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    user_id   INTEGER NOT NULL, -- the one who is blocked
    PRIMARY KEY (player_id, user_id)
) STRICT, WITHOUT ROWID;

-- How each member fared with each day's puzzle.
CREATE TABLE daily_results (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mistakes  INTEGER NOT NULL DEFAULT 0,
    solved    INTEGER NOT NULL DEFAULT 0, -- on its day, and without having seen the solution
    revealed  INTEGER NOT NULL DEFAULT 0,
    shared    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, day, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_results_by_player ON daily_results (player_id, day);
-- Mistakes were not counted, so these cannot be shared.
INSERT INTO daily_results (server_id, day, player_id, solved, shared)
SELECT server_id, last_daily, player_id, 1, 1 FROM members WHERE dailies_solved > 0;
UPDATE members SET daily_streak = 0 WHERE daily_streak > 0 AND EXISTS (
    SELECT 1 FROM puzzle_attempts a WHERE a.player_id = members.player_id
      AND a.server_id = members.server_id AND day > last_daily AND finished);

CREATE TABLE rulings (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    made_at   INTEGER NOT NULL,
    moderator INTEGER, -- these two are Discord ids, and NULL once erased
    member    INTEGER,
    kind      TEXT NOT NULL,
    number    INTEGER NOT NULL -- the game's or the season's
) STRICT;
CREATE INDEX rulings_by_server ON rulings (server_id);
CREATE INDEX rulings_by_moderator ON rulings (moderator);
CREATE INDEX rulings_by_member ON rulings (member) WHERE member IS NOT NULL;
