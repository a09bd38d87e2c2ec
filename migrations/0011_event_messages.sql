-- bot.store.records.Posted, as a table has. It takes the place of message_id, which stays
-- because SQLite before 3.35 cannot drop a column.
ALTER TABLE events ADD COLUMN posted TEXT NOT NULL DEFAULT '{}';
UPDATE events SET posted = '{"board":' || message_id || '}' WHERE message_id IS NOT NULL;
