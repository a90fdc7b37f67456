package kata_test

import "testing"

// The tests have three levels of effort: -short, the default, and the tag slow.

// isSlow is set by the tag slow.
var isSlow bool

// some returns all the items, or under -short only the first.
func some[T any](items []T) []T {
	if testing.Short() {
		return items[:1]
	}
	return items
}

// few is some for wrong searches, which may take a second each. Without the tag slow, it returns at most two.
func few[T any](items []T) []T {
	if !isSlow && len(items) > 2 {
		items = items[:2]
	}
	return some(items)
}

// exhaustive marks a test that takes a search through thousands of puzzles, or past every suspect.
func exhaustive(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("exhaustive")
	}
}
