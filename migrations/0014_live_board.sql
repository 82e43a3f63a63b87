-- Links to the live board.
CREATE TABLE links (
    hash    BLOB PRIMARY KEY, -- SHA-256 of the secret, which is not stored
    owner   INTEGER NOT NULL, -- a Discord id
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    is_seat INTEGER NOT NULL,
    locale  TEXT NOT NULL,
    made_at INTEGER NOT NULL
) STRICT;
CREATE INDEX links_by_owner ON links (owner);
CREATE INDEX links_by_game ON links (game_id);
CREATE INDEX links_by_age ON links (made_at);

-- The channel that holds a game's own, if it was begun in a thread. A page is in no channel, so
-- nothing else says whether a rematch may begin there.
ALTER TABLE games ADD COLUMN parent_id INTEGER;
