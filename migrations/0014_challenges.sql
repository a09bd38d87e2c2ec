CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    -- Set for a daily deal, which has no channel, maker or message.
    day INTEGER,
    channel_id BIGINT NOT NULL,
    maker_id BIGINT NOT NULL,
    -- A digest of the maker and the cards, until it closes.
    maker_key TEXT NOT NULL DEFAULT '',
    -- engine.challenge.state.Terms
    terms TEXT NOT NULL,
    closes_at BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    closing TEXT,
    -- 1 until it has closed and its result has been shown.
    live INTEGER NOT NULL,
    -- bot.store.records.Posted
    posted TEXT NOT NULL
);
CREATE INDEX challenges_live ON challenges (id) WHERE live = 1;
CREATE INDEX challenges_by_guild ON challenges (guild_id);
CREATE INDEX challenges_by_maker ON challenges (maker_id) WHERE maker_id <> 0;

CREATE TABLE challenge_deals (
    challenge_id TEXT NOT NULL REFERENCES challenges (id) ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    seed TEXT NOT NULL,
    salt TEXT NOT NULL,
    computers TEXT NOT NULL,
    par INTEGER,
    PRIMARY KEY (challenge_id, deal)
);

CREATE TABLE challenge_entrants (
    challenge_id TEXT NOT NULL REFERENCES challenges (id) ON DELETE CASCADE,
    entrant TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    -- 0 for a member who has been erased.
    member_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    -- The order of entry.
    number INTEGER NOT NULL,
    reminded INTEGER NOT NULL DEFAULT 0,
    -- 1 or 0 once the challenge has closed, if two people finished a deal.
    won INTEGER,
    PRIMARY KEY (challenge_id, entrant)
);
CREATE INDEX challenge_entrants_by_member ON challenge_entrants (member_id, guild_id);

-- A go outlasts its table, which may be deleted with its player's data.
CREATE TABLE challenge_goes (
    challenge_id TEXT NOT NULL REFERENCES challenges (id) ON DELETE CASCADE,
    entrant TEXT NOT NULL,
    deal INTEGER NOT NULL,
    table_id TEXT NOT NULL UNIQUE,
    began_at BIGINT NOT NULL,
    ended INTEGER NOT NULL DEFAULT 0,
    -- NULL unless the deal was played out.
    result INTEGER,
    gist TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (challenge_id, entrant, deal)
);

-- The experts' moves where everybody has the same cards. `position` is a digest.
CREATE TABLE answers (
    guild_id BIGINT NOT NULL,
    position TEXT NOT NULL,
    move TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, position)
);

-- Each daily deal becomes a challenge of one deal, still scored as it was when it opened.
INSERT INTO challenges
    (id, guild_id, game, day, channel_id, maker_id, terms, closes_at, seen_at, live, posted)
SELECT 'd' || day || '-' || game || '-' || guild_id, guild_id, game, day, 0, 0,
    '{"by_points": true}', (CAST(day AS BIGINT) + 1) * 86400, 0, 0, '{}'
FROM daily_deals;

INSERT INTO challenge_deals (challenge_id, deal, seed, salt, computers, par)
SELECT 'd' || day || '-' || game || '-' || guild_id, 1, seed, CAST(day AS TEXT), computers, par
FROM daily_deals;

INSERT INTO challenge_entrants (challenge_id, entrant, guild_id, member_id, name, number)
SELECT id, table_id, guild_id, member_id, name, 0
FROM daily_plays JOIN challenges USING (guild_id, game, day);

INSERT INTO challenge_goes (challenge_id, entrant, deal, table_id, began_at, ended, result)
SELECT id, table_id, 1, table_id, 0, CASE WHEN score IS NULL THEN 0 ELSE 1 END, score
FROM daily_plays JOIN challenges USING (guild_id, game, day);

DROP TABLE daily_plays;
DROP TABLE daily_deals;
