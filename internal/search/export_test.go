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
	WorkAlone, ScoutAfter, ScoutRest     int64
}

// Never is more work than any search does.
const Never = math.MaxInt64

// DefaultMode is the one that Run uses for so many moves.
func DefaultMode(moves int) Mode {
	s := defaults(moves, true)
	return Mode{!s.shortest, s.deepMoves, s.lastRounds, s.memory, s.cores, s.workAlone, s.scoutAfter, s.scoutRest}
}

// An Outcome is what Run returns, and what the search did for it.
type Outcome struct {
	Tile int
	Path []grid.Wall
	Err  error

	Work      int64 // on the calling goroutine
	ScoutWork int64 // the part of that which the scout did
	Walkers   int   // in the last round
}

// Run is the function Run in mode m.
func (m Mode) Run(ctx context.Context, rows [][]int, moves int) Outcome {
	s := newSearch(ctx, rows, moves, settings{
		!m.AnyPath, m.LastRounds, m.DeepMoves, m.Memory, m.Cores, m.WorkAlone, m.ScoutAfter, m.ScoutRest,
	})
	if m.WorkAlone == 0 {
		s.watch.nextCheck = 0 // so that the other walkers come at the first move
	}
	tile, path, err := s.run()
	scoutWork := (s.scoutDue - s.scoutAfter) / (1 + s.scoutRest)
	return Outcome{tile, path, err, s.watch.work, scoutWork, 1 + len(s.round.others)}
}

// BeamWidths returns the width of each beam that the scout sends, if nothing else runs.
func BeamWidths(ctx context.Context, rows [][]int, moves int) (widths []int) {
	scout := &newSearch(ctx, rows, moves, defaults(moves, false)).scout
	for scout.canGoOn() {
		widths = append(widths, scout.width)
		scout.run()
	}
	return widths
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
