-- name: TouchNeighbourGraph :one
UPDATE store.neighbour_graphs SET used_at = now() WHERE dataset_id = $1 AND digest = $2
RETURNING neighbour_count, approximate, recall, row_indexes, distances;

-- name: UpsertNeighbourGraph :exec
-- Replaces only a graph with fewer neighbours a row. Does nothing if the dataset was deleted.
INSERT INTO store.neighbour_graphs AS g (dataset_id, digest, neighbour_count, approximate, recall, row_indexes, distances)
SELECT d.id, @digest::bytea, @neighbour_count::integer, @approximate::boolean, @recall::float8, @row_indexes::bytea, @distances::bytea
FROM store.datasets d WHERE d.id = @dataset_id FOR KEY SHARE
ON CONFLICT (dataset_id, digest) DO UPDATE
SET neighbour_count = excluded.neighbour_count, approximate = excluded.approximate, recall = excluded.recall,
    row_indexes = excluded.row_indexes, distances = excluded.distances, used_at = now()
WHERE g.neighbour_count < excluded.neighbour_count;

-- name: EvictNeighbourGraphs :exec
DELETE FROM store.neighbour_graphs
WHERE (dataset_id, digest) IN (
    SELECT dataset_id, digest FROM (
        SELECT dataset_id, digest,
            sum(octet_length(row_indexes)::bigint + octet_length(distances)) OVER (ORDER BY used_at DESC ROWS UNBOUNDED PRECEDING) AS cumulative_bytes
        FROM store.neighbour_graphs
    ) newest
    WHERE cumulative_bytes > @max_bytes::bigint
);
