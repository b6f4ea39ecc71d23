package report

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// ComparisonPath returns the URL of the page that compares the given runs.
func ComparisonPath(ids []int64) string {
	return BuildURLWithParam("/compare", "runs", JoinIDs(ids))
}

// JoinIDs formats ids as a comma-separated list.
func JoinIDs(ids []int64) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(ids), "[]"), " ", ",")
}

// CollectRunIDs returns the id of each run.
func CollectRunIDs(runs []model.Run) []int64 {
	return slice.Map(runs, func(r model.Run) int64 { return r.ID })
}

// BuildURLWithParam returns path with one query parameter.
func BuildURLWithParam(path, name, value string) string {
	return BuildURL(path, url.Values{name: {value}})
}

// BuildURL returns path with the non-empty values as its query. Commas are not escaped, for readability.
func BuildURL(path string, values url.Values) string {
	nonEmpty := url.Values{}
	for name := range values {
		if values.Get(name) != "" {
			nonEmpty[name] = values[name]
		}
	}
	return strings.TrimSuffix(path+"?"+strings.ReplaceAll(nonEmpty.Encode(), "%2C", ","), "?")
}

// DatasetPath returns the URL path of a dataset's page.
func DatasetPath(id int64) string { return fmt.Sprintf("/datasets/%d", id) }

// RunPath returns the URL path of a run's page.
func RunPath(id int64) string { return fmt.Sprintf("/runs/%d", id) }

// MembersPath returns the URL path of the page that lists a prototype's members.
func MembersPath(runID int64, prototypeRow int) string {
	return fmt.Sprintf("%s/prototypes/%d", RunPath(runID), prototypeRow)
}

// TwoSamplePath returns the URL path of a two-sample test's page.
func TwoSamplePath(id int64) string { return fmt.Sprintf("/two-samples/%d", id) }
