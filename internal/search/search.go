package search

import (
	"context"
	"runtime"
	"slices"

	"github.com/game2048/game2048/internal/grid"
)

// settings are what a search is to find and may use. Tests change them, so that
// small boards reach the code that otherwise only large searches do.
type settings struct {
	shortest   bool // the path must be a shortest one
	lastRounds int  // how many rounds the look at the last round replaces
	// deepMoves is how many moves are left to the walkers on a board whose layer keeps
	// growing. Nearer the end, remembering views costs more than it saves.
	deepMoves int
	memory    int   // in bytes, for the layer and the views that it has seen
	cores     int   // the most walkers in a round
	workAlone int64 // how much work is done before other cores are started

	scoutAfter int64 // how much work is done before the scout first runs
	scoutRest  int64 // after a beam, the rounds do this many times its work
}

func defaults(moves int, shortest bool) settings {
	s := settings{
		shortest:   shortest,
		lastRounds: 6,
		deepMoves:  10,
		memory:     memoryBudget,
		// More walkers than processors gain nothing, and would wait long for their turn to stop.
		cores:     min(runtime.GOMAXPROCS(0), runtime.NumCPU()),
		workAlone: 16 * workBetweenChecks,

		scoutAfter: 2 * workBetweenChecks,
		// The more moves, the less likely the rounds are to finish without the scout.
		// This is 45 for 15 moves, 4 for 50, and 1 from 100 on.
		scoutRest: int64(1 + 10_000/(1+moves*moves)),
	}
	if shortest {
		s.lastRounds = 2 // skipping more gains nothing, since most skipped rounds must still run
	}
	return s
}

// Run returns the largest tile within the given moves and a shortest path to it.
// If ctx stops it first, it returns the largest tile that it found, some path to
// that, and ctx.Err(). The board must be valid and within the limits.
func Run(ctx context.Context, rows [][]int, moves int) (tile int, path []grid.Wall, err error) {
	return newSearch(ctx, rows, moves, defaults(moves, true)).run()
}

// Tile is Run without the path, which saves the work of proving one the shortest.
func Tile(ctx context.Context, rows [][]int, moves int) (int, error) {
	tile, _, err := newSearch(ctx, rows, moves, defaults(moves, false)).run()
	return tile, err
}

// A search is the state of one call of Run or Tile.
type search struct {
	settings
	moves   int
	cells   int  // of the board's first view
	ceiling byte // the largest tile that the count bound allows
	watch   watch

	wide   wide
	walker walker // the first of each round, on the calling goroutine
	round  round

	scout    scout
	scoutDue int64 // the work at which it runs next

	best byte
	path []grid.Wall // to best
}

func newSearch(ctx context.Context, rows [][]int, moves int, with settings) *search {
	layer := firstLayer(rows)
	tiles := []byte(layer[0].cells)
	s := &search{settings: with, moves: moves, cells: len(tiles), watch: newWatch(ctx), scoutDue: with.scoutAfter}
	if len(tiles) > 0 {
		s.best = slices.Max(tiles)
		s.ceiling = ceiling(tiles, s.best, moves)
	}
	s.wide = wide{watch: &s.watch, layer: layer, budget: with.memory, advancing: moves > with.deepMoves}
	s.walker = walker{watch: &s.watch, round: &s.round}
	s.scout = scout{watch: &s.watch, start: layer, moves: moves, ceiling: s.ceiling, width: 1, best: s.best}
	return s
}

func (s *search) run() (tile int, path []grid.Wall, err error) {
	if !s.mayImprove() {
		return value(s.best), nil, s.watch.err
	}
	s.walker.levels = make([]level, min(s.moves, s.deepMoves)) // at once, as most searches are short

	allowed := 1 // fewer moves cannot make a tile larger than best
	for ; allowed <= s.moves-s.lastRounds && s.mayImprove(); allowed++ {
		s.try(s.best+1, allowed)
		s.sendScout()
		s.advanceLayer(allowed)
	}
	// The look at the last round. Each doubling takes at least one more move.
	for ; allowed <= s.moves && s.mayImprove() && s.try(s.best+1, s.moves); allowed++ {
		if s.shortest {
			allowed = s.shortenPath(allowed)
		}
	}
	s.takeScoutsTile() // which can be the larger only if the search was stopped
	return value(s.best), s.path, s.watch.err
}

// sendScout runs the scout until it has done its share of the work.
func (s *search) sendScout() {
	for s.watch.work >= s.scoutDue && s.mayImprove() && s.scout.canGoOn() {
		before := s.watch.work
		s.scout.run()
		cost := s.watch.work - before
		s.scoutDue += cost + s.scoutRest*cost
	}
	// The rounds must still make the scout's tile themselves if a shortest path is wanted.
	if !s.shortest {
		s.takeScoutsTile()
	}
}

func (s *search) takeScoutsTile() {
	if s.scout.best > s.best {
		s.best, s.path = s.scout.best, s.scout.path
	}
}

// shortenPath runs the rounds that the look skipped, from the given one on, until
// one makes best. It returns the moves which that round allowed.
func (s *search) shortenPath(allowed int) int {
	for allowed < s.moves && s.watch.err == nil && !s.try(s.best, allowed) {
		allowed++
	}
	return allowed
}

// mayImprove reports whether a round for a larger tile is worth running.
func (s *search) mayImprove() bool {
	return s.watch.err == nil && len(s.wide.layer) > 0 && s.best < s.ceiling
}

// advanceLayer advances the layer by one move after a round, for as long as that saves work.
func (s *search) advanceLayer(allowed int) {
	if w := &s.wide; w.advancing && s.mayImprove() {
		before := len(w.layer)
		fitted := w.advance()
		branchesFreely := len(w.layer) >= 2*before
		w.advancing = fitted && (s.moves-allowed > s.deepMoves || !branchesFreely)
	}
}

// try runs one round. If that makes the goal, it keeps the result and returns true.
func (s *search) try(goal byte, allowed int) bool {
	moves := allowed - s.wide.made
	s.round = round{goal: goal, layer: s.wide.layer, moves: moves, workAlone: s.workAlone}
	path := s.round.run(&s.walker, s.walkersThatFit(moves))
	if path != nil {
		s.best, s.path = goal, path
	}
	return path != nil
}

// walkersThatFit returns the number of cores, or fewer if the board is so large
// that their walkers would need more memory than the layer leaves.
func (s *search) walkersThatFit(moves int) int {
	spare := max(s.memory-s.wide.used, 0) + reserve
	return min(s.cores, 1+spare/((moves+1)*levelBytes(s.cells)))
}
