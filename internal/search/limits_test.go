package search_test

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/search"
)

// A fuse is a context that ends after it has been checked a number of times,
// so that a test can stop a search at an exact point without a clock.
type fuse struct {
	context.Context
	onCheck func()

	checking     sync.Mutex
	checks, most int
}

func (f *fuse) Err() error {
	f.checking.Lock()
	defer f.checking.Unlock()
	if f.onCheck != nil {
		f.onCheck()
	}
	if f.checks++; f.checks > f.most {
		return context.Canceled
	}
	return nil
}

// withCores returns the mode of the judge's 10 moves, on so many cores.
func withCores(cores int) search.Mode {
	mode := search.DefaultMode(10)
	mode.Cores = cores
	return mode
}

func TestAStoppedSearchKeepsTheBestSoFar(t *testing.T) {
	b := boardtest.Random(rand.New(rand.NewPCG(1, 1)), 100, 100, 4, 1)
	for _, cores := range []int{1, 8} {
		for _, moves := range []int{10, 1000} { // deep alone, and wide too
			best := 0
			for _, checks := range []int{0, 1, 2, 5, 60} {
				ctx := &fuse{Context: t.Context(), most: checks}
				got := withCores(cores).Run(ctx, b, moves)
				require.ErrorIs(t, got.Err, context.Canceled)
				assert.Equal(t, got.Tile, replay(b, got.Path))
				assert.GreaterOrEqual(t, got.Tile, best)
				assert.LessOrEqual(t, ctx.checks, checks+cores, "a walker went on after it saw the error")
				best = got.Tile
			}
			assert.Greater(t, best, largest(b))
		}
	}
}

// The last work of this search is a round that fails to find a shorter path.
func TestALateStopKeepsWhatTheLookAtTheLastRoundFound(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for tried := 0; tried < sweep(3); {
		b, unlimited := uniform(20, 10, 1)(r), &fuse{Context: t.Context(), most: math.MaxInt}
		want := withCores(1).Run(unlimited, b, 10)
		if len(want.Path) < 10 || unlimited.checks < 3 {
			continue
		}
		tried++

		got := withCores(1).Run(&fuse{Context: t.Context(), most: unlimited.checks - 1}, b, 10)
		require.ErrorIs(t, got.Err, context.Canceled)
		assert.Equal(t, want.Tile, got.Tile)
		assert.Equal(t, want.Tile, replay(b, got.Path))

		got = withCores(1).Run(&fuse{Context: t.Context(), most: unlimited.checks}, b, 10)
		assert.Equal(t, want, got, "the context ended after the last check")
	}
}

func TestOnlyAContextThatWasOverBeforeStopsAShortSearch(t *testing.T) {
	for _, b := range []Board{{{0}}, {{2}}, {{2, 2}}} {
		for moves := range 2 {
			_, _, err := search.Run(&fuse{Context: t.Context(), most: 0}, b, moves)
			require.ErrorIs(t, err, context.Canceled)
			_, _, err = search.Run(&fuse{Context: t.Context(), most: 1}, b, moves)
			require.NoError(t, err)
		}
	}
}
