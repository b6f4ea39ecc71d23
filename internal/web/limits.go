package web

import (
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/labstack/echo/v5"
)

// maxBodyBytes is the limit, in bytes, on a request that is not an upload.
const maxBodyBytes = 1 << 20

// limitBodySize rejects a body whose Content-Length exceeds the route's limit before reading it, and limits a body of unknown length.
func (s *Server) limitBodySize(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c *echo.Context) error {
		request, limit := c.Request(), int64(maxBodyBytes)
		if slices.Contains(s.uploadRoutes, c.Path()) {
			limit = s.MaxUpload
		}
		if request.ContentLength > limit {
			return &http.MaxBytesError{Limit: limit}
		}
		// Modify a copy: net/http inspects the original Body to learn that a rejected body was never read (Expect: 100-continue).
		request = request.WithContext(request.Context())
		request.Body = http.MaxBytesReader(unwrapResponse(c).ResponseWriter, request.Body, limit)
		c.SetRequest(request)
		return next(c)
	}
}

// SetWriteTimeout sets the response's write deadline to timeout from now, replacing the server's default.
func SetWriteTimeout(c *echo.Context, timeout time.Duration) error {
	return http.NewResponseController(c.Response()).SetWriteDeadline(time.Now().Add(timeout))
}

// ImportTimeout is the time allowed to receive, parse and store one upload.
const ImportTimeout = 6 * time.Hour

// An idleTimeoutBody renews the read deadline on each Read, so that an upload times out only when it stalls.
type idleTimeoutBody struct {
	io.ReadCloser
	connection *http.ResponseController
}

func (b idleTimeoutBody) Read(p []byte) (int, error) {
	if err := b.connection.SetReadDeadline(time.Now().Add(readTimeout)); err != nil {
		return 0, err
	}
	return b.ReadCloser.Read(p)
}
