package search_test

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/grid"
	"github.com/game2048/game2048/internal/search"
)

// ceiling returns the largest power of two within the sum of the tiles.
func ceiling(b Board) int {
	sum := 0
	for _, tile := range slices.Concat(b...) {
		sum += tile
	}
	return 1 << bits.Len(uint(sum)) >> 1
}

// The rounds alone would finish none of these. The fuse limits the work.
func TestTheScoutEndsALongSearchAtTheCeiling(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	for _, moves := range []int{100, 1000} {
		mode := search.DefaultMode(moves)
		mode.AnyPath, mode.Cores = true, 1
		for _, f := range []family{uniform(12, 10, 1), uniform(20, 10, 1), uniform(20, 3, 0.5), halving} {
			b := f(r)
			got := mode.Run(&fuse{Context: t.Context(), most: 200}, b, moves)
			require.NoError(t, got.Err)
			assert.Equal(t, ceiling(b), got.Tile)
			assert.Equal(t, got.Tile, replay(b, got.Path))
			assert.LessOrEqual(t, len(got.Path), moves)
		}
	}
}

func TestAStoppedSearchBeatsKeysPressedInACircle(t *testing.T) {
	b := grid.New(20, 20)
	for r, row := range b {
		for c := range row {
			row[c] = 2 << ((r*r + 3*c*c + r*c + r) % 7)
		}
	}
	circle := slices.Repeat([]grid.Wall{grid.Down, grid.Right, grid.Up, grid.Left}, 25)

	for _, moves := range []int{40, 100} {
		tile, path, err := search.Run(&fuse{Context: t.Context(), most: 15}, b, moves)
		require.ErrorIs(t, err, context.Canceled)
		assert.GreaterOrEqual(t, tile, replay(b, circle[:moves]))
		assert.Equal(t, tile, replay(b, path))
		assert.LessOrEqual(t, len(path), moves)
	}
}

// On some of these boards the ceiling cannot be reached, and on others the first
// beams may miss it. Either way the rounds must have the last word.
func TestTheScoutRulesNothingOut(t *testing.T) {
	const moves = 16
	r := rand.New(rand.NewPCG(13, 14))
	belowCeiling, atCeiling := 0, 0
	for belowCeiling < sweep(20) || atCeiling < sweep(20) {
		b := boardtest.Random(r, 3, 3+r.IntN(2), 6, 0.9)
		want := naive(b, moves)[moves]
		if want.Tile < ceiling(b) {
			belowCeiling++
		} else {
			atCeiling++
		}

		anyPath := modes["scout, any path"].Run(t.Context(), b, moves)
		require.NoError(t, anyPath.Err)
		require.Equal(t, want.Tile, anyPath.Tile, "on\n%v", Board(b))
		require.Equal(t, want.Tile, replay(b, anyPath.Path), "on\n%v", Board(b))

		shortest := modes["scout"].Run(t.Context(), b, moves)
		require.Equal(t, want, answer{shortest.Tile, len(shortest.Path)}, "on\n%v", Board(b))
		require.Equal(t, modes["wide"].Run(t.Context(), b, moves).Path, shortest.Path, "the scout changed the path")
	}
}

// Then all the narrow beams that miss a tile cost less than the one that finds it.
func TestEachBeamIsTwiceAsWideAsTheLast(t *testing.T) {
	stuck := Board{{2, 4}, {4, 2}} // No beam makes the ceiling of 8, so all are sent.
	widths := search.BeamWidths(t.Context(), stuck, 100)
	assert.Equal(t, []int{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048}, widths)
}

func TestTheScoutTakesLittleOfASearchThatTheRoundsFinish(t *testing.T) {
	r := rand.New(rand.NewPCG(15, 16))
	for _, moves := range []int{5, 10, 13} {
		mode := search.DefaultMode(moves)
		mode.Cores = 1
		got := mode.Run(t.Context(), uniform(20, 10, 1)(r), moves)
		assert.LessOrEqual(t, got.ScoutWork, got.Work/20, "%d moves", moves)
	}
}
