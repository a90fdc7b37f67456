package search_test

import (
	"context"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/search"
)

// A fuse is a context that ends after it has been asked a number of times,
// so that a test can stop a search at an exact point without a clock.
type fuse struct {
	context.Context
	left  int
	onAsk func()
}

func (f *fuse) Err() error {
	if f.onAsk != nil {
		f.onAsk()
	}
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestACancelledSearchKeepsTheBestSoFar(t *testing.T) {
	b := boardtest.Random(rand.New(rand.NewPCG(1, 1)), 100, 100, 4, 1)
	for _, moves := range []int{10, 1000} { // depth first, and breadth first
		last := 0
		for _, asks := range []int{0, 1, 2, 5, 30} {
			ctx := &fuse{Context: t.Context(), left: asks}
			tile, path, err := search.Run(ctx, b, moves)
			require.ErrorIs(t, err, context.Canceled)
			assert.Equal(t, tile, replay(b, path))
			assert.GreaterOrEqual(t, tile, last)
			assert.GreaterOrEqual(t, ctx.left, -2, "the search went on after it saw the error")
			last = tile
		}
		assert.Greater(t, last, largest(b))
	}
}

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTheSearchKeepsToItsMemoryBudget(t *testing.T) {
	const budget = 2 << 20
	for _, side := range []int{12, 20} {
		b := boardtest.Random(rand.New(rand.NewPCG(2, 2)), side, side, 10, 1)
		before, peak := liveBytes(), 0
		ctx := &fuse{Context: t.Context(), left: 60, onAsk: func() { peak = max(peak, liveBytes()-before) }}
		_, _, err := search.RunWith(ctx, b, 100, 0, budget)
		require.ErrorIs(t, err, context.Canceled)
		assert.Greater(t, peak, budget/4, "the search should have filled the budget")
		assert.LessOrEqual(t, peak, budget)
	}
}
