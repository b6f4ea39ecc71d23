package format

import "fmt"

// Truncate returns the first 200 characters of text, followed by an ellipsis if text is longer.
func Truncate(text string) string {
	if prefix := fmt.Sprintf("%.200s", text); len(prefix) < len(text) {
		return prefix + "…"
	}
	return text
}
