package web

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// featureCacheTTL is how long a map's features stay in memory after their last use.
const featureCacheTTL = 2 * time.Minute

// A featureCache holds the features of the most recently queried map, because neighbour queries come in bursts.
type featureCache struct {
	sync.Mutex
	key        model.MapKey
	rows       engine.NeighbourFinder
	subsetRows []int // the dataset's index of each of rows; nil if the map is of the whole dataset
	expiry     *time.Timer
}

// FindNeighbours returns the count rows nearest to row in feature space, including rows that the map does not show.
func (s *Server) FindNeighbours(ctx context.Context, key model.MapKey, rows, row, count int) ([]engine.Neighbour, error) {
	if key.SubsetKey.Rows == "" && (row < 0 || row >= rows) {
		return nil, echo.NewHTTPError(http.StatusNotFound, fmt.Sprintf("the map has no row %d: its rows are 0 to %d", row, rows-1))
	}
	cache := &s.featureCache
	cache.Lock()
	defer cache.Unlock()
	if cache.key != key {
		cache.key, cache.rows = model.MapKey{}, engine.NeighbourFinder{}
		features, subsetRows, err := s.Service.LoadMapFeatures(ctx, key)
		if err != nil {
			return nil, err
		}
		cache.key, cache.rows, cache.subsetRows = key, engine.NewNeighbourFinder(features), subsetRows
	}
	if cache.expiry == nil {
		cache.expiry = time.AfterFunc(featureCacheTTL, cache.evict)
	}
	cache.expiry.Reset(featureCacheTTL)
	if cache.subsetRows == nil {
		return cache.rows.FindNearest(ctx, row, count)
	}
	index, found := slices.BinarySearch(cache.subsetRows, row)
	if !found {
		return nil, echo.NewHTTPError(http.StatusNotFound, fmt.Sprintf("the map has no row %d: it is outside the subset", row))
	}
	neighbours, err := cache.rows.FindNearest(ctx, index, count)
	for i := range neighbours {
		neighbours[i].Row = cache.subsetRows[neighbours[i].Row]
	}
	return neighbours, err
}

func (cache *featureCache) evict() {
	cache.Lock()
	defer cache.Unlock()
	cache.key, cache.rows = model.MapKey{}, engine.NeighbourFinder{}
}
