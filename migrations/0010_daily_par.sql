-- What the expert scored on the day's cards. NULL until somebody has begun the deal.
ALTER TABLE daily_deals ADD COLUMN par INTEGER;
