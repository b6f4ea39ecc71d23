package console

// Example is a sample query for the console page.
type Example struct {
	Title string
	SQL   string
}

// Examples run without editing: they select the latest run or dataset instead of a fixed id.
var Examples = []Example{
	{"The latest runs", `SELECT id, dataset, status, kernel, gamma, mmd2, coverage, accuracy
FROM runs
ORDER BY id DESC
LIMIT 20`},
	{"Prototypes with their original values", `SELECT p.run_id, p.rank, p.row_index, p.label, p.share, r.cells
FROM prototypes p
JOIN dataset_rows r USING (dataset_id, row_index)
WHERE p.run_id = (SELECT max(id) FROM runs WHERE status = 'done')
ORDER BY p.rank`},
	{"Criticisms beside their nearest prototypes", `SELECT c.run_id, c.rank, c.row_index, c.label, c.witness,
       p.row_index AS prototype, p.label AS prototype_label
FROM criticisms c
JOIN prototypes p ON p.run_id = c.run_id AND p.row_index = c.nearest_prototype
WHERE c.run_id = (SELECT max(id) FROM runs WHERE status = 'done')
ORDER BY c.rank`},
	{"The best kernel and gamma of each sweep", `-- Coverage compares fairly across kernels and gammas; MMD² does not.
SELECT DISTINCT ON (sweep_id) sweep_id, id, dataset, kernel, gamma, coverage, accuracy
FROM runs
WHERE status = 'done' AND degeneracy IS NULL
ORDER BY sweep_id DESC, coverage`},
	{"Rows that are criticisms under most settings", `SELECT d.name AS dataset, c.row_index, c.label, count(*) AS runs
FROM criticisms c
JOIN datasets d ON d.id = c.dataset_id
GROUP BY d.name, c.row_index, c.label
ORDER BY runs DESC, d.name, c.row_index
LIMIT 20`},
	{"The classes that are represented worst", `SELECT r.label, count(*) AS row_count, avg(s.witness) AS witness, avg(s.distance) AS distance
FROM run_rows s
JOIN dataset_rows r USING (dataset_id, row_index)
WHERE s.run_id = (SELECT max(id) FROM runs WHERE status = 'done')
GROUP BY r.label
ORDER BY witness DESC`},
}
