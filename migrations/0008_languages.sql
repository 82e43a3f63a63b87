-- The language that a person or a server has chosen, if any.
ALTER TABLE players ADD COLUMN language TEXT;
ALTER TABLE servers ADD COLUMN language TEXT;
CREATE INDEX players_with_language ON players (user_id, language) WHERE language IS NOT NULL;

-- The language of a person's Discord when they last played, so that a board can follow its players.
ALTER TABLE players ADD COLUMN discord_locale TEXT;
