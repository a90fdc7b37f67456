package search

import (
	"context"
	"runtime"
	"slices"
)

// settings are what a search may use. Tests change them, so that small boards
// reach the code that otherwise only large searches do.
type settings struct {
	// deepMoves is how many moves are left to the walkers on a board that branches
	// freely. Nearer the end, remembering views costs more than it saves.
	deepMoves  int
	lastRounds int   // how many rounds the look at the last round stands in for
	memory     int   // in bytes, for the layer and the views that it has seen
	cores      int   // the most walkers in a round
	workAlone  int64 // how much work is done before other cores are worth waking
}

func defaults() settings {
	// More walkers than processors gain nothing, and would wait long for their turn to stop.
	cores := min(runtime.GOMAXPROCS(0), runtime.NumCPU())
	return settings{
		deepMoves:  10,
		lastRounds: 4,
		memory:     memoryBudget,
		cores:      cores,
		workAlone:  16 * workBetweenChecks,
	}
}

// Run returns the largest tile within the given moves and a shortest path to it.
// If ctx stops it first, it returns the largest tile that it found, some path to
// that, and ctx.Err(). The board must be valid and within the limits.
func Run(ctx context.Context, rows [][]int, moves int) (tile int, path []Wall, err error) {
	s := newSearch(ctx, rows, moves, defaults())
	s.findTile()
	s.shortenPath()
	return value(s.best), s.path, s.watch.err
}

// Tile is Run without the path, which saves the work of proving one the shortest.
func Tile(ctx context.Context, rows [][]int, moves int) (int, error) {
	s := newSearch(ctx, rows, moves, defaults())
	s.findTile()
	return value(s.best), s.watch.err
}

// A search is the state of one call of Run or Tile.
type search struct {
	settings
	moves int
	tiles []byte // of the board
	watch watch

	wide   wide
	walker walker // the first of each round, on the calling goroutine
	round  round

	best byte
	path []Wall // to best
	// If the look at the last round found best, no path to it has fewer moves than this. Otherwise 0.
	fewest int
}

func newSearch(ctx context.Context, rows [][]int, moves int, with settings) *search {
	s := &search{settings: with, moves: moves, watch: newWatch(ctx)}
	s.wide = wide{watch: &s.watch, layer: firstLayer(rows), budget: with.memory, advancing: moves > with.deepMoves}
	s.walker = walker{watch: &s.watch, round: &s.round}
	s.tiles = []byte(s.wide.layer[0].cells)
	return s
}

// findTile sets best to the largest tile.
func (s *search) findTile() {
	if len(s.tiles) == 0 {
		return
	}
	s.best = slices.Max(s.tiles)

	allowed := 1
	for ; allowed <= s.moves-s.lastRounds && s.mayImprove(); allowed++ {
		s.try(s.best+1, allowed)
		s.advanceLayer(allowed)
	}

	// The look at the last round. Each doubling takes at least one more move.
	for ; s.mayImprove() && s.try(s.best+1, s.moves); allowed++ {
		s.fewest = allowed
	}
}

// shortenPath runs the rounds that the look skipped, for the best tile alone.
func (s *search) shortenPath() {
	if s.fewest == 0 {
		return
	}
	for allowed := s.fewest; allowed < s.moves && s.watch.err == nil; allowed++ {
		if s.try(s.best, allowed) {
			return
		}
	}
}

// mayImprove reports whether a round for a larger tile is worth running.
func (s *search) mayImprove() bool {
	return s.watch.err == nil && len(s.wide.layer) > 0 && addsUpTo(s.tiles, s.best+1, s.moves)
}

// advanceLayer lets the layer follow the round that allowed so many moves, for as long as that pays.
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
// that their walkers would outgrow the memory that the layer leaves.
func (s *search) walkersThatFit(moves int) int {
	spare := max(s.memory-s.wide.used, 0) + walkersReserve
	return min(s.cores, 1+spare/((moves+1)*levelBytes(len(s.tiles))))
}
