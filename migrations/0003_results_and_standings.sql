-- Every match that has results, for /history.
CREATE TABLE matches (
    table_id TEXT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    season INTEGER NOT NULL,
    -- engine.table.state.Ending
    ending TEXT NOT NULL,
    finished_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX matches_in_order ON matches (guild_id, finished_at, table_id);

CREATE TABLE results (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    -- NULL for a computer player, and 0 for a member who has been erased.
    member_id BIGINT,
    side INTEGER NOT NULL,
    score INTEGER NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    finished_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX results_by_member ON results (guild_id, member_id, finished_at, table_id);

-- Each player's name at their latest match. The tables of this file keep names nowhere else.
CREATE TABLE players (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, member_id)
);

-- From the second on: a server with no row is in season 1.
CREATE TABLE seasons (
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    started_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, number)
);

-- The rest are sums of results, kept in the same transaction so that no screen scans them.

CREATE TABLE standings (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    -- 'all', a season such as 's2', or a month in UTC such as '2026-12'.
    period TEXT NOT NULL,
    -- 1 counts only matches among four people.
    people_only INTEGER NOT NULL,
    member_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    -- Wins in a row, or losses in a row as a negative number.
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    rated_matches INTEGER NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    -- As shown; 0 until a match has been rated.
    rating INTEGER NOT NULL,
    PRIMARY KEY (guild_id, member_id, game, period, people_only)
);
CREATE INDEX standings_by_rating
    ON standings (guild_id, game, period, people_only, rating DESC, wins DESC, member_id);
CREATE INDEX standings_by_wins
    ON standings (guild_id, game, period, people_only, wins DESC, matches, member_id);

CREATE TABLE partnerships (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    period TEXT NOT NULL,
    people_only INTEGER NOT NULL,
    -- The lower of the two ids.
    member_id BIGINT NOT NULL,
    partner_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (guild_id, member_id, game, period, people_only, partner_id)
);
-- These two hold every column, or SQLite would rather walk a whole ladder in the third, which does.
CREATE INDEX partnerships_by_member
    ON partnerships (guild_id, member_id, game, period, people_only, partner_id, matches, wins);
CREATE INDEX partnerships_by_partner
    ON partnerships (guild_id, partner_id, game, period, people_only, member_id, matches, wins);
CREATE INDEX partnerships_by_wins
    ON partnerships (guild_id, game, period, people_only, wins DESC, matches, member_id, partner_id);

-- A player's rating after each rated match of a season, numbered from 1.
CREATE TABLE rating_history (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    season INTEGER NOT NULL,
    number INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (guild_id, member_id, game, season, number)
);

-- engine.game.Game.statistics, summed over all time.
CREATE TABLE tallies (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    tally TEXT NOT NULL,
    amount BIGINT NOT NULL,
    out_of BIGINT NOT NULL,
    PRIMARY KEY (guild_id, member_id, game, tally)
);
