package ui

import (
	"crypto/rand"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// The cache is bounded in time and size, because a user may abandon a preview.
const (
	uploadTTL        = 2 * time.Hour
	maxCachedUploads = 8
)

// An uploadCache holds uploads between their preview and their import.
type uploadCache struct {
	mu    sync.Mutex
	items []cachedUpload // oldest first
}

type cachedUpload struct {
	key    string
	upload *web.Upload
}

// put takes ownership of u and returns its key. It evicts the oldest upload if the cache is full.
func (c *uploadCache) put(u *web.Upload) string {
	key := rand.Text()
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.items) == maxCachedUploads {
		c.items[0].upload.Close()
		c.items = c.items[1:]
	}
	c.items = append(c.items, cachedUpload{key, u})
	time.AfterFunc(uploadTTL, func() { c.remove(key) })
	return key
}

func (c *uploadCache) get(key string) (*web.Upload, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, item := range c.items {
		if item.key == key {
			return item.upload, nil
		}
	}
	return nil, echo.NewHTTPError(http.StatusNotFound, "this upload was saved already, or has expired: look for it among the datasets, or upload it again")
}

func (c *uploadCache) remove(key string) {
	c.removeMatching(func(item cachedUpload) bool { return item.key == key })
}

func (c *uploadCache) clear() { c.removeMatching(func(cachedUpload) bool { return true }) }

func (c *uploadCache) removeMatching(matches func(cachedUpload) bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, item := range slice.Filter(c.items, matches) {
		item.upload.Close()
	}
	c.items = slices.DeleteFunc(c.items, matches)
}
