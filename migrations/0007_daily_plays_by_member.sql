-- For keeping a member's name up to date in the daily deal's scores.
CREATE INDEX daily_plays_by_member ON daily_plays (guild_id, member_id);
