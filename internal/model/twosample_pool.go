package model

import (
	"fmt"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// PooledSides are the rows of side A followed by those of side B, in the form in which a test compares them.
type PooledSides struct {
	Rows  *dataset.Dataset // the array, and the features and categories that both sides have
	SizeA int
	Label dataset.Column // the zero value unless both sides have labels
	// MissingOnly holds the columns of which only the missing share is compared, such as dates and free text. They are not in Rows.
	MissingOnly []dataset.Column
	Schema      []SchemaDifference // the columns that one side lacks or has in another type
	Notes       []string           // about excluded and converted columns
}

// PoolSides matches the columns of a and b by name, except those in ignored, and concatenates the rows. It does not modify a or b.
// Either side may lack the label and the identifier. It returns an error if the sides have nothing to compare rows by.
func PoolSides(a, b *dataset.Dataset, ignored []string) (*PooledSides, error) {
	p, sides := &PooledSides{SizeA: a.RowCount}, [2]dataset.Dataset{*a, *b}
	excluded := map[string]bool{}
	for _, name := range ignored {
		excluded[dataset.Fold(name)] = true
	}
	isExcluded := func(c dataset.Column) bool { return excluded[dataset.Fold(c.Name)] }
	for side := range sides {
		sides[side].Columns = slices.DeleteFunc(slices.Clone(sides[side].Columns), isExcluded)
	}
	p.poolLabels(&sides)
	for _, name := range p.compareSchemas(&sides) {
		excluded[dataset.Fold(name)] = true
	}
	for side := range sides {
		sides[side].Columns = slices.DeleteFunc(sides[side].Columns, isExcluded)
	}
	rows, notes, err := dataset.Pool(&sides[SideA], &sides[SideB])
	if err != nil {
		return nil, err
	}
	p.Rows, p.Notes = rows, append(p.Notes, notes...)
	p.matchPrecisions()
	return p, nil
}

// Take returns a copy of p with only the given pooled rows, which are ascending.
func (p *PooledSides) Take(rows []int) *PooledSides {
	subset := *p
	subset.Rows = p.Rows.Take(rows)
	subset.SizeA, _ = slices.BinarySearch(rows, p.SizeA)
	subset.Label.Text = matrix.Take(p.Label.Text, 1, rows)
	subset.MissingOnly = (&dataset.Dataset{Columns: p.MissingOnly}).Take(rows).Columns
	return &subset
}

// poolLabels sets p.Label. A side without a label of its own supplies its column with the name of the other side's label.
func (p *PooledSides) poolLabels(sides *[2]dataset.Dataset) {
	var labels [2]*dataset.Column
	for side := range sides {
		labels[side] = findColumn(sides[side].Columns, func(c dataset.Column) bool { return c.Role == dataset.Label })
	}
	for _, side := range Sides {
		if other := labels[side.Other()]; labels[side] == nil && other != nil {
			if labels[side] = findColumn(sides[side].Columns, func(c dataset.Column) bool { return dataset.Fold(c.Name) == dataset.Fold(other.Name) }); labels[side] != nil {
				*labels[side] = dataset.Column{Name: other.Name, Role: dataset.Label, Text: labels[side].Cells()}
			}
		}
	}
	if labels[SideA] == nil || labels[SideB] == nil || labels[SideA].IsEmpty() || labels[SideB].IsEmpty() {
		return
	}
	cellsB, _ := dataset.CanonicalizeCells(labels[SideB].Text, labels[SideA].Text)
	p.Label = dataset.Column{Name: labels[SideA].Name, Role: dataset.Label, Text: slices.Concat(labels[SideA].Text, cellsB)}
}

func findColumn(columns []dataset.Column, matches func(dataset.Column) bool) *dataset.Column {
	if index := slices.IndexFunc(columns, matches); index >= 0 {
		return &columns[index]
	}
	return nil
}

// compareSchemas fills p.Schema and p.MissingOnly, and returns the names of their columns.
func (p *PooledSides) compareSchemas(sides *[2]dataset.Dataset) (names []string) {
	byName := [2]map[string]*dataset.Column{{}, {}}
	for side := range sides {
		for i, c := range sides[side].Columns {
			byName[side][dataset.Fold(c.Name)] = &sides[side].Columns[i]
		}
	}
	for _, side := range Sides {
		// Where only the other side is an array, its numbers stand for this side's features in order.
		isMatchedByPosition := sides[side].Array == nil && sides[side.Other()].Array != nil
		for i, c := range sides[side].Columns {
			switch counterpart := byName[side.Other()][dataset.Fold(c.Name)]; {
			case c.Role == dataset.Label || c.Role == dataset.ID:
			case counterpart == nil && (!isMatchedByPosition || c.Role != dataset.Feature):
				p.Schema = append(p.Schema, SchemaDifference{c.Name, ColumnAbsent, side.Other(), fmt.Sprintf("%s lacks the column %q.", side.Other(), c.Name)})
			case counterpart != nil && side == SideA:
				p.compareTypes(&sides[side].Columns[i], counterpart)
			}
		}
	}
	names = slice.Map(p.Schema, func(d SchemaDifference) string { return d.Column })
	return append(names, slice.Map(p.MissingOnly, func(c dataset.Column) string { return c.Name })...)
}

// compareTypes records how two columns of one name differ in type, or else converts b to the role of a.
func (p *PooledSides) compareTypes(a, b *dataset.Column) {
	isEmptyA, isEmptyB := a.IsEmpty(), b.IsEmpty()
	hasMissingText := func() bool { return slices.Contains(a.Text, "") || slices.Contains(b.Text, "") }
	switch {
	case !a.Role.AffectsDistance() && (isEmptyA != isEmptyB || !isEmptyA && b.Role == dataset.Ignored && hasMissingText()):
		p.MissingOnly = append(p.MissingOnly, dataset.Column{Name: a.Name, Role: dataset.Ignored, Text: slices.Concat(a.Cells(), b.Cells())})
	case isEmptyA || isEmptyB || !a.Role.AffectsDistance() && b.Role != dataset.Feature:
	case a.DateOrder != "" && b.Numbers == nil: // matching parses the text of a compared column as dates
		b.Role = dataset.Category
	case a.Role == dataset.Feature && computeNumericShare(*b) < 0.5:
		p.addTypeChange(a.Name, SideB)
	case computeNumericShare(*a) == 0 && computeNumericShare(*b) == 1:
		p.addTypeChange(a.Name, SideA)
	case a.Role == dataset.Feature && b.Numbers == nil:
		numbers := dataset.ParseNumbers(b.Text)
		if count := matrix.CountNaN(numbers) - slice.Count(b.Text, func(cell string) bool { return cell == "" }); count > 0 {
			p.Notes = append(p.Notes, fmt.Sprintf("In %s of B, column %q has text that is not a number, which counts as missing.", format.Plural(count, "row"), a.Name))
		}
		*b = dataset.Column{Name: b.Name, Role: dataset.Feature, Numbers: numbers}
	case a.Role == dataset.Category && b.Role == dataset.Ignored: // a small sample has too few repeats to be inferred as a category
		b.Role = dataset.Category
	}
}

func (p *PooledSides) addTypeChange(name string, textSide Side) {
	description := fmt.Sprintf("Column %q holds text in %s and numbers in %s.", name, textSide, textSide.Other())
	p.Schema = append(p.Schema, SchemaDifference{name, TypeChanged, textSide, description})
}

// computeNumericShare returns the share of numbers among the first non-missing cells of c, which is not empty. A boolean counts as
// a number.
func computeNumericShare(c dataset.Column) float64 {
	const maxSampleSize = 1000
	if c.Numbers != nil {
		return 1
	}
	var sample []string
	for _, cell := range c.Text {
		if cell != "" && len(sample) < maxSampleSize {
			sample = append(sample, cell)
		}
	}
	return float64(slice.Count(dataset.ParseNumbers(sample), func(v float64) bool { return !math.IsNaN(v) })) / float64(len(sample))
}
