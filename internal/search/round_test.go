package search_test

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/grid"
	"github.com/game2048/game2048/internal/search"
)

func TestThePathIsTheSameOnAnyNumberOfCores(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for i := range sweep(60) {
		side := 5 + i%12
		b := boardtest.Random(r, side, side, 3+i%6, 0.5+r.Float64())
		for _, name := range []string{"deep", "wide", "wide, then deep", "scout"} {
			mode := modes[name]
			moves := 6 // the layer of a large board grows fast
			if name == "deep" {
				moves = 8
			}
			want := mode.Run(t.Context(), b, moves)
			for _, mode.Cores = range []int{2, 5, 64} {
				got := mode.Run(t.Context(), b, moves)
				require.NoError(t, got.Err)
				require.Equal(t, want.Path, got.Path, "%s, %d cores on\n%v", name, mode.Cores, Board(b))
			}
		}
	}
}

func TestTheEarliestBranchWinsWhoeverReportsFirst(t *testing.T) {
	assert.Equal(t, []grid.Wall{1}, search.WinnerAmong(2, 1, 3))
}

// A blink is a context that seems over to one check alone: the third, which the second walker makes.
type blink struct {
	context.Context
	checks atomic.Int64
}

func (b *blink) Err() error {
	if b.checks.Add(1) == 3 {
		return context.Canceled
	}
	return nil
}

// Its branch was not searched to the end, even if the first walker's all were.
func TestAStopThatOnlyAnotherWalkerSawIsReported(t *testing.T) {
	mode := withCores(2)
	mode.WorkAlone = 0
	require.ErrorIs(t, mode.Run(&blink{Context: t.Context()}, Board{{2, 2}}, 1).Err, context.Canceled)
}

func TestOnlyALongSearchWakesOtherCores(t *testing.T) {
	b := decoy(3)(rand.New(rand.NewPCG(1, 2)))
	assert.Equal(t, 1, withCores(4).Run(t.Context(), b, 8).Walkers)
	assert.Equal(t, 4, withCores(4).Run(t.Context(), b, 11).Walkers)
}
