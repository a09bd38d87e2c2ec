-- Times are Unix seconds. JSON is kept as TEXT, and flags as 0 or 1.

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    -- The channel while the table is open, then NULL: one table per channel.
    claim BIGINT UNIQUE,
    -- 1 until the table has ended and its last board has been shown.
    live INTEGER NOT NULL,
    opened_at BIGINT NOT NULL,
    -- engine.table.state.Table
    state TEXT NOT NULL,
    -- bot.store.records.Posted
    posted TEXT NOT NULL
);
CREATE INDEX tables_live ON tables (id) WHERE live = 1;
CREATE INDEX tables_by_guild ON tables (guild_id, opened_at);

CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- NULL for a move by the table itself.
    seat INTEGER,
    move TEXT NOT NULL,
    mover TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
