package raw

import (
	"fmt"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

// IndexColumnName is the name of a first column whose header cell is empty.
const IndexColumnName = "index"

// MakeColumnNames returns width unique column names. header may be nil or have empty cells.
func MakeColumnNames(header []string, width int) []string {
	names, taken := make([]string, width), nameCounter{}
	for i := range names {
		name := fmt.Sprintf("column%d", i+1)
		if i < len(header) && header[i] != "" {
			name = strings.Join(strings.Fields(header[i]), " ")
		} else if i == 0 && header != nil {
			name = IndexColumnName
		}
		if i == 0 {
			name = strings.TrimPrefix(name, "# ") // numpy.savetxt writes its header as a comment
		}
		names[i] = taken.makeUnique(name)
	}
	return names
}

// nameCounter counts the uses of each case-folded name.
type nameCounter map[string]int

// makeUnique returns name, or "name_2" and so on if that is taken.
func (n nameCounter) makeUnique(name string) string {
	key := dataset.Fold(name)
	if n[key]++; n[key] == 1 {
		return name
	}
	return n.makeUnique(fmt.Sprintf("%s_%d", name, n[key]))
}
