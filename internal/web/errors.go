package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"strings"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// An ErrorResponse is an error as it is reported to a client, in HTML or JSON.
type ErrorResponse struct {
	Status  int                `json:"-"`
	Message string             `json:"error"`
	Fields  []model.FieldError `json:"fields,omitzero"`
}

// newErrorResponse maps err to an HTTP status. It hides the text of an unexpected error from the client.
func newErrorResponse(err error) ErrorResponse {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return ErrorResponse{Status: http.StatusRequestEntityTooLarge, Message: DescribeSizeLimit(tooLarge.Limit)}
	}
	if invalid, ok := errors.AsType[model.FieldErrors](err); ok {
		return ErrorResponse{http.StatusUnprocessableEntity, invalid.Error(), invalid}
	}
	if httpErr, ok := errors.AsType[*echo.HTTPError](err); ok {
		return ErrorResponse{Status: httpErr.Code, Message: httpErr.Message}
	}
	if status := echo.StatusCode(err); status != 0 { // the router's own errors have no message
		return ErrorResponse{Status: status, Message: http.StatusText(status)}
	}
	response := ErrorResponse{Message: err.Error()}
	switch {
	case errors.Is(err, repo.ErrNotFound):
		response.Status = http.StatusNotFound
	case errors.Is(err, repo.ErrConflict):
		response.Status = http.StatusConflict
	case errors.Is(err, repo.ErrInvalid), isErrorType[InvalidInputError](err), isErrorType[model.MemoryBudgetError](err), isErrorType[compare.IncomparableError](err), isErrorType[*console.QueryError](err):
		response.Status = http.StatusUnprocessableEntity
	case errors.Is(err, repo.ErrDiskFull):
		response.Status = http.StatusInsufficientStorage
	case isErrorType[*console.DisabledError](err):
		response.Status = http.StatusServiceUnavailable
	default:
		response = ErrorResponse{Status: http.StatusInternalServerError, Message: "internal server error: see the server's log, or try again"}
	}
	return response
}

// AsUserError reports whether the user can correct err (status 422 or 409), in which case a form is shown again with the message.
func AsUserError(err error) (ErrorResponse, bool) {
	if err == nil {
		return ErrorResponse{}, false
	}
	response := newErrorResponse(err)
	return response, response.Status == http.StatusUnprocessableEntity || response.Status == http.StatusConflict
}

func (s *Server) handleError(c *echo.Context, err error) {
	if c.Request().Context().Err() != nil {
		return // the client disconnected, which is the probable cause of err
	}
	if errors.Is(err, echo.ErrNotFound) {
		err = echo.NewHTTPError(http.StatusNotFound, "nothing was found at this URL: check it for typos")
	}
	response := newErrorResponse(err)
	if response.Status == http.StatusInternalServerError {
		s.Logger.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
	}
	switch {
	case unwrapResponse(c).Committed:
		// The status has been sent, so only aborting the connection can signal an incomplete response.
		panic(http.ErrAbortHandler)
	case ExpectsJSON(c):
		err = c.JSON(response.Status, response)
	default:
		err = c.Render(response.Status, "error", response)
	}
	if err != nil {
		s.Logger.Warn("sending an error response failed", "error", err)
	}
}

// Title returns the heading of the error page.
func (response ErrorResponse) Title() string { return http.StatusText(response.Status) }

// ExpectsJSON reports whether errors for this request are sent as JSON instead of HTML.
func ExpectsJSON(c *echo.Context) bool {
	return strings.HasPrefix(c.Request().URL.Path, "/api/") || c.Path() == metricsRoute ||
		c.Request().Header.Get(echo.HeaderAccept) == echo.MIMEApplicationJSON
}

// NewBadRequestError returns an error with status 400 and a formatted message.
func NewBadRequestError(format string, args ...any) error {
	return echo.NewHTTPError(http.StatusBadRequest, fmt.Sprintf(format, args...))
}

var jsonTypeDescriptions = map[reflect.Kind]string{
	reflect.String: "a string in quotes", reflect.Bool: "true or false", reflect.Float64: "a number", reflect.Uint64: "a whole number from 0",
}

// NewDecodeError returns the error for a request body that could not be decoded as the expected format.
func NewDecodeError(expected string, err error) error {
	if isErrorType[*http.MaxBytesError](err) {
		return err
	}
	if typeErr, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && typeErr.Field != "" {
		expectedType := cmp.Or(jsonTypeDescriptions[typeErr.Type.Kind()], "a whole number")
		return NewBadRequestError("%s must be %s", typeErr.Field[strings.LastIndex(typeErr.Field, ".")+1:], expectedType)
	}
	return NewBadRequestError("the request is not %s: %v", expected, err)
}

// DescribeSizeLimit returns the message for a request body larger than limit bytes.
func DescribeSizeLimit(limit int64) string {
	return fmt.Sprintf("the request exceeds the size limit of %s: send less, or add a larger file with mmdcritic import", format.Size(limit))
}

func isErrorType[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
