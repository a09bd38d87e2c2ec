-- Stands for a dropped member who has been erased, and so keeps them out. It is emptied when the
-- event closes.
ALTER TABLE event_people ADD COLUMN digest TEXT NOT NULL DEFAULT '';
