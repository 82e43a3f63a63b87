-- Foreign keys are off while migrations run, so that a table can be made again under its children.

-- A message that the bot keeps true. Those with a `due_at` are the outbox.
-- A card has no foreign key to its topic: when that is deleted, the card is how its message goes too.
CREATE TABLE cards (
    card_id        INTEGER PRIMARY KEY AUTOINCREMENT,
    topic          TEXT NOT NULL, -- such as 'game' or 'challenge'
    topic_id       INTEGER NOT NULL DEFAULT 0,
    part           TEXT NOT NULL DEFAULT '', -- which of the topic's cards, such as 'board'
    detail         INTEGER NOT NULL DEFAULT 0,
    server_id      INTEGER NOT NULL,
    guest          INTEGER NOT NULL,
    channel_id     INTEGER NOT NULL,
    locale         TEXT NOT NULL,
    message_id     INTEGER,
    in_thread_of   INTEGER, -- the card from whose message its thread has yet to be started
    revision       INTEGER NOT NULL DEFAULT 1, -- rises whenever the message may have become untrue
    shown_revision INTEGER NOT NULL DEFAULT 0, -- 0: never shown
    due_at         INTEGER,
    tries          INTEGER NOT NULL DEFAULT 0,
    nonce          INTEGER NOT NULL DEFAULT (random())
) STRICT;

-- All that is due at a time.
CREATE TABLE schedule (
    subject   INTEGER NOT NULL,
    task      TEXT NOT NULL,
    server_id INTEGER NOT NULL,
    due_at    INTEGER NOT NULL,
    tries     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (subject, task)
) STRICT, WITHOUT ROWID;
CREATE INDEX schedule_due ON schedule (due_at);

CREATE TABLE offers (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    side      TEXT NOT NULL,
    made_at   INTEGER NOT NULL, -- these two are versions of the game
    lapses_at INTEGER NOT NULL,
    accepted  INTEGER, -- NULL until it is answered
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

-- Boards. One that is behind is due, as is one that the old outbox owed.
INSERT INTO cards (topic, topic_id, part, server_id, guest, channel_id, locale, message_id,
    revision, shown_revision, due_at, nonce)
SELECT 'game', g.id, 'board', server_id, guest, g.channel_id, locale, g.message_id, 2,
    iif(o.errand IS NULL AND shown_version IS g.version, 2, 1),
    iif(o.errand IS NOT NULL OR finish_order IS NULL AND NOT guest AND g.message_id IS NOT NULL
        AND shown_version IS NOT g.version, 0, NULL),
    coalesce(o.nonce, random())
FROM games g LEFT JOIN outbox o ON o.subject = g.id AND o.errand = 'board' ORDER BY g.id;
CREATE INDEX cards_by_topic ON cards (topic_id, topic, part);
CREATE UNIQUE INDEX cards_by_message ON cards (message_id) WHERE message_id IS NOT NULL;
CREATE INDEX cards_due ON cards (due_at) WHERE due_at IS NOT NULL;

INSERT OR IGNORE INTO cards (topic, topic_id, server_id, guest, channel_id, locale, message_id,
    revision, shown_revision, due_at)
SELECT 'challenge', id, server_id, guest, c.channel_id, locale, c.message_id,
    1 + (errand IS NOT NULL), 1, due_at
FROM challenges c LEFT JOIN outbox ON subject = id AND errand = 'invitation';

-- An offer's message was never stored. It becomes known when its button is pressed.
INSERT INTO offers (game_id, number, kind, side, made_at, lapses_at)
SELECT id, offered_at_version, offer, offer_by, offered_at_version, version + 1 + (offer = 'draw'
    AND offer_by = iif(turns = '' OR (length(turns) - length(replace(turns, ' ', ''))) % 2, 'white', 'black'))
FROM games WHERE offer IS NOT NULL;
INSERT INTO cards (topic, topic_id, part, detail, server_id, guest, channel_id, locale, shown_revision)
SELECT 'game', id, 'offer', offered_at_version, server_id, guest, channel_id, locale, 1
FROM games WHERE offer IS NOT NULL;

INSERT OR IGNORE INTO cards (topic, topic_id, part, detail, server_id, guest, channel_id, locale,
    message_id, shown_revision)
SELECT 'game', id, iif(nudges = 2, 'claim', 'reminder'), version, server_id, guest, nudge_channel,
    locale, nudge_message, 1
FROM games WHERE nudge_message IS NOT NULL;

-- The rest of the old outbox: notices to post, messages to remove, and threads to start.
INSERT INTO cards (topic, topic_id, part, detail, server_id, guest, channel_id, locale, due_at, nonce)
SELECT 'game', id,
    CASE errand WHEN 'nudge' THEN iif(nudges = 2, 'claim', 'reminder') WHEN 'ended' THEN 'ended'
        ELSE 'accepted' END,
    CASE errand WHEN 'nudge' THEN g.version ELSE errand = 'accepted-black' END,
    server_id, guest, g.channel_id, locale, due_at, nonce
FROM outbox JOIN games g ON id = subject
WHERE errand IN ('accepted-white', 'accepted-black', 'ended') OR errand = 'nudge' AND nudge_message IS NULL;

INSERT OR IGNORE INTO cards (topic, server_id, guest, channel_id, locale, message_id, due_at)
SELECT 'superseded', server_id, guest, o.channel_id, locale, o.message_id, due_at
FROM outbox o JOIN games g ON id = subject
WHERE errand IN ('retire', 'unnudge') OR errand = 'thread' AND g.message_id IS NOT NULL;

INSERT OR IGNORE INTO cards (topic, topic_id, part, server_id, guest, channel_id, locale, message_id,
    shown_revision)
SELECT 'game', id, 'announcement', server_id, guest, o.channel_id, locale, o.message_id, 1
FROM outbox o JOIN games g ON id = subject WHERE errand = 'thread';
UPDATE cards SET in_thread_of = host.card_id, shown_revision = 0, due_at = 0
FROM (SELECT card_id, topic_id FROM cards WHERE part = 'announcement') host
WHERE cards.topic_id = host.topic_id AND topic = 'game' AND part = 'board';
DROP TABLE outbox;

INSERT INTO schedule (subject, task, server_id, due_at)
SELECT id, 'alarm', server_id, alarm_at FROM games WHERE alarm_at IS NOT NULL
UNION ALL SELECT id, 'computer-turn', server_id, 0 FROM games WHERE computer_owes
UNION ALL SELECT id, 'lapse', server_id, made_at + 86400000 FROM challenges
-- A server that has played since it "left" never had the bot's user, and is kept for a year from then.
UNION ALL SELECT id, 'purge', id, coalesce(
    (SELECT max(played_at) + 365 * 86400000 FROM (
        SELECT iif(finish_order IS NULL, turn_since, started_at) AS played_at FROM games
        WHERE server_id = servers.id) WHERE played_at > left_at),
    left_at + 30 * 86400000) FROM servers WHERE left_at IS NOT NULL
UNION ALL SELECT DISTINCT server_id, 'recompute', server_id, 0 FROM stale_leagues
UNION ALL SELECT 0, 'scrub', 0, 0 FROM players WHERE id = (SELECT min(id) FROM players);

DROP INDEX challenges_by_message;
DROP INDEX challenges_by_age;
DROP INDEX servers_left;
ALTER TABLE challenges DROP COLUMN guest;
ALTER TABLE challenges DROP COLUMN channel_id;
ALTER TABLE challenges DROP COLUMN locale;
ALTER TABLE challenges DROP COLUMN message_id;
ALTER TABLE challenges ADD COLUMN closed TEXT; -- how; NULL while it is open
UPDATE challenges SET closed = 'lapsed' WHERE NOT open;
ALTER TABLE challenges DROP COLUMN open;

-- Dropping columns one by one would copy every game for each.
CREATE TABLE new_games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    variant       TEXT NOT NULL,
    files         INTEGER NOT NULL,
    white         INTEGER REFERENCES players, -- NULL: the computer
    black         INTEGER REFERENCES players,
    level         INTEGER,
    rated         INTEGER NOT NULL,
    clock_seconds INTEGER,
    started_at    INTEGER NOT NULL,
    turns         TEXT NOT NULL DEFAULT '',
    version       INTEGER NOT NULL DEFAULT 0, -- rises with every turn, undo and ending
    turn_since    INTEGER NOT NULL,
    assisted      INTEGER NOT NULL DEFAULT 0,
    rematched     INTEGER NOT NULL DEFAULT 0,
    nudges        INTEGER NOT NULL DEFAULT 0,
    finish_order  INTEGER, -- within the server; NULL while the game runs
    finished_at   INTEGER,
    season        INTEGER,
    winner        TEXT,
    reason        TEXT,
    void          INTEGER NOT NULL DEFAULT 0,
    white_before  REAL,
    white_after   REAL,
    black_before  REAL,
    black_after   REAL,
    CHECK ((level IS NULL) = (white IS NOT NULL AND black IS NOT NULL)),
    CHECK ((finish_order IS NULL) = (reason IS NULL))
) STRICT;
INSERT INTO new_games
SELECT id, server_id, variant, files, white, black, level, rated, clock_seconds, started_at, turns,
    version, turn_since, assisted, rematched, nudges, finish_order, finished_at, season, winner,
    reason, void, white_before, white_after, black_before, black_after
FROM games;
-- The numbers of deleted games stay used.
DELETE FROM sqlite_sequence WHERE name = 'new_games';
UPDATE sqlite_sequence SET name = 'new_games' WHERE name = 'games';
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE INDEX games_by_server ON games (server_id, finish_order);
CREATE INDEX games_of_white ON games (white, server_id, finish_order);
CREATE INDEX games_of_black ON games (black, server_id, finish_order);
CREATE INDEX games_running_white ON games (white) WHERE finish_order IS NULL;
CREATE INDEX games_running_black ON games (black) WHERE finish_order IS NULL;
