CREATE TABLE bookmarks (
    member_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    -- engine.course.Bookmark
    bookmark TEXT NOT NULL,
    PRIMARY KEY (member_id, game)
);

-- Servers that are owed no welcome.
CREATE TABLE welcomed (guild_id BIGINT PRIMARY KEY);

INSERT INTO welcomed (guild_id)
SELECT guild_id FROM departures
UNION
SELECT guild_id FROM tables
WHERE guild_id > 0 AND guild_id NOT IN (SELECT guild_id FROM visited_servers);
