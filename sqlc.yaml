version: "2"
sql:
  - engine: postgresql
    schema:
      - db/river.sql
      - db/migrations
    queries: db/queries
    gen:
      go:
        package: query
        out: internal/repo/query
        sql_package: pgx/v5
        emit_exported_queries: true
        emit_pointers_for_null_types: true
        omit_unused_structs: true
        query_parameter_limit: 3
        overrides:
          - { db_type: pg_catalog.int4, go_type: int }
          - { db_type: pg_catalog.int4, nullable: true, go_type: { type: int, pointer: true } }
          - { db_type: integer, go_type: int }
          - { db_type: timestamptz, go_type: time.Time }
          - { db_type: timestamptz, nullable: true, go_type: { import: time, type: Time, pointer: true } }
          - { db_type: pg_catalog.interval, go_type: time.Duration }
          - { db_type: store.scale, go_type: github.com/mmdcritic/mmdcritic/internal/dataset.Scale }
          - { column: store.runs.seed, go_type: uint64 }
          - { column: store.two_samples.seed, go_type: uint64 }
          - { column: store.series.seed, go_type: uint64 }
          - { column: store.maps.seed, go_type: uint64 }
          - { column: store.audits.seed, go_type: uint64 }
          # pgx encodes these long arrays without reflection.
          - { column: store.prototypes.member_rows, go_type: { type: int32, slice: true } }
          - { column: store.score_chunks.nearest_rows, go_type: { type: int32, slice: true } }
          - { column: store.audit_score_chunks.nearest_rows, go_type: { type: int32, slice: true } }
          - { column: store.audit_score_chunks.duplicate_groups, go_type: { type: int32, slice: true } }
          - { column: store.audit_score_chunks.leaked_test_rows, go_type: { type: int32, slice: true } }
