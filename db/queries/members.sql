-- name: ListLastMemberRows :many
-- Slicing reads the whole array, so member_count, which is its length, avoids reading it twice.
SELECT unnest(member_rows[member_count - sqlc.arg(count)::integer + 1 :])::integer AS row_index FROM store.prototypes
WHERE run_id = @run_id AND (sqlc.arg(prototype_rows)::integer[] IS NULL OR row_index = ANY (sqlc.arg(prototype_rows)::integer[]));
