package ui

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// pinSeparator joins a scale and a dataset id in a form's scale field. "standard@7" means standard on dataset 7,
// and the default scale on any other.
const pinSeparator = "@"

// prefillScale rewrites the scale of a form that opens with earlier settings, so that a default scale does not follow
// the user to another dataset. datasetID is the query parameter that selects the dataset, and may be empty.
func (h *handlers) prefillScale(ctx context.Context, values url.Values, datasetID string) error {
	id, _ := strconv.ParseInt(datasetID, 10, 64) // no dataset has the id 0
	d, err := h.Store.DatasetByID(ctx, id)
	if errors.Is(err, repo.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	values.Set("scale", encodeScale(dataset.Scale(values.Get("scale")), d))
	return nil
}

// encodeScale returns the value of the scale field that gives scale on d, and on another dataset only if it was a deliberate choice.
func encodeScale(scale dataset.Scale, d repo.Dataset) string {
	switch {
	case scale == d.Summary.DefaultScale:
		return ""
	case scale == dataset.Standard && d.Summary.DefaultScale == dataset.Robust: // runs stored by earlier releases have it by default
		return string(scale) + pinSeparator + strconv.FormatInt(d.ID, 10)
	}
	return string(scale)
}

// decodeScale returns the scale that a field's value requests for a dataset, or "" for its default.
func decodeScale(value string, datasetID int64) string {
	scale, pinnedID, isPinned := strings.Cut(value, pinSeparator)
	if isPinned && pinnedID != strconv.FormatInt(datasetID, 10) {
		return ""
	}
	return scale
}

// newScaleField returns the scale field, with only the given scales as options.
func (f formState) newScaleField(scales []dataset.Scale) formField {
	field := f.Field("scale", "Scale")
	field.Options = slices.DeleteFunc(field.Options, func(o fieldOption) bool { return !slices.Contains(scales, dataset.Scale(o.Value)) })
	return field
}

// PinnedScale returns the scale in a scale field whose value applies to one dataset only, or "".
func (f formField) PinnedScale() string {
	if scale, _, isPinned := strings.Cut(f.Value, pinSeparator); isPinned {
		return scale
	}
	return ""
}
