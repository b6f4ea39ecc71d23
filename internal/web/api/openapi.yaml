openapi: 3.0.3
info:
  title: mmdcritic
  version: "1"
  description: Upload datasets, start runs, and fetch their prototypes and criticisms. Rows are numbered from 0.
servers:
  - url: /api
security:
  - {}
  - token: []

paths:
  /openapi.yaml:
    get:
      operationId: getDescription
      summary: This description
      responses:
        "200": { description: The description., content: { text/yaml: {} } }
        4XX: { $ref: "#/components/responses/Error" }

  /datasets:
    get:
      operationId: listDatasets
      summary: List datasets, newest first
      responses:
        "200":
          description: Every dataset, without its layout.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [datasets]
                properties:
                  datasets: { type: array, items: { $ref: "#/components/schemas/Dataset" } }
        4XX: { $ref: "#/components/responses/Error" }
    post:
      operationId: uploadDataset
      summary: Upload a dataset
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [file]
              description: A field named role.COLUMN, with the column's name percent-encoded, gives that column any role.
              properties:
                file: { type: string, format: binary, description: The data. Its format is told from its content. }
                labels: { type: string, format: binary, description: A file of one label a row. }
                features: { type: string, format: binary, description: "A file of one embedding a row, to compare rows by." }
                name: { type: string, description: The default comes from the file's name. }
                label: { type: string, description: "The column, or array of an .npz, with each row's class." }
                id: { type: string, description: "The column, or array of an .npz, with each row's identifier." }
                ignore: { type: string, description: "Columns to show but not to compare rows by, with commas between." }
                feature: { type: string, description: "Columns to read as numbers, likewise." }
                category: { type: string, description: "Columns to read as categories, likewise." }
                missing: { type: string, description: "Words or numbers that mark a missing cell, one a line." }
                array: { type: string, description: "The array of an .npz, or the column of lists, that holds the numbers." }
                sheet: { type: string, description: The sheet of an .xlsx that holds the rows. }
                sample: { type: integer, description: How many random rows to keep. }
                per-class: { type: integer, description: How many random rows of each class to keep. }
                seed: { type: integer, description: Of those choices. The default is 0. }
                encoding: { type: string, description: Of text without a byte-order mark. The default is UTF-8. }
                decimal: { type: string, enum: [point, comma] }
                header: { type: string, enum: ["yes", "no"] }
                skip-unreadable: { type: string, enum: ["yes", "no"], description: Whether to leave out pictures that cannot be read. The default is no. }
      responses:
        "200": { description: The same data was stored already., content: { application/json: { schema: { $ref: "#/components/schemas/Dataset" } } } }
        "201": { $ref: "#/components/responses/Dataset" }
        4XX: { $ref: "#/components/responses/Error" }

  /datasets/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getDataset
      summary: Get a dataset with its columns and classes
      responses:
        "200": { $ref: "#/components/responses/Dataset" }
        4XX: { $ref: "#/components/responses/Error" }
    delete:
      operationId: deleteDataset
      summary: Delete a dataset and all its runs
      responses:
        "204": { description: Deleted. }
        4XX: { $ref: "#/components/responses/Error" }

  /runs:
    get:
      operationId: listRuns
      summary: List runs, without their selected rows
      parameters:
        - { name: dataset, in: query, description: A dataset's id., schema: { type: integer } }
        - { name: sweep, in: query, description: A sweep's id., schema: { type: integer } }
        - { name: kernel, in: query, schema: { $ref: "#/components/schemas/Kernel" } }
        - { name: method, in: query, schema: { $ref: "#/components/schemas/Method" } }
        - { name: scope, in: query, schema: { type: string, enum: [global, local, per-label] } }
        - { name: criticism_rule, in: query, schema: { $ref: "#/components/schemas/CriticismRule" } }
        - { name: status, in: query, schema: { $ref: "#/components/schemas/Status" } }
        - { name: min_gamma, in: query, schema: { type: number } }
        - { name: max_gamma, in: query, schema: { type: number } }
        - { name: since, in: query, description: "The first day, in the server's time zone.", schema: { type: string, format: date } }
        - { name: until, in: query, description: The last day., schema: { type: string, format: date } }
        - { name: q, in: query, description: "Part of a run's name, its note or its dataset's name.", schema: { type: string } }
        - { name: sort, in: query, schema: { $ref: "#/components/schemas/Sort" } }
        - { name: order, in: query, schema: { type: string, enum: [asc, desc], default: desc } }
        - { name: offset, in: query, schema: { type: integer, minimum: 0, default: 0 } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 1000, default: 50 } }
      responses:
        "200": { $ref: "#/components/responses/Runs" }
        4XX: { $ref: "#/components/responses/Error" }
    post:
      operationId: startRuns
      summary: Start a run, or a sweep of one run for each method, kernel and gamma
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Request" } } }
      responses:
        "202": { $ref: "#/components/responses/Runs" }
        4XX: { $ref: "#/components/responses/Error" }

  /runs/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getRun
      summary: Get a run's status and, once it is done, its scores and selected rows
      responses:
        "200": { $ref: "#/components/responses/Run" }
        4XX: { $ref: "#/components/responses/Error" }
    delete:
      operationId: deleteRun
      summary: Delete a run
      responses:
        "204": { description: Deleted. }
        4XX: { $ref: "#/components/responses/Error" }

  /runs/{id}/cancel:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: cancelRun
      summary: Cancel a run, unless it has ended
      responses:
        "200": { $ref: "#/components/responses/Run" }
        4XX: { $ref: "#/components/responses/Error" }

  /runs/{id}/retry:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: retryRun
      summary: Queue a failed or cancelled run again
      responses:
        "200": { $ref: "#/components/responses/Run" }
        4XX: { $ref: "#/components/responses/Error" }

  /runs/{id}/predict:
    parameters:
      - { $ref: "#/components/parameters/id" }
      - { name: format, in: query, schema: { type: string, enum: [json, csv], default: json } }
    get:
      operationId: predictDataset
      summary: Give each row of a stored dataset its nearest prototype in a run that is done
      parameters: [{ name: dataset, in: query, required: true, description: Its name., schema: { type: string } }]
      responses:
        "200": { $ref: "#/components/responses/Predicted" }
        4XX: { $ref: "#/components/responses/Error" }
    post:
      operationId: predictFile
      summary: Do the same for the rows of a file, which is not stored
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [file]
              description: It may also have the other parts of a dataset's upload, which replace the read_options of the run's dataset.
              properties: { file: { type: string, format: binary } }
      responses:
        "200": { $ref: "#/components/responses/Predicted" }
        4XX: { $ref: "#/components/responses/Error" }

  /datasets/{id}/predictions:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: uploadPredictions
      summary: Upload a model's output for each of a dataset's rows
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [file]
              properties: { file: { type: string, format: binary, description: "Classes, numbers, or the probability of each class." } }
      responses:
        "201":
          description: They are stored.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [name, kind]
                properties:
                  name: { type: string, description: What a request gives as its predictions. }
                  kind: { type: string, enum: [classes, probabilities, numbers] }
        4XX: { $ref: "#/components/responses/Error" }

  /datasets/{id}/map:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getDatasetMap
      summary: Get the status of a dataset's map, which is queued if it does not exist
      parameters:
        - { name: scale, in: query, description: "The default is the dataset's. For learned, ask for a run's map.", schema: { $ref: "#/components/schemas/Scale" } }
        - { name: seed, in: query, schema: { type: integer, minimum: 0, default: 0 } }
      responses:
        "200": { $ref: "#/components/responses/Map" }
        4XX: { $ref: "#/components/responses/Error" }

  /runs/{id}/map:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getRunMap
      summary: Get the status of the map of a run's features, which is queued if it does not exist
      responses:
        "200": { $ref: "#/components/responses/Map" }
        4XX: { $ref: "#/components/responses/Error" }

  /two-samples/{id}/map:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getTwoSampleMap
      summary: Get the status of the map of a test's pooled rows, which is queued if it does not exist
      responses:
        "200": { $ref: "#/components/responses/Map" }
        4XX: { $ref: "#/components/responses/Error" }

  /maps/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getMap
      summary: Get a map's status
      responses:
        "200": { $ref: "#/components/responses/Map" }
        4XX: { $ref: "#/components/responses/Error" }

  /maps/{id}/points:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getMapPoints
      summary: Get a map's status and the points that it has so far
      responses:
        "200": { $ref: "#/components/responses/Map" }
        4XX: { $ref: "#/components/responses/Error" }

  /maps/{id}/retry:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: retryMap
      summary: Queue a failed or cancelled map again
      responses:
        "200": { $ref: "#/components/responses/Map" }
        4XX: { $ref: "#/components/responses/Error" }

  /maps/{id}/neighbours:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getNeighbours
      summary: Get the rows whose features are nearest to a row's, on the map or not
      parameters:
        - { name: row, in: query, required: true, schema: { type: integer, minimum: 0 } }
        - { name: count, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 10 } }
      responses:
        "200":
          description: The rows, nearest first.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [neighbours]
                properties:
                  neighbours:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      required: [row, distance]
                      properties: { row: { type: integer }, distance: { type: number, description: "Euclidean, between their features." } }
        4XX: { $ref: "#/components/responses/Error" }

  /queue:
    get:
      operationId: getQueue
      summary: List the unfinished jobs and the live workers
      responses:
        "200":
          description: The queue
          content: { application/json: { schema: { $ref: "#/components/schemas/Queue" } } }

  /two-samples:
    get:
      operationId: listTwoSamples
      summary: List two-sample tests, newest first
      parameters:
        - { name: dataset, in: query, schema: { type: integer }, description: The id of a dataset on either side. }
        - { name: offset, in: query, schema: { type: integer, minimum: 0 } }
        - { name: limit, in: query, schema: { type: integer, default: 50, maximum: 1000 } }
      responses:
        "200":
          description: The tests, without their typical rows and columns.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [tests, total]
                properties:
                  tests: { type: array, items: { $ref: "#/components/schemas/TwoSample" } }
                  total: { type: integer, description: On all pages. }
        4XX: { $ref: "#/components/responses/Error" }
    post:
      operationId: startTwoSample
      summary: Test whether two datasets come from one distribution
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [a, b]
              properties:
                a: { type: string, description: The name of one dataset. }
                b: { type: string, description: The name of the other. }
                alpha: { $ref: "#/components/schemas/Alpha" }
                min_effect: { $ref: "#/components/schemas/MinEffect" }
                ignore: { $ref: "#/components/schemas/IgnoredColumns" }
                kernel: { $ref: "#/components/schemas/Kernel" }
                gamma: { type: string, default: auto, description: "Either auto, a multiple of it such as 4x, or a number." }
                scale: { type: string, enum: [pixel, robust, standard, none, unit], description: The default is that of a. }
                permutations: { type: integer, default: 999, minimum: 1, maximum: 100000 }
                seed: { type: integer, default: 0, minimum: 0 }
                backend: { $ref: "#/components/schemas/Backend" }
      responses:
        "202": { $ref: "#/components/responses/TwoSample" }
        4XX: { $ref: "#/components/responses/Error" }

  /two-samples/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getTwoSample
      summary: A test's status and, once it is done, its results
      responses:
        "200": { $ref: "#/components/responses/TwoSample" }
        4XX: { $ref: "#/components/responses/Error" }
    delete:
      operationId: deleteTwoSample
      summary: Delete a test
      responses:
        "204": { description: It is deleted. }
        4XX: { $ref: "#/components/responses/Error" }

  /two-samples/{id}/cancel:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: cancelTwoSample
      summary: Cancel a test, unless it has ended
      responses:
        "200": { $ref: "#/components/responses/TwoSample" }
        4XX: { $ref: "#/components/responses/Error" }

  /two-samples/{id}/retry:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: retryTwoSample
      summary: Queue a failed or cancelled test again
      responses:
        "200": { $ref: "#/components/responses/TwoSample" }
        4XX: { $ref: "#/components/responses/Error" }

  /series:
    get:
      operationId: listSeries
      summary: List series of two-sample tests, newest first
      parameters:
        - { name: dataset, in: query, schema: { type: integer }, description: The id of a dataset that is the reference or in a batch. }
        - { name: offset, in: query, schema: { type: integer, minimum: 0 } }
        - { name: limit, in: query, schema: { type: integer, default: 50, maximum: 1000 } }
      responses:
        "200":
          description: The series, without their batches' columns.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [series, total]
                properties:
                  series: { type: array, items: { $ref: "#/components/schemas/Series" } }
                  total: { type: integer, description: On all pages. }
        4XX: { $ref: "#/components/responses/Error" }
    post:
      operationId: startSeries
      summary: Test batches against one reference
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [reference]
              properties:
                reference: { type: string, description: The name of a dataset. }
                batches: { type: array, items: { type: string }, description: "Names of datasets. Without any, the first of the reference's batches under by is compared with its others." }
                by: { type: string, description: "Splits each dataset into batches: COLUMN for its levels, or COLUMN:day, COLUMN:week or COLUMN:month." }
                alpha: { $ref: "#/components/schemas/Alpha" }
                min_effect: { $ref: "#/components/schemas/MinEffect" }
                ignore: { $ref: "#/components/schemas/IgnoredColumns" }
                kernel: { $ref: "#/components/schemas/Kernel" }
                gamma: { type: string, default: auto }
                scale: { type: string, enum: [pixel, robust, standard, none, unit], description: The default is that of the reference. }
                permutations: { type: integer, default: 999, minimum: 1, maximum: 100000 }
                seed: { type: integer, default: 0, minimum: 0 }
      responses:
        "202": { $ref: "#/components/responses/Series" }
        4XX: { $ref: "#/components/responses/Error" }

  /series/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getSeries
      summary: The status of a series, and its batches' results
      responses:
        "200": { $ref: "#/components/responses/Series" }
        4XX: { $ref: "#/components/responses/Error" }
    delete:
      operationId: deleteSeries
      summary: Delete a series
      responses:
        "204": { description: It is deleted. }
        4XX: { $ref: "#/components/responses/Error" }

  /series/{id}/batches:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: joinSeries
      summary: Add batches to a series
      description: The response lists only these batches. One that the series already has is not added again.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [batches]
              properties:
                batches: { type: array, items: { type: string }, description: Names of datasets. }
      responses:
        "202": { $ref: "#/components/responses/Series" }
        4XX: { $ref: "#/components/responses/Error" }

  /series/{id}/cancel:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: cancelSeries
      summary: Stop testing the pending batches of a series
      responses:
        "200": { $ref: "#/components/responses/Series" }
        4XX: { $ref: "#/components/responses/Error" }

  /series/{id}/retry:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: retrySeries
      summary: Queue the pending batches of a failed or cancelled series again
      responses:
        "200": { $ref: "#/components/responses/Series" }
        4XX: { $ref: "#/components/responses/Error" }

  /audits:
    get:
      operationId: listAudits
      summary: List audits, newest first
      parameters:
        - { name: dataset, in: query, schema: { type: integer }, description: The id of the audited dataset. }
        - { name: offset, in: query, schema: { type: integer, minimum: 0 } }
        - { name: limit, in: query, schema: { type: integer, default: 50, maximum: 1000 } }
      responses:
        "200":
          description: The audits, without their lists.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [audits, total]
                properties:
                  audits: { type: array, items: { $ref: "#/components/schemas/Audit" } }
                  total: { type: integer, description: On all pages. }
        4XX: { $ref: "#/components/responses/Error" }
    post:
      operationId: startAudit
      summary: Find a dataset's suspect labels, outliers, duplicates and leaks
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [dataset]
              properties:
                dataset: { type: string, description: The dataset's name. }
                test: { type: string, description: The name of a dataset whose rows to look for in it. }
                predictions: { type: string, description: A column or an uploaded file of predictions to compare the labels with. }
                top: { type: integer, default: 50, minimum: 1, maximum: 10000, description: The maximum length of each list. }
                scale: { type: string, enum: [pixel, robust, standard, none, unit], description: The default is the dataset's. }
                seed: { type: integer, default: 0, minimum: 0 }
                backend: { $ref: "#/components/schemas/Backend" }
      responses:
        "202": { $ref: "#/components/responses/Audit" }
        4XX: { $ref: "#/components/responses/Error" }

  /audits/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getAudit
      summary: An audit's status and, once it is done, its lists
      responses:
        "200": { $ref: "#/components/responses/Audit" }
        4XX: { $ref: "#/components/responses/Error" }
    delete:
      operationId: deleteAudit
      summary: Delete an audit
      responses:
        "204": { description: It is deleted. }
        4XX: { $ref: "#/components/responses/Error" }

  /audits/{id}/cancel:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: cancelAudit
      summary: Cancel an audit, unless it has ended
      responses:
        "200": { $ref: "#/components/responses/Audit" }
        4XX: { $ref: "#/components/responses/Error" }

  /audits/{id}/retry:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: retryAudit
      summary: Queue a failed or cancelled audit again
      responses:
        "200": { $ref: "#/components/responses/Audit" }
        4XX: { $ref: "#/components/responses/Error" }

  /audits/{id}/export/{file}:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/file" }]
    get:
      operationId: exportAudit
      summary: Download the rows to keep (kept.csv), a list, the scores or the report of an audit
      responses:
        "200": { $ref: "#/components/responses/File" }
        4XX: { $ref: "#/components/responses/Error" }

  /events:
    get:
      operationId: followRuns
      summary: Follow runs, two-sample tests or audits until they end
      description: >-
        Server-sent events. A "progress" event holds {"id", "status", "step", "fraction"}, and is sent for each run at first
        and whenever it changes. An "end" event closes the stream when every run has ended or been deleted.
      parameters:
        - { name: runs, in: query, explode: false, schema: { type: array, maxItems: 256, items: { type: integer } } }
        - { name: series, in: query, explode: false, description: In place of runs., schema: { type: array, maxItems: 256, items: { type: integer } } }
        - { name: audits, in: query, explode: false, description: In place of runs., schema: { type: array, maxItems: 256, items: { type: integer } } }
        - { name: tests, in: query, explode: false, description: In place of runs., schema: { type: array, maxItems: 256, items: { type: integer } } }
      responses:
        "200": { description: The stream., content: { text/event-stream: {} } }
        4XX: { $ref: "#/components/responses/Error" }

  /runs/{id}/export/{file}:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/file" }]
    get:
      operationId: exportRun
      summary: Download a figure, a table or the report of a run
      responses:
        "200": { $ref: "#/components/responses/File" }
        4XX: { $ref: "#/components/responses/Error" }

  /compare/export/{file}:
    parameters: [{ $ref: "#/components/parameters/file" }]
    get:
      operationId: exportComparison
      summary: Download a figure, a table or the report of several runs
      parameters:
        - { name: runs, in: query, required: true, schema: { type: string }, example: "1,2,3" }
      responses:
        "200": { $ref: "#/components/responses/File" }
        4XX: { $ref: "#/components/responses/Error" }

  /two-samples/{id}/export/{file}:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/file" }]
    get:
      operationId: exportTwoSample
      summary: Download a figure, a table or the report of a test
      responses:
        "200": { $ref: "#/components/responses/File" }
        4XX: { $ref: "#/components/responses/Error" }

components:
  securitySchemes:
    token: { type: http, scheme: bearer, description: Required when the server has a token. }

  parameters:
    id: { name: id, in: path, required: true, schema: { type: integer, format: int64 } }
    file:
      name: file
      in: path
      required: true
      description: A part and its format, such as report.html, gallery.pdf, map.png, picks.csv or scores.parquet; or all.zip.
      schema: { type: string }

  responses:
    File: { description: "The file. One that shows the map waits for it, and is refused with 409 if no worker begins it.", content: { "*/*": {} } }
    Dataset: { description: The dataset., content: { application/json: { schema: { $ref: "#/components/schemas/Dataset" } } } }
    Run: { description: The run., content: { application/json: { schema: { $ref: "#/components/schemas/Run" } } } }
    Audit: { description: The audit., content: { application/json: { schema: { $ref: "#/components/schemas/Audit" } } } }
    Map: { description: The map., content: { application/json: { schema: { $ref: "#/components/schemas/Map" } } } }
    Series: { description: The series., content: { application/json: { schema: { $ref: "#/components/schemas/Series" } } } }
    TwoSample: { description: The test., content: { application/json: { schema: { $ref: "#/components/schemas/TwoSample" } } } }
    Predicted:
      description: An answer for each row, in order.
      content: { application/json: { schema: { $ref: "#/components/schemas/Predicted" } }, text/csv: {} }
    Runs:
      description: The runs.
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [runs, total]
            properties:
              runs: { type: array, items: { $ref: "#/components/schemas/Run" } }
              total: { type: integer, description: "How many match, on all pages." }
    Error:
      description: What was wrong with the request.
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [error]
            properties:
              error: { type: string, description: One line that names the cause and the cure. }
              fields:
                type: array
                items:
                  type: object
                  additionalProperties: false
                  required: [field, message]
                  properties: { field: { type: string }, message: { type: string } }

  schemas:
    Kernel: { type: string, enum: [rbf, matern12, matern32, matern52, cauchy, imq, laplacian, polynomial, linear] }
    Method: { type: string, enum: [mmd-critic, refined, protodash, protogreedy, k-medoids, random] }
    Scale: { type: string, enum: [pixel, robust, standard, none, unit, learned] }
    CriticismRule: { type: string, enum: [diverse, witness, logdet, iterative] }
    Backend: { type: string, enum: [auto, cpu, cuda] }
    Status: { type: string, enum: [queued, running, done, failed, cancelled] }
    Role: { type: string, enum: [feature, category, label, id, ignored] }
    Sort: { type: string, enum: [created, name, dataset, status, method, kernel, gamma, prototypes, criticisms, coverage, accuracy, seconds] }

    Map:
      type: object
      additionalProperties: false
      required: [id, dataset_id, scale, seed, status, row_count, point_count, sample]
      properties:
        id: { type: integer, format: int64 }
        dataset_id: { type: integer, format: int64 }
        pooled_with: { type: integer, format: int64, description: "On a two-sample test's map, side B, whose rows are numbered on from side A's." }
        scale: { $ref: "#/components/schemas/Scale" }
        seed: { type: integer }
        status: { $ref: "#/components/schemas/Status" }
        step: { type: string, description: What it is doing while it runs. }
        fraction: { type: number, description: "How far it has got, from 0 to 1." }
        error: { type: string, description: Why it failed. }
        projection: { type: string, enum: [pca, t-sne], description: "Of the points that it has so far, if any." }
        row_count: { type: integer, description: In the data. }
        point_count: { type: integer }
        sample: { type: boolean, description: "Whether the map has only a random 100,000 rows, and the selected rows of the dataset's runs." }
        rows: { type: array, items: { type: integer }, description: "The row of each point, ascending. Only with the points." }
        x: { type: array, items: { type: number }, description: "Of each point, in units that mean nothing." }
        y: { type: array, items: { type: number } }

    Dataset:
      type: object
      additionalProperties: false
      required: [id, name, created_at, rows, features, missing_cells, pictures]
      properties:
        id: { type: integer, format: int64 }
        name: { type: string }
        created_at: { type: string, format: date-time }
        rows: { type: integer }
        features: { type: integer, description: The width of a row once categories are expanded. }
        missing_cells: { type: integer }
        pictures: { type: boolean }
        default_scale: { $ref: "#/components/schemas/Scale" }
        sample: { type: boolean, description: Whether the rows are a sample of their source. }
        shape: { type: array, items: { type: integer }, description: Of one row of an array. }
        read_options:
          type: object
          additionalProperties: false
          description: The options that its file was read with, if any. They apply to new data that is matched to it.
          properties:
            missing: { type: array, items: { type: string } }
            array: { type: string }
            sheet: { type: string }
            encoding: { type: string }
            decimal: { type: string, enum: [point, comma] }
            header: { type: string, enum: ["yes", "no"] }
        columns:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [name, role, missing_cells]
            properties: { name: { type: string }, role: { $ref: "#/components/schemas/Role" }, missing_cells: { type: integer } }
        classes:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [label, rows]
            properties: { label: { type: string }, rows: { type: integer } }

    Request:
      type: object
      additionalProperties: false
      required: [dataset]
      properties:
        dataset: { type: string, description: A dataset's name. }
        name: { type: string, maxLength: 200 }
        note: { type: string, maxLength: 10000 }
        method: { type: string, default: mmd-critic, description: "Methods, with commas between." }
        kernel: { type: string, default: rbf, description: "Kernels, with commas between." }
        gamma: { type: string, default: auto, description: "auto, multiples of it such as 0.5x, or numbers, with commas between." }
        scale: { $ref: "#/components/schemas/Scale" }
        prototypes: { type: integer, minimum: 1, maximum: 10000, default: 20 }
        criticisms: { type: integer, minimum: 0, maximum: 10000, default: 5 }
        uncovered: { type: integer, minimum: 0, maximum: 100, default: 5, description: The maximum number of uncovered groups. }
        criticism_rule: { $ref: "#/components/schemas/CriticismRule" }
        screen: { type: string, enum: [auto, landmarks, all-pairs], default: auto, description: How to bound the kernel means. All select the same rows. }
        backend: { $ref: "#/components/schemas/Backend" }
        seed: { type: integer, minimum: 0, default: 0, description: Of the run's random choices. }
        diversity: { type: number, minimum: 0, default: 1, description: How much the logdet rule favours criticisms that differ from each other. }
        local: { type: boolean, default: false, description: Count rows as alike only if they have the same label. }
        per_label: { type: boolean, default: false, description: Give each class that many prototypes and criticisms of its own. }
        criticism_kernel: { type: string, description: The kernel to pick criticisms under. The default is each run's own. }
        criticism_gamma: { type: string, description: The gamma to pick criticisms under. The default is each run's own. }
        predictions: { type: string, description: "The name of a column, or of uploaded predictions, with a model's outputs. It is never a path." }
        where: { type: string, description: "An SQL condition on the dataset's view. The run uses only the rows that satisfy it." }
        label: { type: string, description: The column to use as the label. }
        ignore: { type: string, description: "Columns not to compare, separated by commas. A backslash escapes a comma in a name." }
        feature: { type: string, description: "Columns to read as numbers or dates, as for ignore." }
        category: { type: string, description: "Columns to read as categories, as for ignore." }
        test: { type: string, description: The name of a stored dataset of held-out rows. }

    Run:
      type: object
      description: The fields from gamma on are present once the run is done.
      additionalProperties: false
      required: [id, dataset, rows, status, method, kernel, gamma_asked, scale, prototype_count, criticism_count, criticism_rule,
                 seed, diversity, local, per_label, dataset_id, sweep_id, name, note, created_at]
      properties:
        id: { type: integer, format: int64 }
        dataset: { type: string }
        rows: { type: integer, description: Of the dataset. }
        status: { $ref: "#/components/schemas/Status" }
        method: { $ref: "#/components/schemas/Method" }
        kernel: { $ref: "#/components/schemas/Kernel" }
        gamma_asked: { type: string, example: 0.5x }
        scale: { $ref: "#/components/schemas/Scale" }
        prototype_count: { type: integer, description: "With per_label, the most that each class has." }
        criticism_count: { type: integer, description: Likewise. }
        uncovered_count: { type: integer, description: The maximum number of uncovered groups. }
        criticism_rule: { $ref: "#/components/schemas/CriticismRule" }
        seed: { type: integer }
        diversity: { type: number }
        local: { type: boolean }
        per_label: { type: boolean }
        criticism_kernel: { $ref: "#/components/schemas/Kernel" }
        criticism_gamma_asked: { type: string }
        predictions: { type: string }
        where: { type: string }
        label: { type: string }
        ignore: { type: string }
        feature: { type: string }
        category: { type: string }
        filtered_rows: { type: integer, description: How many rows do not satisfy where. }
        test_dataset: { type: string, description: Its name when the run was started. }
        dataset_id: { type: integer, format: int64 }
        sweep_id: { type: integer, format: int64 }
        name: { type: string }
        note: { type: string }
        step: { type: string, description: What a running run is doing. }
        fraction: { type: number, minimum: 0, maximum: 1, description: How far its sweep has got. }
        error: { type: string, description: Why it failed. }
        created_at: { type: string, format: date-time }
        started_at: { type: string, format: date-time }
        finished_at: { type: string, format: date-time }
        gamma: { type: number, description: As it was used. }
        criticism_gamma: { type: number, description: "As it was used, if the criticisms have a kernel or a gamma of their own." }
        mmd2: { type: number, description: "Compares only among runs that agree on kernel, gamma, scale, local and per_label." }
        random_rows: { type: number, description: How many random rows would match the data as well as the prototypes. Absent with per_label. }
        coverage: { type: number, description: The mean distance from a row to its nearest prototype. }
        accuracy: { type: number, nullable: true, description: The share of rows whose nearest prototype has their label. Null without labels and for a continuous label. }
        arbitrary_criticisms: { type: integer, description: "How many of the last criticisms are only the lowest rows left. It is 0 except in runs stored by version 0.1.0." }
        ineligible_rows: { type: integer, description: How many rows count in the data but lack too many values to be selected. }
        excluded_rows: { type: integer, description: "How many rows took no part: filtered_rows, those with no values, and zero vectors under the unit scale." }
        degeneracy: { type: string, enum: [too-large, too-small], description: Present if gamma makes the selection unreliable. }
        screen_asked: { type: string, enum: [auto, landmarks, all-pairs] }
        screen: { type: string, enum: [landmarks, all-pairs], description: The screen that bounded the kernel means. }
        backend: { type: string }
        device: { type: string }
        fallback: { type: string, description: Present if a job large enough for the GPU ended on the CPU. It says why. }
        seconds: { type: number }
        version: { type: string }
        prototypes: { type: array, description: In selection order., items: { $ref: "#/components/schemas/Prototype" } }
        criticisms: { type: array, description: In selection order., items: { $ref: "#/components/schemas/Criticism" } }
        uncovered:
          type: array
          nullable: true
          description: Separate groups far from every prototype. Null if the run did not search for them.
          items: { $ref: "#/components/schemas/UncoveredGroup" }
        uncovered_rows: { type: integer, description: The number of rows in uncovered groups. Absent if the run did not search for them. }
        disagreements: { $ref: "#/components/schemas/Disagreements" }
        fidelity: { type: number, description: The share of rows whose nearest prototype has their prediction. }
        fidelity_is_r2: { type: boolean, description: "The predictions are numbers, so both fidelities are R²." }
        test_accuracy: { type: number, description: The accuracy on the test data. }
        test_fidelity: { type: number, description: "The fidelity on the test data, if that has the column of predictions too." }
        r2: { type: number, description: "R² of the nearest prototype's label, which replaces accuracy for a continuous label." }
        test_r2: { type: number, description: "R² of a continuous label on the test data." }
        random_accuracy: { type: number, description: "The mean accuracy of equally many random prototypes, estimated on a sample of rows." }
        majority_accuracy: { type: number, description: "The accuracy of always predicting the most frequent training class." }
        random_r2: { type: number, description: "The mean r2 of equally many random prototypes, estimated on a sample of rows." }
        random_fidelity: { type: number, description: "The mean fidelity of equally many random prototypes, estimated on a sample of rows." }
        majority_fidelity: { type: number, description: "The fidelity of always predicting the most frequent training prediction." }
        random_test_accuracy: { type: number, description: "The mean test_accuracy of equally many random prototypes, estimated on a sample of rows." }
        majority_test_accuracy: { type: number, description: "The test_accuracy of always predicting the most frequent training class." }
        random_test_r2: { type: number, description: "The mean test_r2 of equally many random prototypes, estimated on a sample of rows." }
        random_test_fidelity: { type: number, description: "The mean test_fidelity of equally many random prototypes, estimated on a sample of rows." }
        majority_test_fidelity: { type: number, description: "The test_fidelity of always predicting the most frequent training prediction." }
        test:
          type: object
          description: "The test in detail: by labels, or else by predictions."
          additionalProperties: false
          required: [rows, curve]
          properties:
            rows: { type: integer }
            curve: { type: array, description: "The score of the first prototype, of the first two, and so on.", items: { type: number } }
            confusion:
              type: array
              description: The cells of the confusion matrix that are not 0.
              items:
                type: object
                additionalProperties: false
                required: [truth, answer, rows]
                properties: { truth: { type: string }, answer: { type: string }, rows: { type: integer } }
            notes: { type: array, description: On how the rows were matched to the training data., items: { type: string } }
        transformed_columns: { type: array, items: { type: string }, description: The columns with outliers or a long tail that the scale transformed. }
        pooled_columns: { type: array, items: { type: string }, description: The categories whose rare levels count as one level. }
        learned_weights:
          type: array
          description: "Of the learned scale: numbers first, then categories."
          items:
            type: object
            additionalProperties: false
            required: [column, weight]
            properties: { column: { type: string }, weight: { type: number, minimum: 0, maximum: 1 } }

    Predicted:
      type: object
      additionalProperties: false
      required: [rows]
      properties:
        accuracy: { type: number, description: Present if the rows have labels that match the training classes. }
        r2: { type: number, description: Replaces accuracy for a continuous label. }
        fidelity: { type: number, description: Present if they have the run's column of predictions. }
        notes: { type: array, description: On how they were matched to the training data., items: { type: string } }
        rows:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [row, nearest_prototype, distance, witness]
            properties:
              row: { type: integer }
              source_row: { type: integer, description: "Its position in the source, if the new data is a sample." }
              id: { type: string }
              label: { type: string, description: Its own. }
              prediction: { type: string, description: "Its prototype's prediction if the run explains a model, and otherwise that prototype's label." }
              nearest_prototype: { type: integer, nullable: true, description: "Its row in the run's dataset. Null, as are distance and witness, for a row with no values." }
              prototype_label: { type: string }
              distance: { type: number, nullable: true }
              witness: { type: number, nullable: true }

    Queue:
      type: object
      additionalProperties: false
      required: [jobs, total, workers]
      properties:
        jobs: { type: array, description: "The first 200: those at work, then those that wait.", items: { $ref: "#/components/schemas/Job" } }
        total: { type: integer, description: Of unfinished jobs. }
        workers: { type: array, items: { $ref: "#/components/schemas/Worker" } }

    Job:
      type: object
      additionalProperties: false
      required: [id, kind, tasks, dataset_id, dataset, queue, status, step, fraction, shards, shards_done, created_at]
      properties:
        id: { type: integer }
        kind: { type: string, enum: [run, test, series, audit, map] }
        tasks: { type: array, description: "The ids of its unfinished runs, or the id of its other task.", items: { type: integer } }
        dataset_id: { type: integer }
        dataset: { type: string }
        queue: { type: string, description: "short, long or maps; or command, if the command that asked for it is working it." }
        status: { $ref: "#/components/schemas/Status" }
        step: { type: string }
        fraction: { type: number }
        worker: { type: string, description: The process that has taken it. }
        shards: { type: integer, description: 0 unless it is sharing out a pass over all pairs. }
        shards_done: { type: integer }
        created_at: { type: string, format: date-time }

    Worker:
      type: object
      additionalProperties: false
      required: [name, processor, memory_bytes, version, started_at, steps]
      properties:
        name: { type: string, description: "Its host, its process id and four random characters." }
        processor: { type: string }
        memory_bytes: { type: integer, description: Its budget. }
        version: { type: string }
        started_at: { type: string, format: date-time }
        steps: { type: array, description: What each of its jobs is doing., items: { type: string } }

    Prototype:
      type: object
      additionalProperties: false
      required: [row, label, witness, mmd2, members, weight]
      properties:
        row: { type: integer }
        source_row: { type: integer, description: "Its position in the source, if the dataset is a sample." }
        id: { type: string, description: "Its value in the id column, or an image's path." }
        label: { type: string, nullable: true }
        witness: { type: number }
        mmd2: { type: number, description: Of this prototype and those before it. }
        members: { type: integer, description: How many rows have it as their nearest prototype. }
        duplicate_of: { type: integer, description: "The row of another prototype with the same features, which has the members." }
        profile: { $ref: "#/components/schemas/Profile" }
        weight: { type: number, description: How much it counts in MMD² and the witness. Only protodash and protogreedy give unequal weights. }
        prediction: { type: string, description: "The model's class or number, if the run explains one." }
        probability: { type: number, description: "Of that class, if the model gave one." }
        disagrees: { type: boolean, description: Present if the prediction disagrees with the label. }

    Criticism:
      type: object
      additionalProperties: false
      required: [row, label, witness, nearest_prototype, distance]
      properties:
        row: { type: integer }
        source_row: { type: integer, description: "Its position in the source, if the dataset is a sample." }
        id: { type: string, description: "Its value in the id column, or an image's path." }
        label: { type: string, nullable: true }
        witness: { type: number, description: "Its mean similarity to the data minus that to the prototypes. On wide data it is negative for nearly every row." }
        nearest_prototype: { type: integer, description: Its row. }
        distance: { type: number, description: To that prototype. }
        prediction: { type: string, description: "The model's class or number, if the run explains one." }
        probability: { type: number, description: "Of that class, if the model gave one." }
        disagrees: { type: boolean, description: Present if the prediction disagrees with the label. }

    UncoveredGroup:
      type: object
      additionalProperties: false
      required: [row, label, witness, member_count, member_rows, nearest_prototype, distance]
      properties:
        row: { type: integer, description: The member that represents the group. }
        source_row: { type: integer }
        id: { type: string }
        label: { type: string, nullable: true }
        witness: { type: number }
        prediction: { type: string }
        probability: { type: number }
        disagrees: { type: boolean }
        member_count: { type: integer }
        member_rows: { type: array, items: { type: integer }, description: "The 1,000 nearest to row, nearest first. The export uncovered-members has all." }
        nearest_prototype: { type: integer, description: Its row. }
        distance: { type: number, description: To that prototype. }
        profile: { $ref: "#/components/schemas/Profile" }

    Profile:
      type: object
      description: A group's members compared with all rows. Absent without members, or without columns to describe.
      additionalProperties: false
      required: [summary, columns]
      properties:
        summary: { type: string, description: "What most sets them apart, in a sentence." }
        columns:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [name, effect]
            properties:
              name: { type: string }
              mean: { type: number }
              total: { type: number }
              overall_mean: { type: number }
              missing: { type: integer, description: Members without a number. }
              levels:
                type: array
                description: The three most frequent levels of a category or a label.
                items:
                  type: object
                  additionalProperties: false
                  required: [level, share, overall_share]
                  properties:
                    level: { type: string, description: Empty for the missing value. }
                    share: { type: number }
                    overall_share: { type: number }
                    distinctive: { type: boolean, description: Present on the level that effect refers to. }
              effect: { type: number, description: "The difference from all rows, in standard deviations." }
              rank: { type: integer, description: From 1 to 3 for the columns in the summary. }

    Disagreements:
      type: object
      description: The rows whose prediction disagrees with their label. Absent unless the rows have both.
      additionalProperties: false
      required: [count, compared_count, error_rate, groups]
      properties:
        count: { type: integer }
        compared_count: { type: integer, description: Rows with a label and a prediction. }
        error_rate: { type: number }
        groups:
          type: array
          description: "One for each prototype with an error among its members, in descending order of error_rate."
          items:
            type: object
            additionalProperties: false
            required: [prototype, count, compared_count, error_rate, rows]
            properties:
              prototype: { type: integer, description: Its row. }
              count: { type: integer }
              compared_count: { type: integer }
              error_rate: { type: number }
              rows: { type: array, items: { type: integer }, description: "The first 1,000, most confident first. The export disagreements has all." }

    Audit:
      type: object
      additionalProperties: false
      description: The fields from checks on appear once it is done. Each list is ranked, with its flagged entries first.
      required: [id, dataset, rows, status, top, scale, seed]
      properties:
        id: { type: integer }
        dataset_id: { type: integer }
        dataset: { type: string }
        rows: { type: integer }
        test_dataset_id: { type: integer, description: Absent once the test data is deleted. }
        test_dataset: { type: string }
        predictions: { type: string }
        status: { $ref: "#/components/schemas/Status" }
        top: { type: integer }
        scale: { $ref: "#/components/schemas/Scale" }
        seed: { type: integer }
        step: { type: string, description: "Its current step, while it is running." }
        fraction: { type: number, description: "The completed fraction, likewise." }
        error: { type: string, description: Why it failed. }
        created_at: { type: string, format: date-time }
        checks: { type: object, description: Keyed by the name of each list., additionalProperties: { $ref: "#/components/schemas/AuditCheck" } }
        kept_rows: { type: integer, description: The number of rows that no check flagged. }
        duplicate_groups: { type: integer, description: The number of flagged groups. }
        conflict_groups: { type: integer, description: How many of those have conflicting labels. }
        label_source: { type: string, enum: [features, predictions], description: What the labels were compared with. }
        neighbour_recall: { type: number, description: "The measured recall, if the neighbour search was approximate." }
        notes: { type: array, items: { type: string } }
        backend: { type: string }
        device: { type: string }
        fallback: { type: string, description: Why an audit large enough for the GPU ran on the CPU. }
        seconds: { type: number }
        version: { type: string }
        label_issues: { type: array, items: { $ref: "#/components/schemas/LabelIssue" } }
        outliers: { type: array, items: { $ref: "#/components/schemas/Outlier" } }
        duplicates: { type: array, items: { $ref: "#/components/schemas/DuplicateGroup" } }
        leaks: { type: array, items: { $ref: "#/components/schemas/Leak" } }

    AuditCheck:
      type: object
      additionalProperties: false
      required: [checked, threshold, flagged_rows]
      properties:
        checked: { type: boolean, description: False if the check was skipped. }
        threshold: { type: number, description: "A score above it is flagged, and so is a distance of at most it." }
        flagged_rows: { type: integer, description: "Among all rows. For duplicates it excludes the kept rows, and for leaks it counts test rows." }
        note: { type: string, description: "Why the check was skipped, or how to read it." }

    Flagged: { type: boolean, description: "Whether the entry passes the threshold. The others are only next in rank, and are not findings." }

    AuditNeighbours:
      type: array
      description: Nearest first.
      items:
        type: object
        additionalProperties: false
        required: [row, distance]
        properties: { row: { type: integer }, label: { type: string }, distance: { type: number } }

    LabelIssue:
      type: object
      additionalProperties: false
      required: [row, label, suggested_label, score, flagged]
      properties:
        row: { type: integer }
        source_row: { type: integer, description: If the dataset is a sample. }
        id: { type: string, description: "From the id column, or an image's path." }
        label: { type: string }
        suggested_label: { type: string }
        score: { type: number, description: "From 0 to 1. For a continuous label, the error in robust standard deviations." }
        flagged: { $ref: "#/components/schemas/Flagged" }
        neighbours: { $ref: "#/components/schemas/AuditNeighbours" }

    Outlier:
      type: object
      additionalProperties: false
      required: [row, score, flagged]
      properties:
        row: { type: integer }
        source_row: { type: integer, description: If the dataset is a sample. }
        id: { type: string, description: "From the id column, or an image's path." }
        score: { type: number, description: In robust standard deviations above the median row. }
        flagged: { $ref: "#/components/schemas/Flagged" }
        cells:
          type: array
          description: The cells that account for much of its distance from its neighbours.
          items:
            type: object
            additionalProperties: false
            required: [column, value, typical_value, share]
            properties:
              column: { type: string }
              value: { type: string, description: Empty if it is missing. }
              typical_value: { type: string, description: The neighbours' median or most frequent value. }
              share: { type: number, description: Of the squared distance. }
        neighbours: { $ref: "#/components/schemas/AuditNeighbours" }

    DuplicateGroup:
      type: object
      additionalProperties: false
      required: [rows, row_count, distance, label_conflict, flagged]
      properties:
        rows: { type: array, maxItems: 1000, items: { type: integer }, description: The row to keep comes first. }
        source_rows: { type: array, items: { type: integer }, description: If the dataset is a sample. }
        ids: { type: array, items: { type: string } }
        row_count: { type: integer }
        distance: { type: number, description: The largest distance from a member to its nearest other member. }
        label_conflict: { type: boolean }
        flagged: { $ref: "#/components/schemas/Flagged" }

    Leak:
      type: object
      additionalProperties: false
      required: [row, test_row, distance, flagged]
      properties:
        row: { type: integer }
        source_row: { type: integer, description: If the dataset is a sample. }
        id: { type: string, description: "From the id column, or an image's path." }
        test_row: { type: integer }
        test_id: { type: string }
        distance: { type: number }
        flagged: { $ref: "#/components/schemas/Flagged" }

    TwoSample:
      type: object
      additionalProperties: false
      description: The fields from gamma on appear once it is done. A single-kernel test, which an earlier release stored, has no effect or evidence.
      required: [id, a, b, status, kernel, gamma_asked, scale, permutations, seed, alpha, min_effect, created_at]
      properties:
        alpha: { $ref: "#/components/schemas/Alpha" }
        min_effect: { $ref: "#/components/schemas/MinEffect" }
        ignore: { $ref: "#/components/schemas/IgnoredColumns" }
        id: { type: integer }
        a: { $ref: "#/components/schemas/Sample" }
        b: { $ref: "#/components/schemas/Sample" }
        status: { $ref: "#/components/schemas/Status" }
        kernel: { $ref: "#/components/schemas/Kernel" }
        gamma_asked: { type: string }
        scale: { $ref: "#/components/schemas/Scale" }
        permutations: { type: integer }
        seed: { type: integer }
        step: { type: string, description: "What it is doing, while it is running." }
        fraction: { type: number, description: "How far it has got, likewise." }
        error: { type: string, description: Why it failed. }
        created_at: { type: string, format: date-time }
        gamma: { type: number }
        mmd2: { type: number, description: "The unbiased MMD², which chance can put below 0." }
        mmd_p_value: { type: number, description: The p-value of mmd2 alone. }
        p_value: { type: number, description: Of all evidence together. }
        differ: { type: boolean, description: Whether p_value is at most alpha and effect is at least min_effect. }
        effect: { type: number, description: "From 0 to 1: about the least share of rows that would have to change to remove the difference." }
        evidence: { $ref: "#/components/schemas/Evidence" }
        notes: { type: array, items: { type: string }, description: "What was left out, converted or doubtful." }
        backend: { type: string }
        device: { type: string }
        fallback: { type: string, description: Why a test large enough for the GPU ran on the CPU. }
        seconds: { type: number }
        version: { type: string }
        schema: { $ref: "#/components/schemas/SchemaDifferences" }
        columns: { $ref: "#/components/schemas/ColumnDifferences" }

    Alpha: { type: number, default: 0.05, description: "The false alarm rate of the whole verdict: above 0, and at most 0.5." }
    MinEffect: { type: number, default: 0, minimum: 0, maximum: 1, description: The smallest effect that counts as a difference. }
    IgnoredColumns: { type: array, items: { type: string }, description: "Columns that are not compared, and that a side may lack." }

    Evidence:
      type: object
      additionalProperties: false
      description: What decided the verdict or, without a difference, came closest.
      required: [kind, description]
      properties:
        kind: { type: string, enum: [schema, column, label, correlation, kernel] }
        column: { type: string }
        gamma_multiple: { type: number, description: "Of kernel evidence, its gamma as a multiple of the automatic one." }
        description: { type: string, description: A sentence that states the change and its size. }

    SchemaDifferences:
      type: array
      items:
        type: object
        additionalProperties: false
        required: [column, change, side, description]
        properties:
          column: { type: string }
          change: { type: string, enum: [absent, empty, type] }
          side: { type: string, enum: [A, B], description: "The side that lacks the column, has it empty, or has text in it." }
          description: { type: string }

    ColumnDifferences:
      type: array
      description: "The compared columns, the label included. The one that differs most surely comes first. A single-kernel test lacks the fields from test on."
      items:
        type: object
        additionalProperties: false
        required: [name, differ, condition, a_share, b_share, p_value]
        properties:
          name: { type: string }
          differ: { type: boolean }
          condition: { type: string, description: "What tells the sides apart best, such as 'is above 4200'." }
          a_share: { type: number, description: The share of a's rows that meet the condition. }
          b_share: { type: number }
          p_value: { type: number, description: It allows for everything else that was tested. }
          test: { type: string, enum: [location, spread, shape, tail, level, missing], description: What differs most surely. }
          is_label: { type: boolean }
          effect: { type: number }
          description: { type: string, description: The change in the column's own units. }
          bins:
            type: array
            description: Both sides' histograms. A batch has them for its 12 leading columns.
            items:
              type: object
              additionalProperties: false
              required: [label, a_rows, b_rows]
              properties: { label: { type: string }, a_rows: { type: integer }, b_rows: { type: integer } }

    Series:
      type: object
      additionalProperties: false
      required: [id, status, reference, kernel, gamma_asked, scale, permutations, seed, alpha, min_effect, created_at, batch_count, differ, batches]
      properties:
        id: { type: integer }
        status: { $ref: "#/components/schemas/Status" }
        reference:
          type: object
          additionalProperties: false
          required: [dataset_id, dataset, rows]
          properties:
            dataset_id: { type: integer }
            dataset: { type: string }
            level: { type: string, description: "Its level or period, unless it is the whole dataset." }
            rows: { type: integer }
        by: { type: string }
        kernel: { $ref: "#/components/schemas/Kernel" }
        gamma_asked: { type: string }
        scale: { $ref: "#/components/schemas/Scale" }
        permutations: { type: integer }
        seed: { type: integer }
        alpha: { $ref: "#/components/schemas/Alpha" }
        min_effect: { $ref: "#/components/schemas/MinEffect" }
        ignore: { $ref: "#/components/schemas/IgnoredColumns" }
        step: { type: string }
        fraction: { type: number }
        error: { type: string, description: Why it failed. }
        created_at: { type: string, format: date-time }
        batch_count: { type: integer, description: In the whole series. }
        differ: { type: boolean, description: Whether any of batches differs. }
        batches: { type: array, items: { $ref: "#/components/schemas/Batch" } }

    Batch:
      type: object
      additionalProperties: false
      description: The fields from p_value on appear once it is tested. The reference is side A, and the batch is side B.
      required: [batch, name, dataset, rows]
      properties:
        batch: { type: integer, description: "From 1, in the order of joining." }
        name: { type: string }
        dataset_id: { type: integer, description: Absent once the dataset is deleted. }
        dataset: { type: string }
        level: { type: string }
        rows: { type: integer }
        error: { type: string, description: Why it cannot be tested. }
        p_value: { type: number, description: Corrected for the number of tested batches. }
        differ: { type: boolean, description: Whether p_value is at most alpha and effect is at least min_effect. }
        effect: { type: number, description: "From 0 to 1: about the least share of rows that would have to change to remove the difference." }
        evidence: { $ref: "#/components/schemas/Evidence" }
        uncorrected_p_value: { type: number }
        gamma: { type: number }
        mmd2: { type: number, description: Under the scale and gamma of the reference. }
        notes: { type: array, items: { type: string } }
        schema: { $ref: "#/components/schemas/SchemaDifferences" }
        columns: { $ref: "#/components/schemas/ColumnDifferences" }

    Sample:
      type: object
      additionalProperties: false
      required: [dataset_id, dataset, rows]
      properties:
        dataset_id: { type: integer }
        dataset: { type: string }
        rows: { type: integer }
        typical:
          type: array
          description: The rows most typical of this side.
          items:
            type: object
            additionalProperties: false
            required: [row, label, witness]
            properties:
              row: { type: integer }
              source_row: { type: integer, description: "Its position in the source, if the dataset is a sample." }
              id: { type: string, description: "Its value in the id column, or an image's path." }
              label: { type: string, nullable: true }
              witness: { type: number, description: "Its mean kernel with a, less that with b." }
