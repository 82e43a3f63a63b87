-- How often an errand has become owed, so that one run of it cannot strike a cause that came later.
-- 0 while it only stands behind a reply.
ALTER TABLE outbox ADD COLUMN causes INTEGER NOT NULL DEFAULT 1;
