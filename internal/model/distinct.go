package model

// A DistinctPrototype is a prototype together with its duplicates. Its Weight is their total.
type DistinctPrototype struct {
	Prototype
	Index     int // in selection order, from 0
	CopyCount int // including the prototype itself
}

// DistinctPrototypes merges identical prototypes for display. A method selects copies to give a frequent row more weight.
func DistinctPrototypes(prototypes []Prototype) []DistinctPrototype {
	var distinct []DistinctPrototype
	indexByRow := map[int]int{}
	for i, p := range prototypes {
		if p.DuplicateOf == nil {
			indexByRow[p.Row] = len(distinct)
			distinct = append(distinct, DistinctPrototype{p, i, 1})
		}
	}
	for _, p := range prototypes {
		if p.DuplicateOf != nil {
			original := &distinct[indexByRow[*p.DuplicateOf]]
			original.CopyCount++
			original.Weight += p.Weight
		}
	}
	return distinct
}
