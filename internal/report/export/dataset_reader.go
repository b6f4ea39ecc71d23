package export

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// A datasetReader loads the data for a bundle's files. It must not outlive the request or command whose context it holds.
type datasetReader struct {
	ctx   context.Context
	store *repo.Store
	data  repo.Dataset
}

// mapResult returns a function that calls load and applies transform to its result.
func mapResult[In, Out any](load func() (In, error), transform func(In) (Out, error)) func() (Out, error) {
	return func() (result Out, err error) {
		value, err := load()
		if err != nil {
			return result, err
		}
		return transform(value)
	}
}

// constantLoader returns a function that returns value and no error.
func constantLoader[T any](value T) func() (T, error) { return func() (T, error) { return value, nil } }
