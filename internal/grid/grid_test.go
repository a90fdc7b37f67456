package grid_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/game2048/game2048/internal/grid"
)

// The quick check counts the bits of the tiles, of the height and of the width.
func TestCheckRefusesASumThatOverflowsInAnyShape(t *testing.T) {
	const quarter = math.MaxInt/4 + 1
	for _, b := range [][][]int{
		{{quarter}, {quarter}, {quarter}, {quarter}},
		{{quarter, quarter, quarter, quarter}},
	} {
		assert.ErrorContains(t, grid.Check(b), "past the largest int")
	}
}

func TestDraw(t *testing.T) {
	assert.Equal(t, "|  2 |   | 1024 |\n| 16 |   |      |", grid.Draw([][]int{{2, 0, 1024}, {16, 0, 0}}))
	assert.Equal(t, "| -3 |\n|\n|  2 | 5 |", grid.Draw([][]int{{-3}, nil, {2, 5}}), "an invalid board")
	assert.Empty(t, grid.Draw(nil))
}
