CREATE TABLE series (
    id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    -- 1 until the series has ended and its last message has been shown.
    live INTEGER NOT NULL,
    -- engine.event.series.state.Series, before its first entry and without its people
    opening TEXT NOT NULL,
    -- bot.store.records.Posted
    posted TEXT NOT NULL
);
CREATE INDEX series_live ON series (id) WHERE live = 1;
CREATE INDEX series_by_guild ON series (guild_id);

CREATE TABLE series_log (
    series_id TEXT NOT NULL REFERENCES series (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- A class of engine.event.series.log, and its fields as JSON.
    kind TEXT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (series_id, number)
);

-- The only place where a series names members. Its log has their numbers.
CREATE TABLE series_people (
    series_id TEXT NOT NULL REFERENCES series (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    -- 0 for a member who has been erased.
    member_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (series_id, number)
);
CREATE INDEX series_people_by_member ON series_people (member_id, guild_id);
