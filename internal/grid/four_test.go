package grid_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/grid"
)

func TestCheckLooksAtEveryCellOfFourByFour(t *testing.T) {
	for r := range 4 {
		for c := range 4 {
			for _, cell := range []int{3, -2, math.MinInt} {
				b := grid.New(4, 4)
				b[r][c] = cell
				want := fmt.Sprintf("row %d, column %d: %d is not 0 or a power of two", r, c, cell)
				require.EqualError(t, grid.Check(b), want)
			}
		}
		b := grid.New(4, 4)
		b[r] = make([]int, 5)
		require.ErrorContains(t, grid.Check(b), "but row 0 has")
	}
}
