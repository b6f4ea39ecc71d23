package ingest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestReadPredictions_Formats(t *testing.T) {
	t.Parallel()
	const (
		words   = "id,x,y\na,1,No\nb,2,Yes\nc,3,No\n"
		numbers = "id,x,y\na,1,1\nb,2,2\nc,3,10\n"
	)
	for name, c := range map[string]struct{ data, file, expected string }{
		"classes in any case":       {words, "no\nYES\nyes\n", "classes [{No 0 false} {Yes 0 false} {Yes 0 true}]"},
		"as savetxt writes":         {numbers, "1.000e+00\n3.0\n3\n", "classes [{1 0 false} {3 0 true} {3 0 true}]"},
		"with a header and gaps":    {words, "prediction\nNo\nNA\nNo\n", "classes [{No 0 false} { 0 false} {No 0 false}]"},
		"clusters":                  {words, "0\n1\n2\n", "classes [{0 0 false} {1 0 false} {2 0 false}]"},
		"one probability":           {words, "0.25\n0.75\n1\n", "probabilities [{No 0.75 false} {Yes 0.75 false} {Yes 1 true}]"},
		"named probabilities":       {words, "p_yes,p_no\n0.1,0.9\n0.6,0.4\n0.7,0.3\n", "probabilities [{No 0.9 false} {Yes 0.6 false} {Yes 0.7 true}]"},
		"in the classes' order":     {numbers, "0.5,0.2,0.3\n0.1,0.1,0.8\n0.2,0.1,0.7\n", "probabilities [{1 0.5 false} {10 0.8 true} {10 0.7 false}]"},
		"under pandas' names":       {numbers, ",0,1,2\n0,0.5,0.2,0.3\n1,0.1,0.8,0.1\n2,0.2,0.1,0.7\n", "probabilities [{1 0.5 false} {2 0.8 false} {10 0.7 false}]"},
		"joined by id":              {words, "id,y,y_pred\nc,No,Yes\na,No,No\nb,Yes,Yes\n", "classes [{No 0 false} {Yes 0 false} {Yes 0 true}]"},
		"amounts":                   {numbers, "id;pred\na;1,5\nb;2\nc;-0,25\n", "numbers [{1.5 0 false} {2 0 false} {-0.25 0 false}]"},
		"money":                     {numbers, "id,pred\na,\"$1,200.50\"\nb,$900\nc,\n", "numbers [{1200.5 0 false} {900 0 false} { 0 false}]"},
		"an ambiguous decimal mark": {numbers, "\"1,200\"\n900\n\"2,500\"\n", "for decimals or for thousands"},
		"too few":                   {words, "No\nNo\n", "2 values, but the data has 3 rows"},
		"too many in a table":       {words, "0.1,0.9\n0.1,0.9\n0.1,0.9\n0.1,0.9\n0.1,0.9\n", "5 rows, but the data has 3"},
		"logits":                    {words, "1.5,-2\n0.5,3\n1.5,2\n", "must be the probability of each class"},
		"several models":            {words, "tree,forest\nNo,No\nNo,Yes\nYes,No\n", `several columns, "tree", "forest"`},
		"a non-numeric cell":        {words, "0.5\ninf\n0.25\n", `row 1 has "inf"`},
		"only ids":                  {words, "id\na\nb\nc\n", "only the rows' ids"},
		"all missing":               {words, "NA\nNA\nNA\n", "all missing"},
	} {
		p, err := ingest.ReadPredictions(t.Context(), *newSource(c.file), mustRead(t, c.data, ingest.Options{Label: "y"}), ingest.Options{})
		actual := fmt.Sprint(err)
		if err == nil {
			actual = fmt.Sprint(p.Kind, " ", p.Outputs)
		}
		if !strings.Contains(actual, c.expected) {
			t.Errorf("%s: got %s, expected %s", name, actual, c.expected)
		}
	}
}

func TestReadPredictions_RowOrder(t *testing.T) {
	t.Parallel()
	buildFile := func(header, format string) string {
		for i := range 60 {
			header += fmt.Sprintf(format, i, 59-i)
		}
		return header
	}
	sample := ingest.Sampling{Rows: 9}
	plain, indexed := buildFile("x,y\n", "0.5,1%[1]d\n"), buildFile(",x,y\n", "%[1]d,0.5,1%[1]d\n")
	for name, c := range map[string]struct {
		data, file string
		opts       ingest.Options
	}{
		"a sample":               {plain, buildFile("pred\n", "1%[1]d\n"), ingest.Options{Sampling: sample}},
		"a sample with an index": {indexed, buildFile(",pred\n", "%[1]d,1%[1]d\n"), ingest.Options{Sampling: sample}},
		"a sample without one":   {plain, buildFile(",pred\n", "%[1]d,1%[1]d\n"), ingest.Options{Sampling: sample}},
		"joined by the index":    {indexed, buildFile(",pred\n", "%[2]d,1%[2]d\n"), ingest.Options{Sampling: sample, ID: "index"}},
		"a stale index":          {indexed, buildFile(",pred\n", "%[2]d,1%[1]d\n"), ingest.Options{Ignore: []string{"index"}}},
	} {
		c.opts.Label = "y"
		d := mustRead(t, c.data, c.opts)
		if p, err := ingest.ReadPredictions(t.Context(), *newSource(c.file), d, c.opts); err != nil || !slices.Equal(p.Cells(), d.Labels()) {
			t.Errorf("%s: got %q and %v, expected %q", name, p.Cells(), err, d.Labels())
		}
	}
}

func TestRead_NormalizesPredictionColumn(t *testing.T) {
	t.Parallel()
	const data = "x,guess\n1,\"1,200\"\n2,900.5\n"
	training := mustRead(t, data, ingest.Options{PredictionColumn: "guess"})
	for _, d := range []*dataset.Dataset{training, mustRead(t, data, ingest.Options{Training: training})} {
		if p, err := d.PredictionsInColumn("guess"); err != nil || !slices.Equal(p.Cells(), []string{"1200", "900.5"}) {
			t.Errorf("got %q and %v", p.Cells(), err)
		}
	}
	if _, err := mustRead(t, data, ingest.Options{Ignore: []string{"guess"}}).PredictionsInColumn("guess"); err == nil {
		t.Error("expected an error for numbers with an ambiguous comma")
	}
}

func TestRead_ManyClassPredictionsAreNotNumeric(t *testing.T) {
	t.Parallel()
	data := "x,y,class,amount\n"
	for row := range 60 {
		data += fmt.Sprintf("0.5,%d,%d,%d\n", 100+row, 100+row+row%2, 160-row)
	}
	d := mustRead(t, data, ingest.Options{Label: "y"})
	for column, expected := range map[string]dataset.OutputKind{"class": dataset.ClassOutputs, "amount": dataset.NumberOutputs, "y": dataset.NumberOutputs} {
		if p, err := d.PredictionsInColumn(column); err != nil || p.Kind != expected {
			t.Errorf("%s: got %v and %v, expected %s", column, p, err, expected)
		}
	}
}

func TestRead_LabelsFileOverridesTrainingLabel(t *testing.T) {
	t.Parallel()
	const data = "x,y\n1,a\n2,b\n"
	d := mustRead(t, data, ingest.Options{Training: mustRead(t, data, ingest.Options{Label: "y"}), Labels: newSource("b\na\n")})
	if !slices.Equal(d.Labels(), []string{"b", "a"}) {
		t.Errorf("got %q", d.Labels())
	}
}
