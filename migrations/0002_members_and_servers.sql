CREATE TABLE members (
    member_id BIGINT PRIMARY KEY,
    -- bot.store.records.Preferences
    preferences TEXT NOT NULL
);

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    -- bot.store.records.ServerSettings
    settings TEXT NOT NULL
);

-- One deal a day for each server and game. `day` counts from 1970, in UTC.
CREATE TABLE daily_deals (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    seed TEXT NOT NULL,
    computers TEXT NOT NULL,
    PRIMARY KEY (guild_id, game, day)
);

CREATE TABLE daily_plays (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    member_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables (id) ON DELETE CASCADE,
    -- NULL until the deal has been played out.
    score INTEGER,
    PRIMARY KEY (guild_id, game, day, member_id)
);
