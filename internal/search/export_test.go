package search

import (
	"context"
	"math"

	"github.com/game2048/game2048/internal/grid"
)

// A Mode replaces the settings of a search.
type Mode struct {
	AnyPath                              bool
	DeepMoves, LastRounds, Memory, Cores int
	WorkAlone                            int64
}

// DefaultMode is the one that Run uses.
func DefaultMode() Mode {
	s := defaults(true)
	return Mode{!s.shortest, s.deepMoves, s.lastRounds, s.memory, s.cores, s.workAlone}
}

// An Outcome is what Run returns, and the work that the calling goroutine did.
type Outcome struct {
	Tile int
	Path []grid.Wall
	Err  error
	Work int64
}

// Run is the function Run in mode m.
func (m Mode) Run(ctx context.Context, rows [][]int, moves int) Outcome {
	s := newSearch(ctx, rows, moves, settings{!m.AnyPath, m.LastRounds, m.DeepMoves, m.Memory, m.Cores, m.WorkAlone})
	if m.WorkAlone == 0 {
		s.watch.nextCheck = 0 // so that the other walkers come at the first move
	}
	tile, path, err := s.run()
	return Outcome{tile, path, err, s.watch.work}
}

// WinnerAmong returns the path that a round keeps if the branches report in the
// given order. Each path is one wall, with the number of its branch.
func WinnerAmong(branches ...int64) []grid.Wall {
	var r round
	r.winner.Store(math.MaxInt64)
	for _, branch := range branches {
		r.report(branch, []grid.Wall{grid.Wall(branch)})
	}
	return r.path
}
