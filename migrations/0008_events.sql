CREATE TABLE events (
    id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    -- 1 until the event has closed and its last message has been shown.
    live INTEGER NOT NULL,
    -- engine.event.state.Event, before its first entry and without its people
    opening TEXT NOT NULL,
    message_id BIGINT
);
CREATE INDEX events_live ON events (id) WHERE live = 1;
CREATE INDEX events_by_guild ON events (guild_id);

CREATE TABLE event_log (
    event_id TEXT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- A class of engine.event.log, and its fields as JSON.
    kind TEXT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (event_id, number)
);

-- The only place where an event names members. Its log has their numbers.
CREATE TABLE event_people (
    event_id TEXT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    -- 0 for a member who has been erased.
    member_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (event_id, number)
);
CREATE INDEX event_people_by_member ON event_people (member_id, guild_id);

-- Who was last given a server's champion's role.
CREATE TABLE champions (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, member_id, role_id)
);

-- Who has asked to be pinged when a lobby calls. `until_at` is NULL for always.
CREATE TABLE on_call (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    until_at BIGINT,
    PRIMARY KEY (guild_id, member_id)
);

-- One-line messages that lead to a table, until they have been brought up to date with its end.
CREATE TABLE signposts (
    message_id BIGINT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    kind TEXT NOT NULL
);
CREATE INDEX signposts_by_table ON signposts (table_id);
