package ui

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// receiveTestUpload returns an upload of a two-row CSV file, received over HTTP.
func receiveTestUpload(t *testing.T) *web.Upload {
	t.Helper()
	const body = "--b\r\nContent-Disposition: form-data; name=file; filename=x.csv\r\n\r\nx\n1\n2\n\r\n--b--\r\n"
	received := make(chan *web.Upload, 1)
	router := echo.New()
	router.POST("/", func(c *echo.Context) error {
		upload, err := web.ReceiveUpload(c)
		received <- upload
		return err
	})
	server := httptest.NewServer(router)
	defer server.Close()
	response, err := server.Client().Post(server.URL, "multipart/form-data; boundary=b", strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Fatalf("upload status = %d, expected 200", response.StatusCode)
	}
	return <-received
}

func TestUploadCache_ClosesEvictedUploads(t *testing.T) {
	t.Parallel()
	var cache uploadCache
	uploads := slice.Map(slice.Range(maxCachedUploads+1), func(int) *web.Upload { return receiveTestUpload(t) })
	keys := slice.Map(uploads, cache.put)
	countOpen := func() int {
		return len(slice.Filter(uploads, func(u *web.Upload) bool { _, err := u.ReadDataset(t.Context(), nil, nil); return err == nil }))
	}
	if _, err := cache.get(keys[0]); err == nil || countOpen() != maxCachedUploads {
		t.Errorf("%d uploads are open and get of the oldest returned %v, expected %d and an error", countOpen(), err, maxCachedUploads)
	}
	if cache.clear(); countOpen() != 0 {
		t.Errorf("%d uploads are open after clear, expected 0", countOpen())
	}
}
