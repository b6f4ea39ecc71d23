-- Run once by the superuser in template1. The superuser has no password and never logs in again.
-- In single-user mode a statement ends at a semicolon that is followed by an empty line.

CREATE ROLE mmdcritic LOGIN CREATEROLE CREATEDB PASSWORD '{password}';

ALTER ROLE mmdcritic SET temp_file_limit = -1;

DO $$
DECLARE
    f regprocedure;
BEGIN
    -- These functions would let a SELECT-only role block other sessions, write to disk or change its own limits.
    FOR f IN
        SELECT oid FROM pg_proc
        WHERE proname ~ '^(pg_(try_)?advisory_|lo_|lowrite$|set_config$|pg_notify$|pg_logical_emit_message$)'
          AND has_function_privilege('public', oid, 'EXECUTE')
    LOOP
        EXECUTE format('REVOKE EXECUTE ON FUNCTION %s FROM PUBLIC', f);
        EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO mmdcritic', f);
    END LOOP;
    IF (SELECT 'lz4' = ANY (enumvals) FROM pg_settings WHERE name = 'default_toast_compression') THEN
        ALTER ROLE mmdcritic SET default_toast_compression = lz4;
    END IF;
END $$;

CREATE DATABASE mmdcritic OWNER mmdcritic;

REVOKE ALL ON DATABASE mmdcritic, postgres, template1 FROM PUBLIC;
