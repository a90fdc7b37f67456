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
	lastRounds int  // how many rounds the look at the last round stands in for
	// deepMoves is how many moves are left to the walkers on a board that branches
	// freely. Nearer the end, remembering views costs more than it saves.
	deepMoves int
	memory    int   // in bytes, for the layer and the views that it has seen
	cores     int   // the most walkers in a round
	workAlone int64 // how much work is done before other cores are worth waking
}

func defaults(shortest bool) settings {
	s := settings{
		shortest:   shortest,
		lastRounds: 6,
		deepMoves:  10,
		memory:     memoryBudget,
		// More walkers than processors gain nothing, and would wait long for their turn to stop.
		cores:     min(runtime.GOMAXPROCS(0), runtime.NumCPU()),
		workAlone: 16 * workBetweenChecks,
	}
	if shortest {
		s.lastRounds = 2 // to skip more gains nothing, as most must then run after all
	}
	return s
}

// Run returns the largest tile within the given moves and a shortest path to it.
// If ctx stops it first, it returns the largest tile that it found, some path to
// that, and ctx.Err(). The board must be valid and within the limits.
func Run(ctx context.Context, rows [][]int, moves int) (tile int, path []grid.Wall, err error) {
	return newSearch(ctx, rows, moves, defaults(true)).run()
}

// Tile is Run without the path, which saves the work of proving one the shortest.
func Tile(ctx context.Context, rows [][]int, moves int) (int, error) {
	tile, _, err := newSearch(ctx, rows, moves, defaults(false)).run()
	return tile, err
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
	path []grid.Wall // to best
}

func newSearch(ctx context.Context, rows [][]int, moves int, with settings) *search {
	s := &search{settings: with, moves: moves, watch: newWatch(ctx)}
	s.wide = wide{watch: &s.watch, layer: firstLayer(rows), budget: with.memory, advancing: moves > with.deepMoves}
	s.walker = walker{watch: &s.watch, round: &s.round}
	s.tiles = []byte(s.wide.layer[0].cells)
	return s
}

func (s *search) run() (tile int, path []grid.Wall, err error) {
	if len(s.tiles) > 0 {
		s.best = slices.Max(s.tiles)
	}
	if s.best == 0 || !s.mayImprove() {
		return value(s.best), nil, s.watch.err
	}
	s.walker.levels = make([]level, min(s.moves, s.deepMoves)) // at once, as most searches are short

	allowed := 1 // fewer moves cannot make a tile larger than best
	for ; allowed <= s.moves-s.lastRounds && s.mayImprove(); allowed++ {
		s.try(s.best+1, allowed)
		s.advanceLayer(allowed)
	}
	// The look at the last round. Each doubling takes at least one more move.
	for ; allowed <= s.moves && s.mayImprove() && s.try(s.best+1, s.moves); allowed++ {
		if s.shortest {
			allowed = s.shortenPath(allowed)
		}
	}
	return value(s.best), s.path, s.watch.err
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
