package search_test

import (
	"context"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/alone"
	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/search"
)

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// peakBytes stops a search after so many checks, and returns the most live memory
// that it had at any of 30 of them, evenly spread.
func peakBytes(t *testing.T, mode search.Mode, b Board, moves, checks int) (peak int) {
	t.Helper()
	before := liveBytes()
	ctx := &fuse{Context: t.Context(), most: checks}
	ctx.onCheck = func() {
		if ctx.checks%(checks/30) == 0 {
			peak = max(peak, liveBytes()-before)
		}
	}
	require.ErrorIs(t, mode.Run(ctx, b, moves).Err, context.Canceled)
	return peak
}

func TestTheLayerKeepsToItsMemoryBudget(t *testing.T) {
	alone.Run(t, func() {
		const budget = 2 << 20
		mode := search.Mode{LastRounds: 1, Memory: budget, Cores: 1, ScoutAfter: search.Never}
		for _, side := range []int{12, 20} {
			b := boardtest.Random(rand.New(rand.NewPCG(2, 2)), side, side, 10, 1)
			peak := peakBytes(t, mode, b, 100, 60)
			assert.Greater(t, peak, budget/4, "the search should have filled the budget")
			assert.LessOrEqual(t, peak, budget)
		}
	})
}

func TestManyCoresKeepToTheReserve(t *testing.T) {
	alone.Run(t, func() {
		b := boardtest.Random(rand.New(rand.NewPCG(2, 2)), 256, 256, 10, 1)
		noLayer := search.Mode{DeepMoves: 1000, LastRounds: 1, Cores: 64, ScoutAfter: search.Never}
		assert.LessOrEqual(t, peakBytes(t, noLayer, b, 100, 400), 16<<20)
	})
}

// With no rest, the scout widens its beam as far as it may before the second round.
func TestTheScoutKeepsToTheReserve(t *testing.T) {
	alone.Run(t, func() {
		b := boardtest.Random(rand.New(rand.NewPCG(2, 2)), 200, 200, 10, 1)
		restless := search.Mode{DeepMoves: 1000, LastRounds: 1, Cores: 1}
		peak := peakBytes(t, restless, b, 10, 600)
		assert.Greater(t, peak, 2<<20, "the beam should have grown wide")
		assert.LessOrEqual(t, peak, 16<<20)
	})
}
