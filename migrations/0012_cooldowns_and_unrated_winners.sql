-- What may not happen again before `until_at`. `subject` is a digest, which names nobody.
CREATE TABLE cooldowns (
    subject TEXT PRIMARY KEY,
    until_at DOUBLE PRECISION NOT NULL
);

-- Somebody who has won but has no rating is listed at the first rating, and no longer last.
UPDATE standings SET rating = 1000 WHERE rated_matches = 0 AND wins > 0;
