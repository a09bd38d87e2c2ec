-- Tables that have ended, until whatever opened them has acted on that.
CREATE TABLE untold_endings (
    table_id TEXT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    -- engine.table.kinds.KindName
    kind TEXT NOT NULL
);
