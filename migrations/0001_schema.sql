-- Times are milliseconds since 1970, and days are whole days since then, in UTC.

CREATE TABLE players (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id           INTEGER UNIQUE, -- NULL once erased
    reminders         INTEGER NOT NULL DEFAULT 1,
    challenges        INTEGER NOT NULL DEFAULT 1,
    animation         INTEGER NOT NULL DEFAULT 1,
    compact           INTEGER NOT NULL DEFAULT 0,
    theme             TEXT,
    newcomer          INTEGER NOT NULL DEFAULT 1,
    lessons_done      INTEGER NOT NULL DEFAULT 0,
    puzzle_rating     REAL,
    puzzle_deviation  REAL,
    puzzle_volatility REAL
) STRICT;

-- Server 0 holds whatever happens outside servers.
CREATE TABLE servers (
    id      INTEGER PRIMARY KEY,
    season  INTEGER NOT NULL DEFAULT 1,
    variant TEXT,
    threads INTEGER NOT NULL DEFAULT 0,
    left_at INTEGER
) STRICT;
CREATE INDEX servers_left ON servers (left_at) WHERE left_at IS NOT NULL;

-- A server with no rows here allows games in every channel.
CREATE TABLE game_channels (
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, channel_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE members (
    server_id      INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id      INTEGER NOT NULL REFERENCES players,
    name           TEXT, -- NULL once erased
    barred         INTEGER NOT NULL DEFAULT 0,
    best_level     INTEGER NOT NULL DEFAULT 0,
    dailies_solved INTEGER NOT NULL DEFAULT 0,
    daily_streak   INTEGER NOT NULL DEFAULT 0,
    last_daily     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player_id);
-- These two end with `barred` so that a table can be counted from its index alone.
CREATE INDEX members_ladder ON members (server_id, best_level DESC, player_id, barred)
    WHERE best_level > 0 AND NOT barred;
CREATE INDEX members_dailies ON members (server_id, dailies_solved DESC, player_id, barred)
    WHERE dailies_solved > 0 AND NOT barred;

-- By Discord id and apart from members, so that a bar outlives an erasure without undoing it.
CREATE TABLE bars (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;

-- AUTOINCREMENT, here and below, keeps an old button from ever naming a new row.
CREATE TABLE challenges (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    guest         INTEGER NOT NULL,
    channel_id    INTEGER NOT NULL,
    locale        TEXT NOT NULL,
    message_id    INTEGER,
    challenger    INTEGER NOT NULL REFERENCES players,
    opponent_user INTEGER, -- NULL: anyone
    variant       TEXT NOT NULL,
    files         INTEGER NOT NULL,
    side          TEXT, -- the challenger's; NULL: random
    rated         INTEGER NOT NULL,
    clock_seconds INTEGER,
    rematch_of    INTEGER,
    made_at       INTEGER NOT NULL,
    open          INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX challenges_by_opponent ON challenges (opponent_user);
CREATE INDEX challenges_by_message ON challenges (message_id);
CREATE INDEX challenges_by_age ON challenges (made_at);

CREATE TABLE games (
    id                 INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id          INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    guest              INTEGER NOT NULL,
    channel_id         INTEGER NOT NULL,
    locale             TEXT NOT NULL,
    message_id         INTEGER, -- the live board
    shown_version      INTEGER, -- what the live board is known to show
    variant            TEXT NOT NULL,
    files              INTEGER NOT NULL,
    white              INTEGER REFERENCES players, -- NULL: the computer
    black              INTEGER REFERENCES players,
    level              INTEGER,
    rated              INTEGER NOT NULL,
    clock_seconds      INTEGER,
    started_at         INTEGER NOT NULL,
    turns              TEXT NOT NULL DEFAULT '',
    version            INTEGER NOT NULL DEFAULT 0, -- rises with every turn, undo and ending
    turn_since         INTEGER NOT NULL,
    computer_owes      INTEGER NOT NULL DEFAULT 0,
    assisted           INTEGER NOT NULL DEFAULT 0,
    rematched          INTEGER NOT NULL DEFAULT 0,
    offer              TEXT,
    offer_by           TEXT,
    offered_at_version INTEGER,
    alarm_at           INTEGER,
    nudges             INTEGER NOT NULL DEFAULT 0,
    nudge_channel      INTEGER,
    nudge_message      INTEGER,
    finish_order       INTEGER, -- within the server; NULL while the game runs
    finished_at        INTEGER,
    season             INTEGER,
    winner             TEXT,
    reason             TEXT,
    void               INTEGER NOT NULL DEFAULT 0,
    white_before       REAL,
    white_after        REAL,
    black_before       REAL,
    black_after        REAL,
    CHECK ((level IS NULL) = (white IS NOT NULL AND black IS NOT NULL)),
    CHECK ((finish_order IS NULL) = (reason IS NULL))
) STRICT;
CREATE INDEX games_by_server ON games (server_id, finish_order);
CREATE INDEX games_by_message ON games (message_id);
CREATE INDEX games_of_white ON games (white, server_id, finish_order);
CREATE INDEX games_of_black ON games (black, server_id, finish_order);
CREATE INDEX games_running_white ON games (white) WHERE finish_order IS NULL;
CREATE INDEX games_running_black ON games (black) WHERE finish_order IS NULL;
CREATE INDEX games_alarms ON games (alarm_at) WHERE alarm_at IS NOT NULL;
CREATE INDEX games_computer_owes ON games (id) WHERE computer_owes;

CREATE TABLE ratings (
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    season     INTEGER NOT NULL,
    variant    TEXT NOT NULL,
    player_id  INTEGER NOT NULL REFERENCES players,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    wins       INTEGER NOT NULL,
    draws      INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    PRIMARY KEY (player_id, server_id, season, variant)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_ranked ON ratings (server_id, season, variant, rating DESC, player_id);

-- Leagues whose ratings a moderator's ruling has outdated, until they have been recomputed.
CREATE TABLE stale_leagues (
    mark      INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    season    INTEGER NOT NULL,
    variant   TEXT NOT NULL,
    UNIQUE (server_id, season, variant)
) STRICT;

CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    json    TEXT NOT NULL
) STRICT;

CREATE TABLE puzzle_attempts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    puzzle_id INTEGER NOT NULL,
    day       INTEGER, -- set if it is that day's daily puzzle
    turns     TEXT NOT NULL DEFAULT '',
    at_stake  INTEGER NOT NULL, -- the rating has yet to be won or lost
    finished  INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX puzzle_attempts_by_player ON puzzle_attempts (player_id, server_id);

-- What the bot has yet to say. The subject is a game, or for 'invitation' a challenge.
CREATE TABLE outbox (
    errand     TEXT NOT NULL,
    subject    INTEGER NOT NULL,
    channel_id INTEGER NOT NULL, -- with message_id, 0 unless the errand is about one message
    message_id INTEGER NOT NULL,
    version    INTEGER NOT NULL, -- the game's, when this became owed
    nonce      INTEGER NOT NULL DEFAULT (random()),
    due_at     INTEGER NOT NULL,
    tries      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (subject, errand, message_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX outbox_due ON outbox (due_at);

-- When the bot last heard players, so that clocks can leave out the time since.
CREATE TABLE uptime (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at INTEGER NOT NULL
) STRICT;
