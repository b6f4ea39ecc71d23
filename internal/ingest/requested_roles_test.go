package ingest_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestRead_DateFeatureSetsOrderOfNewData(t *testing.T) {
	training, _ := readWithNotices(t, "day,x\n25/04/2024,1\nNA,2\n01/01/1970,3\n", ingest.Options{Roles: roles{"day": dataset.Feature}})
	if actual := fmt.Sprintf("%.0f", training.Columns[0].Numbers); actual != "[1714003200 NaN 0]" {
		t.Errorf("got Unix times %s", actual)
	}
	ambiguous, _ := readWithNotices(t, "day,x\n03/04/2024,1\n04/03/2024,2\n", ingest.Options{Training: training})
	matched, err := training.Match(ambiguous)
	if err != nil || !slices.Equal(matched.Columns[0].Cells(), []string{"2024-04-03", "2024-03-04"}) {
		t.Errorf("got %+v and error %v, expected the day first", matched, err)
	}
}

func TestRead_RequestedCategoryMayExceedLevelLimit(t *testing.T) {
	text := "code,x\n"
	for row := range 3000 {
		text += fmt.Sprintf("c%d,%d\n", row/2, row%7)
	}
	d, _ := readWithNotices(t, text, ingest.Options{Roles: roles{"code": dataset.Category}})
	if count := d.Summarize().Columns[0].LevelCount; count != dataset.MaxFrequentLevels+1 {
		t.Errorf("got %d levels, expected %d and the pooled one", count, dataset.MaxFrequentLevels)
	}
}
