-- When the bot was last known to be serving the event's check-in or league's round, so that the
-- time since can be given back after a stop or a restore.
ALTER TABLE events ADD COLUMN served_at BIGINT;
