package model

import (
	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

// A MapKey holds everything that determines a map.
type MapKey struct {
	DatasetID  int64
	PooledWith int64 // a second dataset, whose rows follow the first's; or 0
	Scale      dataset.Scale
	FeatureKey string            // see Settings.FeatureKey
	SubsetKey  dataset.SubsetKey // which FeatureKey includes
	Seed       uint64
}

// MapKey returns the key of the map that the run is shown on.
func (r Run) MapKey() MapKey {
	return MapKey{DatasetID: r.DatasetID, Scale: r.Settings.Scale, FeatureKey: r.Settings.FeatureKey(), SubsetKey: r.Settings.SubsetKey}
}
