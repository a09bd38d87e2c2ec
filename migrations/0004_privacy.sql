-- Every member that a table's state has named, so that erasing one need not read every table.
CREATE TABLE mentions (
    member_id BIGINT NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    PRIMARY KEY (member_id, table_id)
);
CREATE INDEX mentions_by_table ON mentions (table_id);

-- Servers that the bot has left, whose data is removed after a while.
CREATE TABLE departures (
    guild_id BIGINT PRIMARY KEY,
    left_at BIGINT NOT NULL
);
