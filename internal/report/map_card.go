package report

import (
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
)

// A mapCard is the map section of a page. The page does not wait for the map: map.js requests it after loading.
type mapCard struct {
	Query             string // the URL query that identifies the runs or the two-sample test
	Description       string
	Figure            *figure.Figure // replaces the canvas in an offline report
	UnavailableReason string         // why an offline report has no Figure
}

func newRunsMapCard(runs ...model.Run) mapCard {
	if len(runs) > 1 {
		return mapCard{Query: "runs=" + JoinIDs(CollectRunIDs(runs)), Description: "Each run’s prototypes are stars, its criticisms crosses and its uncovered groups diamonds, in its own colour. Where runs agree, their markers overlap."}
	}
	return mapCard{Query: "runs=" + JoinIDs(CollectRunIDs(runs)), Description: "Similar rows lie near each other. Stars are prototypes, crosses are criticisms, and diamonds are uncovered groups."}
}

func newTwoSampleMapCard(t repo.TwoSample) mapCard {
	return mapCard{Query: fmt.Sprint("test=", t.ID), Description: "Both samples together. They differ where a region has only one colour; the witness is red where A has more rows, and blue where B has."}
}
