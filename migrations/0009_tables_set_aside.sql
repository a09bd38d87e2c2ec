-- `tables.live` is 2 for an open table that could not be loaded. Every start tries it again.
CREATE INDEX tables_set_aside ON tables (id) WHERE live = 2;

-- Release 1 gave such a table up, and left its rows as they were.
UPDATE tables SET live = 2 WHERE live = 0 AND state LIKE '%"ending":null%';
