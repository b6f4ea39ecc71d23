//go:build unix

package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestMap_StoredMatchesUnstored(t *testing.T) {
	u, file := newCLIWithDatabase(t), writePointsCSV(t, 120)
	unstored := u.mustRun("map", file, "--label", "kind", "--no-store", "--csv")
	assertEqual(t, fmt.Sprint(strings.Count(unstored, "\n")), "121")
	u.mustRun("run", file, "--label", "kind")
	assertEqual(t, u.queryCSV("SELECT count(*) FROM maps"), "0")

	assertContains(t, u.mustRun("map", "points"), "Map 1: 120 rows by t-SNE, robust scale", "110 more")
	assertEqual(t, u.mustRun("map", "points", "--csv"), unstored)
	assertEqual(t, u.mustRun("sql", "--csv", "SELECT row_index AS row, x, y FROM map_points ORDER BY 1"), unstored)
	assertContains(t, u.mustRun("map", "points", "--json", "--seed", "3", "--scale", "unit"), `{"id":2,`, `"scale":"unit","seed":3,"status":"done"`, `"rows":[0,1,2,`)
}

func TestMap_LearnedScale(t *testing.T) {
	u, file := newCLIWithDatabase(t), writePointsCSV(t, 60)
	learned := u.mustRun("map", file, "--label", "kind", "--scale", "learned", "--csv")
	assertEqual(t, u.queryCSV("SELECT scale, variant FROM maps"), `learned,"robust, from the labels, seed 0"`)
	assertEqual(t, u.mustRun("map", "points", "--scale", "learned", "--csv", "--no-store"), learned)
	if u.mustRun("map", "points", "--csv") == learned {
		t.Error("the weights make no difference to the map")
	}
}

func TestMap_UnknownScaleStoresNothing(t *testing.T) {
	u := newCLIWithDatabase(t)
	_, stderr, _ := u.tryRun("map", writePointsCSV(t, 10), "--scale", "loud")
	assertContains(t, stderr, `unknown scale "loud"`)
	assertEqual(t, u.queryCSV("SELECT count(*) FROM datasets"), "0")
}
