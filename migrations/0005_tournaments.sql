CREATE TABLE tournaments (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    key               INTEGER NOT NULL,
    pass              INTEGER NOT NULL, -- a second key, which only organisers' private buttons carry
    server_id         INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    organiser         INTEGER REFERENCES players ON DELETE SET NULL,
    name              TEXT NOT NULL,
    format            TEXT NOT NULL,
    length            INTEGER, -- a Swiss's rounds, an arena's minutes, or the days of a league's round
    games             INTEGER NOT NULL, -- in each pairing
    variant           TEXT NOT NULL,
    files             INTEGER NOT NULL,
    rated             INTEGER NOT NULL,
    clock_seconds     INTEGER,
    increment_seconds INTEGER,
    stage             TEXT NOT NULL DEFAULT 'open',
    stage_since       INTEGER NOT NULL,
    next_at           INTEGER -- its start, or the end of a break
) STRICT;
CREATE INDEX tournaments_by_server ON tournaments (server_id);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seed          INTEGER NOT NULL, -- the order of entry until the start, and then a place from 0
    player_id     INTEGER REFERENCES players ON DELETE SET NULL,
    level         INTEGER, -- the computer's
    entered_at    INTEGER NOT NULL,
    absence       TEXT, -- why they no longer take part
    ready_since   INTEGER,
    has_title     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player_id, tournament_id)
) STRICT;
CREATE INDEX entrants_by_seed ON entrants (tournament_id, seed);

CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    pairing       INTEGER NOT NULL, -- counts from 0
    round         INTEGER NOT NULL,
    first_seed    INTEGER NOT NULL, -- White in the first game
    second_seed   INTEGER, -- NULL: a bye
    PRIMARY KEY (tournament_id, pairing)
) STRICT, WITHOUT ROWID;

-- A result stands only in `games`, so that the standings follow a moderator's ruling.
CREATE TABLE pairing_games (
    id            INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL,
    pairing       INTEGER NOT NULL,
    game_id       INTEGER UNIQUE REFERENCES games ON DELETE CASCADE, -- NULL: a walkover
    walkover_to   TEXT, -- NULL if neither player was left
    FOREIGN KEY (tournament_id, pairing) REFERENCES pairings ON DELETE CASCADE
) STRICT;
CREATE INDEX pairing_games_by_pairing ON pairing_games (tournament_id, pairing);
