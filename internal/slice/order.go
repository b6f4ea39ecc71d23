package slice

import "slices"

// Median returns the middle value, or the mean of the middle two, or 0 if there are none. It reorders values.
func Median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	middle := len(values) / 2
	if upper := Select(values, middle); len(values)%2 == 1 {
		return upper
	}
	return (slices.Max(values[:middle]) + values[middle]) / 2
}

// Select returns the value that sorting would put at index, by quickselect in linear expected time.
// It reorders values so that none before index is larger and none after it is smaller.
func Select(values []float64, index int) float64 {
	for low, high := 0, len(values)-1; low < high; {
		pivot, i, j := values[index], low, high
		for i <= j {
			for values[i] < pivot {
				i++
			}
			for values[j] > pivot {
				j--
			}
			if i <= j {
				values[i], values[j] = values[j], values[i]
				i, j = i+1, j-1
			}
		}
		if j < index {
			low = i
		}
		if index < i {
			high = j
		}
	}
	return values[index]
}
