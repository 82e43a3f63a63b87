-- A card that nobody is waiting for is in its server's backlog, as every home channel's card is.
ALTER TABLE cards ADD COLUMN in_backlog INTEGER NOT NULL DEFAULT 0;
DROP INDEX cards_due;
DROP INDEX cards_due_at_home;
CREATE INDEX cards_due ON cards (due_at) WHERE due_at IS NOT NULL AND topic != 'home' AND NOT in_backlog;
CREATE INDEX cards_backlog ON cards (server_id, due_at, in_backlog)
    WHERE due_at IS NOT NULL AND (topic = 'home' OR in_backlog);

-- What a total clock charged for the latest turn, which an undo gives back.
ALTER TABLE games ADD COLUMN last_turn_ms INTEGER NOT NULL DEFAULT 0;
