package matrix

import "unsafe"

// DistinctRows is a partition of some rows into sets of bytewise equal rows.
type DistinctRows struct {
	FirstRows []int // of each set, in order of appearance
	Indexes   []int // for each partitioned row, the index of its set
}

// FindDistinctRows partitions the given rows of m.
func (m Matrix) FindDistinctRows(rows []int) DistinctRows {
	distinct, indexByKey := DistinctRows{Indexes: make([]int, len(rows))}, make(map[string]int, len(rows))
	for i, row := range rows {
		values := m.RawBytes(row, row+1)
		key := unsafe.String(unsafe.SliceData(values), len(values)) // a copy would double the matrix's memory
		index, found := indexByKey[key]
		if !found {
			index = len(distinct.FirstRows)
			indexByKey[key], distinct.FirstRows = index, append(distinct.FirstRows, row)
		}
		distinct.Indexes[i] = index
	}
	return distinct
}
