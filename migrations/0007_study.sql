-- The position that a game begins from, if it was given one.
ALTER TABLE games ADD COLUMN start TEXT;
ALTER TABLE challenges ADD COLUMN start TEXT;

-- The game whose end the computer waits for, because its turn here would help in that one.
ALTER TABLE games ADD COLUMN held_by INTEGER;
CREATE INDEX games_held ON games (held_by) WHERE held_by IS NOT NULL;

-- Analysis boards.
CREATE TABLE studies (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    key          INTEGER NOT NULL,
    player_id    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    server_id    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    start        TEXT NOT NULL,
    source_turns TEXT NOT NULL, -- those that it was opened with
    turns        TEXT NOT NULL
) STRICT;
CREATE INDEX studies_by_player ON studies (player_id);
CREATE INDEX studies_by_server ON studies (server_id);

-- Each player's blunders in the games that have been reviewed.
CREATE TABLE mistakes (
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn_index INTEGER NOT NULL, -- from 0
    tried_at   INTEGER,
    mended     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, game_id, turn_index)
) STRICT, WITHOUT ROWID;
CREATE INDEX mistakes_by_game ON mistakes (game_id);
