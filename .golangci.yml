version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errname
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nilnil
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    # The layers of docs/architecture.md. Only a layer itself and those above may import it, so a new package starts at the bottom.
    depguard:
      rules:
        interfaces:
          files: [$all, "!$test", &entry "!${base-path}/{cmd,bench}/**", &interfaces "!${base-path}/{internal/cli,internal/web,internal/apitypes}/**"]
          deny:
            - pkg: github.com/mmdcritic/mmdcritic/internal/cli
            - pkg: github.com/mmdcritic/mmdcritic/internal/web
            - pkg: github.com/mmdcritic/mmdcritic/internal/apitypes
        reports:
          files: [$all, "!$test", *entry, *interfaces, &reports "!${base-path}/{internal/report,templates}/**"]
          deny:
            - pkg: github.com/mmdcritic/mmdcritic/internal/report
            - pkg: github.com/mmdcritic/mmdcritic/templates
        use-cases:
          files: [$all, "!$test", *entry, *interfaces, *reports, &use-cases "!${base-path}/{internal/service,internal/jobs,internal/fetch}/**"]
          deny:
            - pkg: github.com/mmdcritic/mmdcritic/internal/service
            - pkg: github.com/mmdcritic/mmdcritic/internal/jobs
            - pkg: github.com/mmdcritic/mmdcritic/internal/fetch
        storage:
          files: [$all, "!$test", *entry, *interfaces, *reports, *use-cases, &storage "!${base-path}/{internal/repo,internal/postgres,db}/**"]
          deny:
            - pkg: github.com/mmdcritic/mmdcritic/internal/repo
            - pkg: github.com/mmdcritic/mmdcritic/internal/postgres
            - pkg: github.com/mmdcritic/mmdcritic/db
        engine:
          files: [$all, "!$test", *entry, &library "!${base-path}/*.go", *interfaces, *reports, *use-cases, *storage, &engine "!${base-path}/internal/engine/**"]
          deny:
            - pkg: github.com/mmdcritic/mmdcritic/internal/engine
        algorithms:
          files: [$all, "!$test", *entry, *library, *interfaces, *reports, *use-cases, *storage, *engine, &algorithms "!${base-path}/{internal/analysis,internal/selection,internal/landmark,internal/ingest,internal/demodata}/**"]
          deny:
            - pkg: github.com/mmdcritic/mmdcritic/internal/analysis
            - pkg: github.com/mmdcritic/mmdcritic/internal/selection
            - pkg: github.com/mmdcritic/mmdcritic/internal/landmark
            - pkg: github.com/mmdcritic/mmdcritic/internal/ingest
            - pkg: github.com/mmdcritic/mmdcritic/internal/demodata
        back-ends:
          files: [$all, "!$test", *entry, *library, *interfaces, *reports, *use-cases, *storage, *engine, *algorithms, &back-ends "!${base-path}/{internal/cpu,internal/gpu,internal/backend/fallback}/**"]
          deny:
            - pkg: github.com/mmdcritic/mmdcritic/internal/cpu
            - pkg: github.com/mmdcritic/mmdcritic/internal/gpu
            - pkg: github.com/mmdcritic/mmdcritic/internal/backend/fallback
        # Imports that go down the layers, but that these packages must not have.
        cli:
          files: ["!$test", "${base-path}/internal/cli/**"]
          deny:
            - pkg: github.com/mmdcritic/mmdcritic/internal/web
        figure:
          files: ["!$test", "${base-path}/internal/report/figure/**"]
          deny:
            - pkg: github.com/mmdcritic/mmdcritic/internal/repo
            - pkg: github.com/mmdcritic/mmdcritic/internal/analysis
            - pkg: github.com/mmdcritic/mmdcritic/internal/engine
            - pkg: github.com/mmdcritic/mmdcritic/internal/service
            - pkg: github.com/mmdcritic/mmdcritic/internal/jobs
        repo:
          files: ["!$test", "${base-path}/internal/repo/**"]
          deny:
            - pkg: github.com/mmdcritic/mmdcritic/internal/engine
            - pkg: github.com/mmdcritic/mmdcritic/internal/analysis
            - pkg: github.com/mmdcritic/mmdcritic/internal/selection
        service:
          files: ["!$test", "${base-path}/internal/service/**"]
          deny:
            - pkg: github.com/mmdcritic/mmdcritic/internal/jobs
        selection:
          files: ["!$test", "${base-path}/internal/selection/**"]
          deny:
            - pkg: github.com/mmdcritic/mmdcritic/internal/cpu
            - pkg: github.com/mmdcritic/mmdcritic/internal/gpu
            - pkg: github.com/mmdcritic/mmdcritic/internal/backend/fallback
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/mmdcritic/mmdcritic
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
