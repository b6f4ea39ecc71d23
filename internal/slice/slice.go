// Package slice provides generic slice functions that are not in the standard slices package.
package slice

import (
	"slices"
	"unsafe"
)

// Map returns f of each item, or nil if items is nil, which is stored as SQL NULL.
func Map[From, To any](items []From, f func(From) To) []To {
	if items == nil {
		return nil
	}
	mapped := make([]To, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}

// Filter returns a copy of the items that keep accepts.
func Filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// Range returns 0, 1, ..., count-1.
func Range(count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// Make2D returns rowCount zeroed rows that are contiguous in memory. columnCount must be at least 1.
func Make2D[T any](rowCount, columnCount int) [][]T {
	return slices.Collect(slices.Chunk(make([]T, rowCount*columnCount), columnCount))
}

// DeduplicateIfFew returns the distinct items if there are at most 1,024, and otherwise items unchanged. The result always
// contains every value, and is short for a categorical column.
func DeduplicateIfFew(items []string) (distinct []string) {
	const maxDistinct = 1024
	seen := map[string]bool{}
	// Cells that were decoded from a dictionary share their memory, so a cache by address avoids hashing most of them.
	var recent [256]string
	for _, item := range items {
		address := unsafe.StringData(item)
		cached := &recent[uint64(uintptr(unsafe.Pointer(address)))*0x9E3779B97F4A7C15>>56]
		if address == unsafe.StringData(*cached) && len(item) == len(*cached) && item != "" {
			continue
		}
		if *cached = item; !seen[item] {
			if len(distinct) == maxDistinct {
				return items
			}
			seen[item], distinct = true, append(distinct, item)
		}
	}
	return distinct
}

// Count returns the number of values that satisfy predicate.
func Count[T any](values []T, predicate func(T) bool) (count int) {
	for _, v := range values {
		if predicate(v) {
			count++
		}
	}
	return count
}
