package ingest_test

import (
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestRead_MatchesWithOrWithoutTrainingOption(t *testing.T) {
	t.Parallel()
	const table = "size,zone,member,flag,kind\n1,01,true,0,1\n2,02,false,1,2\n3,01,true,1,1\n4,02,true,0,2\n"
	trainingOptions := ingest.Options{Label: "kind", Roles: roles{"zone": "category"}}
	for name, c := range map[string]struct{ file, same string }{
		"in another order, with more":         {"extra,Kind,flag,member,zone,SIZE\n7,2.0,1,TRUE,2,5\n7,1,0,false,1,6\n", "5,02,true,1,2\n6,01,false,0,1\n"},
		"one row":                             {"size,zone,member,flag,kind\n5,01,false,1,2\n", "5,01,false,1,2\n"},
		"booleans as numbers and the reverse": {"size,zone,member,flag,kind\n5,01,0,True,2\n6,01,1,False,2\n", "5,01,false,1,2\n6,01,true,0,2\n"},
		"empty columns":                       {"size,zone,member,flag,kind\n,,true,1,2\nNA,,true,0,1\n", ",,true,1,2\n,,true,0,1\n"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			training := mustRead(t, table, trainingOptions)
			combined := mustRead(t, table+c.same, trainingOptions)
			expected, err := training.Match(combined.Take([]int{4, 5}[:combined.RowCount-4]))
			if err != nil {
				t.Fatal(err)
			}
			for _, opts := range []ingest.Options{{}, {Training: training}} {
				actual, err := training.Match(mustRead(t, c.file, opts))
				if err != nil {
					t.Fatal(err)
				}
				if formatDataset(actual.Dataset) != formatDataset(expected.Dataset) {
					t.Errorf("like the training data: %t\ngot      %s\nexpected %s", opts.Training != nil, formatDataset(actual.Dataset), formatDataset(expected.Dataset))
				}
			}
		})
	}
}

func TestRead_ValidatesOnlyTrainingColumns(t *testing.T) {
	t.Parallel()
	training := mustRead(t, "a,b\n1,2\n3,4\n", ingest.Options{})
	withTraining := ingest.Options{Training: training}
	if _, err := training.Match(mustRead(t, "a,b,c\n1,2,3\n4,5,inf\n7,8,oops\n", withTraining)); err != nil {
		t.Errorf("an extra column: %v", err)
	}
	if _, err := training.Match(mustRead(t, "c,d\n1,2\n", withTraining)); err == nil || !strings.Contains(err.Error(), `"a", "b"`) {
		t.Errorf("missing columns: %v", err)
	}
	assertErrors(t, []readCase{{"a word", "a,b\n1,2\n3,x\n", withTraining, `line 3, column "b" has "x"`}})
}

func TestRead_LibsvmAlignsToTraining(t *testing.T) {
	t.Parallel()
	fromOne := ingest.Options{Training: mustRead(t, "1 1:1 2:2 3:3\n2 1:4 2:5 3:6\n", ingest.Options{})}
	fromZero := ingest.Options{Training: mustRead(t, "1 0:1 2:2 4:3\n"+strings.Repeat("2 2:5 4:6\n", 9), ingest.Options{})}
	for _, c := range []readCase{
		{"narrower", "1 1:7 2:8\n", fromOne, "[7 8 0]"},
		{"wider", "1 1:7 2:1 3:8 9:9\n", fromOne, "[7 1 8]"},
		{"from 0 without showing it", "1 2:7 4:8\n", fromZero, "[0 0 7 0 8]"},
	} {
		if actual := formatDataset(mustRead(t, c.file, c.opts)); !strings.Contains(actual, c.expected) {
			t.Errorf("%s: got %s, expected %s", c.name, actual, c.expected)
		}
	}
}
