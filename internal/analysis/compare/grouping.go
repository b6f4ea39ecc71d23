package compare

import "slices"

// groupRunsBy returns the indexes of the runs that share each key, in order of first appearance.
func groupRunsBy[K comparable](runs []Run, key func(Run) K) [][]int {
	var groups [][]int
	for i, r := range runs {
		index := slices.IndexFunc(groups, func(g []int) bool { return key(runs[g[0]]) == key(r) })
		if index < 0 {
			index, groups = len(groups), append(groups, nil)
		}
		groups[index] = append(groups[index], i)
	}
	return groups
}

// runsDiffer reports whether key has more than one value among the runs.
func runsDiffer[K comparable](runs []Run, key func(Run) K) bool {
	return len(groupRunsBy(runs, key)) > 1
}
