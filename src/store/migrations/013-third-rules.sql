-- A contest that has ended keeps the rules that graded it.
UPDATE contests SET rules = 3 WHERE rules = 2 AND NOT ended;
