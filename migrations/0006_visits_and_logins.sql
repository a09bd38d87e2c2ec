-- Wherever a guild_id is negative it stands for a chat outside any server: bot.values.places.

-- Servers whose people play without the bot as a member, and whose data is therefore kept.
CREATE TABLE visited_servers (
    guild_id BIGINT PRIMARY KEY
);

-- The latest gateway login in each of Discord's buckets, so that processes can take turns.
CREATE TABLE login_turns (
    bucket INTEGER PRIMARY KEY,
    taken_at_ms BIGINT NOT NULL,
    -- Random, and new with every turn.
    ticket TEXT NOT NULL
);
