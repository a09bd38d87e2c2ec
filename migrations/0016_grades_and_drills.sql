-- One row for each person's part in a finished deal. It is written with the deal's last move, so
-- that the rows still `due` are the queue of work.
CREATE TABLE grades (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    -- The challenge or event in which others get the same cards.
    shared_with TEXT,
    due INTEGER NOT NULL DEFAULT 1,
    -- engine.grading.deals.GradedDeal. `decisions` is NULL while due, or if grading failed.
    decisions TEXT,
    cost DOUBLE PRECISION NOT NULL DEFAULT 0,
    share DOUBLE PRECISION NOT NULL DEFAULT 0,
    luck DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, deal, seat)
);
CREATE INDEX grades_due ON grades (played_at, table_id) WHERE due = 1;
CREATE INDEX grades_by_member ON grades (member_id, game, played_at);

CREATE TABLE drills (
    member_id BIGINT NOT NULL,
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    -- Where the member met the position; NULL for one from the experts' play.
    table_id TEXT REFERENCES tables (id) ON DELETE CASCADE,
    shared_with TEXT,
    -- engine.grading.drills.Drill
    drill TEXT NOT NULL,
    -- NULL once it has been answered rightly.
    due_at BIGINT,
    misses INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (member_id, id)
);
CREATE INDEX drills_by_table ON drills (table_id);
