-- Whether `name` starts with the family name. The first start in this format fills it in for existing members.
ALTER TABLE members ADD COLUMN family_first INTEGER;
ALTER TABLE departures ADD COLUMN family_first INTEGER;

-- Each header has its column's id, which a later upload must repeat.
CREATE TABLE blackboard_columns (
    class  INTEGER NOT NULL REFERENCES classes,
    header TEXT NOT NULL,
    PRIMARY KEY (class, header)
) STRICT, WITHOUT ROWID;
