-- A game knows where it was begun, and needs no card to say so.
ALTER TABLE games ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN channel_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN locale TEXT NOT NULL DEFAULT 'en-US';
UPDATE games SET guest = board.guest, locale = board.locale, channel_id = coalesce(
    (SELECT channel_id FROM cards WHERE topic_id = games.id AND topic = 'game' AND part = 'announcement'),
    board.channel_id)
FROM cards board WHERE board.topic_id = games.id AND board.topic = 'game' AND board.part = 'board';

-- What is owed to Discord beside the cards.
CREATE TABLE errands (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    chore       TEXT NOT NULL,
    target      INTEGER NOT NULL DEFAULT 0, -- the message to remove, the card posted, or the game
    nonce       INTEGER, -- of an unconfirmed post
    reply_token TEXT, -- of an unconfirmed reply
    server_id   INTEGER NOT NULL,
    guest       INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    locale      TEXT NOT NULL,
    due_at      INTEGER NOT NULL,
    tries       INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX errands_due ON errands (due_at);
CREATE INDEX errands_by_target ON errands (target);
CREATE UNIQUE INDEX errands_once ON errands (target, chore) WHERE chore IN ('remove', 'archive');

INSERT OR IGNORE INTO errands (chore, target, nonce, reply_token, server_id, guest, channel_id, locale,
    due_at, tries)
SELECT CASE WHEN topic = 'superseded' THEN 'remove' WHEN part = 'archive' THEN 'archive'
        WHEN part = 'post' THEN 'find-post' ELSE 'find-reply' END,
    iif(topic = 'superseded', message_id, topic_id), nonce, reply_token, server_id, guest, channel_id,
    locale, due_at, tries
FROM cards WHERE (topic IN ('superseded', 'unnoted') OR part = 'archive') AND due_at IS NOT NULL;
DELETE FROM cards WHERE topic IN ('superseded', 'unnoted') OR part = 'archive';
ALTER TABLE cards DROP COLUMN reply_token;

-- Every row that a control can name has a key.
UPDATE games SET key = (random() & 0xfffffff) + 1 WHERE key = 0;
UPDATE challenges SET key = (random() & 0xfffffff) + 1 WHERE key = 0;
UPDATE puzzle_attempts SET key = (random() & 0xfffffff) + 1 WHERE key = 0;

ALTER TABLE servers DROP COLUMN timeless_games;
