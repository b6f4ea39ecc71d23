package web

import (
	"fmt"

	"github.com/labstack/echo/v5"
)

// An Attachment sets the download headers on its first Write, so that an earlier error still gets a normal error response.
type Attachment struct {
	c               *echo.Context
	name, mediaType string
}

// Write implements io.Writer.
func (a Attachment) Write(p []byte) (int, error) {
	response := a.c.Response()
	if !unwrapResponse(a.c).Committed {
		response.Header().Set(echo.HeaderContentType, a.mediaType)
		response.Header().Set(echo.HeaderContentDisposition, fmt.Sprintf("attachment; filename=%q", a.name))
	}
	return response.Write(p)
}

// NewAttachment returns a writer that sends its content as a download with the given file name and media type.
func NewAttachment(c *echo.Context, name, mediaType string) Attachment {
	return Attachment{c, name, mediaType}
}
