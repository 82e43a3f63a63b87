-- The IANA name or the offset of the zone of times that are typed without one. NULL is UTC.
ALTER TABLE servers ADD COLUMN zone TEXT;

ALTER TABLE tournaments ADD COLUMN held_since INTEGER; -- while it is paused
ALTER TABLE tournaments ADD COLUMN grace_until INTEGER; -- no first turn is due before then
ALTER TABLE tournaments ADD COLUMN is_reminded INTEGER NOT NULL DEFAULT 0; -- of its start
ALTER TABLE tournaments ADD COLUMN time_is_up INTEGER NOT NULL DEFAULT 0; -- an arena's

-- Black has shown that they are there, while White's first turn was awaited.
ALTER TABLE pairing_games ADD COLUMN black_came INTEGER NOT NULL DEFAULT 0;

-- Whom organisers have removed from unfinished tournaments. It outlasts a member's erasure.
CREATE TABLE removals (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) STRICT, WITHOUT ROWID;

-- A bar used to be stored as a removal. Now it holds only until it is lifted.
UPDATE entrants SET absence = 'withdrawn' WHERE absence = 'removed' AND EXISTS (
    SELECT 1 FROM tournaments t JOIN members m USING (server_id)
    WHERE t.id = tournament_id AND m.player_id = entrants.player_id AND barred);
INSERT INTO removals (tournament_id, user_id)
SELECT t.id, user_id FROM entrants JOIN tournaments t ON t.id = tournament_id JOIN players p ON p.id = player_id
WHERE absence = 'removed' AND stage IN ('open', 'running') AND user_id IS NOT NULL;

-- A pairing that changes gets its tournament's highest revision, so that only it is read again.
ALTER TABLE pairings ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
CREATE INDEX pairings_by_revision ON pairings (tournament_id, revision);

CREATE TRIGGER pairing_gains_game AFTER INSERT ON pairing_games BEGIN
    UPDATE pairings SET revision = 1 + (SELECT max(revision) FROM pairings WHERE tournament_id = new.tournament_id)
    WHERE tournament_id = new.tournament_id AND pairing = new.pairing;
END;

CREATE TRIGGER paired_game_has_result AFTER UPDATE OF reason, winner, void ON games BEGIN
    UPDATE pairings SET revision = 1 + (SELECT max(revision) FROM pairings p WHERE p.tournament_id = pairings.tournament_id)
    WHERE (tournament_id, pairing) = (SELECT tournament_id, pairing FROM pairing_games WHERE game_id = new.id);
END;

CREATE TRIGGER paired_board_moves AFTER UPDATE OF channel_id, message_id ON cards
WHEN new.part = 'board' AND (new.channel_id, new.message_id) IS NOT (old.channel_id, old.message_id) BEGIN
    UPDATE pairings SET revision = 1 + (SELECT max(revision) FROM pairings p WHERE p.tournament_id = pairings.tournament_id)
    WHERE (tournament_id, pairing) = (SELECT tournament_id, pairing FROM pairing_games WHERE game_id = new.topic_id);
END;

-- How often it has been tried or shown, so that an older copy of it no longer counts as a first try.
ALTER TABLE mistakes ADD COLUMN tries INTEGER NOT NULL DEFAULT 0;
