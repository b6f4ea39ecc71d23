package ingest_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func withFeatures(file string, ignore ...string) ingest.Options {
	return ingest.Options{Features: newSource(file), Ignore: ignore}
}

func withLabels(file string, ignore ...string) ingest.Options {
	return ingest.Options{Labels: newSource(file), Ignore: ignore}
}

func TestRead_JoinsFilesByKey(t *testing.T) {
	t.Parallel()
	const (
		users     = "id,a\nu,1\nv,2\n"
		joined    = "float64[1][0.5 2] id:id[u|v] a:ignored[1|2]"
		displayed = "float64[1][0.5 2] file:id[cat/1.png|dog/1.png] label:label[cat|dog]"
		shuffled  = ",y\n1,10\n0,7\n"
	)
	imageZip := encodeZip("cat/1.png", encodeGreyPNG(8, 10), "dog/1.png", encodeGreyPNG(8, 20))
	reversed := encodeNPY("<f8", "2, 1", encodeLittleEndian(2, 0.5))
	assertDatasets(t, []readCase{
		{"id", users, withFeatures("id,e\nv,2\nu,0.5\n"), joined},
		{"a missing feature", users, ingest.Options{Features: newSource("e0,e1\n1,inf\n2,3\n"), Missing: []string{"inf"}}, "float64[2][1 NaN 2 3] id:id[u|v] a:ignored[1|2]"},
		{"more rows", users, withFeatures("id,e\nv,2\nw,3\nu,0.5\n"), joined},
		{"another name", users, withFeatures("doc,e\nv,2\nu,0.5\n"), joined},
		{"lists", users, withFeatures("{\"id\":\"v\",\"e\":[2]}\n{\"id\":\"u\",\"e\":[0.5]}"), joined},
		{"an archive's ids", users, withFeatures(encodeNPZ("e", reversed, "ids", encodeNPY("|S1", "2,", "vu"))), joined},
		{"shared text", "t,a\nu,1\nv,2\n", withFeatures("t,e\nv,2\nu,0.5\n"), "float64[1][0.5 2] t:ignored[u|v] a:ignored[1|2]"},
		{"other ids, ignored", users, withFeatures("id,e\np,0.5\nq,2\n", "id"), "float64[1][0.5 2] id:ignored[u|v] a:ignored[1|2]"},
		{"an archive's paths", imageZip, withFeatures(encodeNPZ("e", reversed, "paths", encodeNPY("|S9", "2,", "dog/1.pngcat/1.png"))), displayed},
		{"no extensions", imageZip, withFeatures("image,e\npets/dog/1,2\npets/cat/1,0.5\n"), displayed},
		{"labels by id", users, withLabels("id,a_id\nv,010\nu,010\n"), "id:id[u|v] a[1 2] label:label[010|010]"},
		{"one of several", users, withLabels("id,p,q\nv,b,c\nu,a,c\n", "q"), "id:id[u|v] a[1 2] q:ignored[c|c] label:label[a|b]"},
		{"labels without a header", users, withLabels("v,b\nu,a\n"), "id:id[u|v] a[1 2] label:label[a|b]"},
		{"a selected index", twoRows, ingest.Options{Labels: newSource(shuffled), ID: "index"}, twoRowsDataset + " index:id[0|1] label:label[7|10]"},
		{"an ignored index", twoRows, withLabels(shuffled, "index"), twoRowsDataset + " index:ignored[1|0] label:label[10|7]"},
		{"labels below comments", users, withLabels("# Exported today\n# By hand\nid,kind\nv,b\nu,a\n"), "id:id[u|v] a[1 2] label:label[a|b]"},
		{"the index of a split", twoRows, withLabels(",y\n9,7\n0,10\n"), twoLabelledRows},
	})
	assertErrors(t, []readCase{
		{"other ids", users, withFeatures("id,e\nu,0.5\nq,2\n"), `column "id" has no row for "v"`},
		{"ids for labels", users, withLabels("id\nu\nv\n"), "only the rows' ids"},
		{"empty labels", users, withLabels("id,kind\nu,\nv,\n"), "all missing"},
		{"an infinite feature", users, withFeatures("id,e\nv,inf\nu,2\n"), `features in data: line 2, column "e" is infinite`},
		{"repeated ids", users, withFeatures("id,e\nv,0.5\nv,2\n"), `column "id" has duplicates`},
		{"other directories", imageZip, withFeatures("path,e\nDogs/1.png,2\nCats/1.png,0.5\n"), `no row for "cat/1.png"`},
		{"a shuffled index", twoRows, withLabels(shuffled), `pass --id "index" to join by it, or pass --ignore "index"`},
		{"the data's shuffled index", ",a\n1,1\n0,2\n", withFeatures(",e\n0,0.5\n1,2\n"), `--id "index"`},
	})
	if d := mustRead(t, imageZip, withLabels("file,kind\ndog/1.png,b\ncat/1.png,a\n")); strings.Join(d.Labels(), "") != "ab" {
		t.Errorf("the images are labelled %v", d.Labels())
	}
}

func TestRead_ExtraColumnsInFeaturesFile(t *testing.T) {
	t.Parallel()
	const data, file, read = "t\nu\nv\n", "e0,e1,stars\n1.5,2,7\n3,4,10\n", twoRowsDataset + " t:ignored[u|v] stars"
	assertDatasets(t, []readCase{
		{"ignored", data, withFeatures(file, "stars"), read + ":ignored[7|10]"},
		{"the label", data, ingest.Options{Features: newSource(file), Label: "stars"}, read + ":label[7|10]"},
		{"a feature", data, ingest.Options{Features: newSource(file), Roles: roles{"stars": "feature"}}, read + "[7 10]"},
	})
	assertErrors(t, []readCase{
		{"outside a series", data, withFeatures(file), `column "stars" may not be a feature`},
		{"named as a label", data, withFeatures("size,target\n1,0\n2,1\n"), `--label "target"`},
		{"in neither file", data, withFeatures(twoRows, "stars"), `no column "stars"`},
	})
}

func TestRead_RowWithoutEmbeddingIsKeptAsMissing(t *testing.T) {
	t.Parallel()
	type record struct {
		Embedding []float32 `parquet:"embedding,list"`
	}
	for name, file := range map[string]string{
		"array":      encodeNPY("<f8", "3, 2", encodeLittleEndian(math.NaN(), math.NaN(), 1.0, 2.0, math.NaN(), math.NaN())),
		"JSON Lines": "{}\n{\"a\":[1,2]}\n{\"a\":[null,NaN]}",
		"CSV":        "name,embedding\nx,\ny,\"[1, 2]\"\nz,[]\n",
		"Parquet":    encodeParquet(record{}, record{[]float32{1, 2}}, record{}),
	} {
		d, err := ingest.Read(t.Context(), *newSource(file), ingest.Options{})
		if err != nil {
			t.Fatal(name, err)
		}
		if actual := dataset.NonEmptyRows(d.Completeness(dataset.None)); d.RowCount != 3 || !slices.Equal(actual, []int{1}) {
			t.Errorf("%s: rows %v of %d have values, expected only row 1 of 3", name, actual, d.RowCount)
		}
	}
}

func TestRead_ListColumns(t *testing.T) {
	t.Parallel()
	const listsJSON, read = "{\"members\":[1.5,2],\"n\":7}\n{\"members\":[3,4],\"n\":10}", twoRowsDataset + " n:ignored[7|10]"
	assertDatasets(t, []readCase{
		{"selected", listsJSON, ingest.Options{Array: "members"}, read},
		{"ignored", listsJSON, ingest.Options{Ignore: []string{"members"}}, "members:ignored[[1.5,2]|[3,4]] n[7 10]"},
		{name: "in a CSV", file: "n,embedding\n7,\"[1.5, 2]\"\n10,\"[3, 4]\"\n", expected: read},
		{name: "as NumPy prints them", file: "n,embedding\n7,[ 1.5  2. ]\n10,\"[3.e+00\n 4.e+00]\"\n", expected: read},
		{name: "text in brackets", file: "n,t\n7,[1] a [b]\n10,[2] c [d]\n", expected: "n[7 10] t:ignored[[1] a [b]|[2] c [d]]"},
	})
	assertErrors(t, []readCase{
		{name: "short, beside numbers", file: listsJSON, expected: `--array "members"`},
		{name: "short, beside a category", file: "c,at\na,[1 2]\na,[3 4]\nb,[5 6]\n", expected: `--ignore "at"`},
	})
	var notices string
	long := `{"n":1,"clip":[0` + strings.Repeat(",1", 31) + "]}"
	if mustRead(t, long, ingest.Options{Notify: func(sentence string) { notices += sentence }}); !strings.Contains(notices, `column "clip"`) {
		t.Errorf("the column was not named, in %q", notices)
	}
}
