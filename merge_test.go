package game2048_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/game2048/game2048"
)

// Columns are written top cell first, so tiles fall to the right.
func TestMergeColumn(t *testing.T) {
	const huge = math.MaxInt/4 + 1
	tests := []struct {
		name         string
		column, want []int
		score        int
	}{
		// The kata's four columns, from left to right.
		{"a tile falls", []int{0, 0, 2, 0}, []int{0, 0, 0, 2}, 0},
		{"the lowest pair merges", []int{0, 2, 2, 2}, []int{0, 0, 2, 4}, 4},
		{"a new tile does not merge with an old one above it", []int{8, 0, 4, 4}, []int{0, 0, 8, 8}, 8},
		{"two pairs merge at once", []int{2, 2, 2, 2}, []int{0, 0, 4, 4}, 8},

		// Wrong code passes those four. Each of these rules some of it out.
		{"equal tiles merge across a gap", []int{2, 0, 0, 2}, []int{0, 0, 0, 4}, 4},
		{"no merge through another tile", []int{0, 2, 4, 2}, []int{0, 2, 4, 2}, 0},
		{"a new tile does not merge with an old one below it", []int{4, 4, 0, 8}, []int{0, 0, 8, 8}, 8},
		{"a merge leaves no gap", []int{8, 4, 2, 2}, []int{0, 8, 4, 4}, 4},
		{"large tiles merge too", []int{65536, 65536, 128, 128}, []int{0, 0, 131072, 256}, 131328},

		// The edges of what is valid.
		{"an empty column stays empty", []int{0, 0, 0, 0}, []int{0, 0, 0, 0}, 0},
		{"one cell is a column", []int{2}, []int{2}, 0},
		{"the smallest tile is 1", []int{1, 1}, []int{0, 2}, 2},
		{"the largest tile fills an int", []int{huge, huge}, []int{0, 2 * huge}, 2 * huge},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			got, score := game2048.MergeColumn(tt.column)

			assert.Equal(t, tt.want, got)
			assert.Equal(t, tt.score, score, "score")
		})
	}
}

func TestMergeColumnLeavesItsArgumentAlone(t *testing.T) {
	column := []int{2, 2}

	merged, _ := game2048.MergeColumn(column)
	merged[0] = 64

	assert.Equal(t, []int{2, 2}, column)
}

func TestMergeColumnPanicsOnAnInvalidColumn(t *testing.T) {
	assert.PanicsWithError(t, "invalid board: row 1, column 0: 3 is not 0 or a power of two",
		func() { game2048.MergeColumn([]int{2, 3}) })
	assert.PanicsWithError(t, "invalid board: it is empty: a board needs at least one cell",
		func() { game2048.MergeColumn(nil) })
}
