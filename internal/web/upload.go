package web

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// The parts of an upload that are files.
const (
	dataPart     = "file"
	labelsPart   = "labels"
	featuresPart = "features"
)

var fileParts = []string{dataPart, labelsPart, featuresPart}

// uploadFields are the names of an upload's text parts, which match the flags of the import command.
var uploadFields = []string{
	"name", "label", "id", "ignore", "feature", "category", "array", "sheet", "encoding", "decimal", "header", "sample", "per-class", "seed",
	"missing", "skip-unreadable",
}

// RoleFieldPrefix starts the name of a field that sets a column's role. The percent-encoded column name follows.
const RoleFieldPrefix = "role."

// An Upload is a data file and optional label and feature files, spooled to temporary files.
type Upload struct {
	files        map[string]*ingest.File // by part
	Fields       url.Values
	trainingData *dataset.Dataset // the dataset whose columns the rows must match, or nil
}

// An InvalidInputError says why uploaded data cannot be used. Its status is 422.
type InvalidInputError struct{ Cause error }

func (e InvalidInputError) Error() string { return e.Cause.Error() }

func (e InvalidInputError) Unwrap() error { return e.Cause }

// ReceiveUpload streams a multipart request to temporary files. The caller must Close the upload.
func ReceiveUpload(c *echo.Context) (*Upload, error) {
	form, err := ReceiveFileForm(c, fileParts...)
	if err != nil {
		return nil, err
	}
	u := &Upload{files: map[string]*ingest.File{}, Fields: form.Fields}
	for part, files := range form.files {
		if u.files[part] = files[0]; len(files) > 1 {
			form.Close()
			return nil, NewBadRequestError("the part %s was sent twice: send one file in it", part)
		}
	}
	if u.files[dataPart] == nil {
		form.Close()
		return nil, NewBadRequestError("no file was sent: choose one, or with curl give -F %s=@PATH", dataPart)
	}
	return u, nil
}

// Close deletes the temporary files. It ignores errors, because the operating system cleans its temporary directory.
func (u *Upload) Close() {
	for _, file := range u.files {
		_ = file.Close()
	}
}

// ReadDataset parses the upload with the import options in fields. notify, if not nil, receives the importer's notices.
func (u *Upload) ReadDataset(ctx context.Context, fields url.Values, notify func(string)) (*dataset.Dataset, error) {
	sources := map[string]*ingest.Source{}
	for part, file := range u.files {
		sources[part] = &file.Source
	}
	options := ParseIngestOptions(fields)
	options.Labels, options.Features = sources[labelsPart], sources[featuresPart]
	options.Notify, options.Training = notify, u.trainingData
	parser := NewFieldParser(fields)
	options.Sampling = ingest.Sampling{Rows: parser.ParseInt("sample"), PerClass: parser.ParseInt("per-class"), Seed: uint64(parser.ParseInt("seed"))}
	options.SkipUnreadable = parser.ParseChoice("skip-unreadable", []string{"yes", "no"}) == "yes"
	if err := parser.Err(); err != nil {
		return nil, InvalidInputError{err}
	}
	d, err := ingest.Read(ctx, *sources[dataPart], options)
	if err != nil {
		return nil, InvalidInputError{err}
	}
	return d, nil
}

// ParseIngestOptions returns the column and format options in an upload's fields.
func ParseIngestOptions(fields url.Values) ingest.Options {
	options := ingest.Options{
		Label: fields.Get("label"), ID: fields.Get("id"), Array: fields.Get("array"), Sheet: fields.Get("sheet"),
		Encoding: fields.Get("encoding"), Decimal: ingest.DecimalMark(fields.Get("decimal")), Header: ingest.HeaderMode(fields.Get("header")),
		Ignore: splitCommaList(fields, "ignore"), Roles: map[string]dataset.Role{},
		Missing: strings.FieldsFunc(strings.Join(fields["missing"], "\n"), func(r rune) bool { return r == '\n' || r == '\r' }),
	}
	for _, role := range []dataset.Role{dataset.Feature, dataset.Category} {
		for _, column := range splitCommaList(fields, string(role)) {
			options.Roles[column] = role
		}
	}
	for field := range fields {
		encoded, isRole := strings.CutPrefix(field, RoleFieldPrefix)
		if column, err := url.PathUnescape(encoded); isRole && err == nil && fields.Get(field) != "" {
			options.Roles[column] = dataset.Role(fields.Get(field))
		}
	}
	return options
}

// ImportUpload parses an upload and stores it under the name in fields, or else its file's name.
func (s *Server) ImportUpload(ctx context.Context, u *Upload, fields url.Values) (repo.ImportResult, error) {
	d, err := u.ReadDataset(ctx, fields, nil)
	if err != nil {
		return repo.ImportResult{}, err
	}
	return s.Store.ImportDataset(ctx, d, repo.ImportNames{Explicit: fields.Get("name"), Default: ingest.DefaultDatasetName(u.files[dataPart].Name)})
}

// FileName returns the client's name for the data file.
func (u *Upload) FileName() string { return u.files[dataPart].Name }

// ValidateFieldNames returns an error if the upload has a field that is not an import option.
func (u *Upload) ValidateFieldNames() error {
	for field := range u.Fields {
		if !slices.Contains(uploadFields, field) && !strings.HasPrefix(field, RoleFieldPrefix) {
			return NewBadRequestError("unknown field %q: give files as %s=@PATH, and any of %s", format.Truncate(field), strings.Join(fileParts, "=@PATH, "), model.JoinNames(uploadFields))
		}
	}
	return nil
}

// UploadPartNames returns the names of the file parts and fields that an upload may have, except for role fields.
func UploadPartNames() []string { return slices.Concat(fileParts, uploadFields) }
