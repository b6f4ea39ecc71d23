package model

// MaxMapRows is the maximum number of rows that a map projects. A larger dataset is sampled, and selected rows are added to the sample.
const MaxMapRows = 100_000

// A Projection is a method of embedding rows in two dimensions.
type Projection string

// A map uses PCA until its t-SNE has finished.
const (
	PCA  Projection = "pca"
	TSNE Projection = "t-sne"
)

// A MapLayout holds the coordinates of rows on a map, in arbitrary units.
type MapLayout struct {
	Projection Projection
	Rows       []int // ascending
	X, Y       []float32
}
