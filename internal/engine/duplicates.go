package engine

import (
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// markDuplicates sets DuplicateOf. Prototypes with equal features have the same nearest prototype: the lowest row among them.
// Where rows are compared only within their class, duplicates need the same label too.
func markDuplicates(r *model.RunResult, scope model.Scope) {
	type key struct {
		nearest int32
		label   string
	}
	keyOf := func(p model.Prototype) key {
		if scope == model.Global {
			return key{nearest: r.RowScores.Nearest[p.Row]}
		}
		return key{r.RowScores.Nearest[p.Row], dataset.Fold(p.Label)}
	}
	lowest := map[key]int{}
	for _, p := range r.Prototypes {
		if row, found := lowest[keyOf(p)]; !found || p.Row < row {
			lowest[keyOf(p)] = p.Row
		}
	}
	for i, p := range r.Prototypes {
		if row := lowest[keyOf(p)]; row != p.Row {
			r.Prototypes[i].DuplicateOf = &row
		}
	}
}
