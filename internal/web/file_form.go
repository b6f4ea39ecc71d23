package web

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// maxFilesPerPart limits the temporary files that one request keeps open.
const maxFilesPerPart = 400

// A FileForm is a submitted form whose files are spooled to temporary files.
type FileForm struct {
	Fields url.Values
	files  map[string][]*ingest.File // by part, in the order of the request
}

// ReceiveFileForm streams a multipart request, with files in the parts partNames, to temporary files. The caller must Close the form.
func ReceiveFileForm(c *echo.Context, partNames ...string) (*FileForm, error) {
	if err := SetWriteTimeout(c, ImportTimeout); err != nil {
		return nil, err
	}
	c.Request().Body = idleTimeoutBody{c.Request().Body, http.NewResponseController(c.Response())}
	parts, err := c.Request().MultipartReader()
	if err != nil {
		return nil, NewDecodeError("a multipart form", err)
	}
	form := &FileForm{url.Values{}, map[string][]*ingest.File{}}
	if err := form.readParts(parts, partNames); err != nil {
		form.Close()
		return nil, err
	}
	return form, nil
}

// ReceiveForm is ReceiveFileForm for a form whose files are optional, and so also accepts a URL-encoded request.
func ReceiveForm(c *echo.Context, partNames ...string) (*FileForm, error) {
	if strings.HasPrefix(c.Request().Header.Get(echo.HeaderContentType), echo.MIMEMultipartForm) {
		return ReceiveFileForm(c, partNames...)
	}
	c.Request().Body = http.MaxBytesReader(c.Response(), c.Request().Body, maxBodyBytes)
	fields, err := ParseForm(c)
	return &FileForm{Fields: fields}, err
}

func (f *FileForm) readParts(parts *multipart.Reader, partNames []string) error {
	for remainingBytes := maxBodyBytes; remainingBytes > 0; {
		part, err := parts.NextPart()
		switch {
		case err == io.EOF: //nolint:errorlint // a truncated body wraps io.EOF, and must not be accepted as complete
			return nil
		case err != nil:
			return NewDecodeError("a multipart form", err)
		case len(f.files[part.FormName()]) == maxFilesPerPart:
			return NewBadRequestError("more than %d files were sent: send fewer at a time", maxFilesPerPart)
		case part.FileName() != "" && slices.Contains(partNames, part.FormName()):
			err = f.spoolFile(part)
		default:
			var text []byte
			text, err = io.ReadAll(io.LimitReader(part, int64(remainingBytes)))
			f.Fields.Add(part.FormName(), string(text))
			remainingBytes -= 1 + len(part.FormName()) + len(text)
		}
		if isErrorType[*fs.PathError](err) {
			return err // a disk error, not a client error
		} else if err != nil {
			return NewDecodeError("a multipart form", err)
		}
	}
	return NewBadRequestError("the fields are too long: send files as the parts %s", strings.Join(partNames, ", "))
}

func (f *FileForm) spoolFile(part *multipart.Part) error {
	// The copy stops when the request body is closed, so it needs no cancellation.
	file, err := ingest.Spool(context.Background(), part.FileName(), part)
	if err == nil {
		f.files[part.FormName()] = append(f.files[part.FormName()], file)
	}
	return err
}

// Close deletes the temporary files. It ignores errors, because the operating system cleans its temporary directory.
func (f *FileForm) Close() {
	for _, files := range f.files {
		for _, file := range files {
			_ = file.Close()
		}
	}
}

// ImportFiles stores each file in a part of form as a dataset, and returns their ids. Unless referenceID is 0, the files inherit the
// column roles and read options of that dataset.
func (s *Server) ImportFiles(ctx context.Context, form *FileForm, part string, referenceID int64) (datasetIDs []int64, err error) {
	var reference *dataset.Dataset
	if referenceID != 0 && form.files[part] != nil {
		stored, err := s.Store.DatasetByID(ctx, referenceID)
		if err != nil {
			return nil, err
		}
		if reference, err = s.Store.LoadAllRows(ctx, stored); err != nil {
			return nil, err
		}
	}
	for _, file := range form.files[part] {
		rows, err := ingest.Read(ctx, file.Source, ingest.Options{Training: reference, AllowTypeChange: true})
		if err != nil {
			return nil, InvalidInputError{fmt.Errorf("cannot read %q: %w", format.Truncate(file.Name), err)}
		}
		imported, err := s.Store.ImportDataset(ctx, rows, repo.ImportNames{Default: ingest.DefaultDatasetName(file.Name)})
		if err != nil {
			return nil, err
		}
		datasetIDs = append(datasetIDs, imported.ID)
	}
	return datasetIDs, nil
}
