-- The column's maximum in a Canvas file, fixed by its first export. Canvas keeps an assignment's maximum on a new upload.
ALTER TABLE grade_items ADD COLUMN canvas_points REAL;
