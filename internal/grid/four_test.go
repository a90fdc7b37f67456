package grid_test

import (
	"fmt"
	"math"
	"slices"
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

func TestEveryOverlapOfTwoRowsIsFound(t *testing.T) {
	for _, side := range []int{4, 5} { // with the short cut, and without
		for pair := range side * side {
			first, second := pair/side, pair%side
			for shift := -side; shift <= side && first < second; shift++ {
				b, flat := grid.New(side, side), slices.Repeat([]int{2}, 3*side)
				b[first], b[second] = flat[side:][:side], flat[side+shift:][:side]
				before := grid.Copy(b)
				if err := grid.CheckRowsApart(b); shift == -side || shift == side {
					require.NoError(t, err)
				} else {
					require.ErrorContains(t, err, fmt.Sprintf("rows %d and %d share memory", first, second))
				}
				require.Equal(t, before, b)
			}
		}
	}
}
