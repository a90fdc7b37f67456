package search_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/grid"
	"github.com/game2048/game2048/internal/search"
)

type Board = game2048.Board

// An answer is what all correct searches agree on.
type answer struct{ Tile, Moves int }

func largest(b Board) int { return slices.Max(slices.Concat(b...)) }

var plainMoves = []func(Board) Board{game2048.MoveDown, game2048.MoveRight, game2048.MoveUp, game2048.MoveLeft}

// naive returns the answers for 0 to the given moves. It prunes nothing but
// equal boards, and knows only the exported moves.
func naive(b Board, moves int) []answer {
	answers := []answer{{largest(b), 0}}
	layer, seen := []Board{b}, map[string]bool{}
	for made := 1; made <= moves; made++ {
		best, next := answers[made-1], []Board{}
		for _, from := range layer {
			for _, move := range plainMoves {
				to := move(from)
				if key := to.String(); !seen[key] {
					seen[key], next = true, append(next, to)
					if tile := largest(to); tile > best.Tile {
						best = answer{tile, made}
					}
				}
			}
		}
		answers, layer = append(answers, best), next
	}
	return answers
}

func replay(b Board, path []grid.Wall) int {
	for _, wall := range path {
		b, _, _ = game2048.Move(b, game2048.Direction(wall))
	}
	return largest(b)
}

// modes make small boards go through each part of the search.
var modes = map[string]search.Mode{
	"deep":            {DeepMoves: 1000, LastRounds: 2, Cores: 1, ScoutAfter: search.Never},
	"any path":        {AnyPath: true, DeepMoves: 1000, LastRounds: 6, Cores: 1, ScoutAfter: search.Never},
	"wide":            {LastRounds: 1, Memory: 1 << 30, Cores: 1, ScoutAfter: search.Never},
	"wide, then deep": {DeepMoves: 2, LastRounds: 2, Memory: 1 << 30, Cores: 1, ScoutAfter: search.Never},
	"short of memory": {LastRounds: 2, Memory: 2500, Cores: 1, ScoutAfter: search.Never},
	"scout":           {LastRounds: 1, Memory: 1 << 30, Cores: 1, ScoutRest: 1},
	"scout, any path": {AnyPath: true, DeepMoves: 2, LastRounds: 2, Memory: 1 << 30, Cores: 1, ScoutRest: 1},
}

// requireExact compares the search in every mode with the oracle, for each number of moves up to the given one.
func requireExact(t *testing.T, b Board, moves int) {
	t.Helper()
	for k, want := range naive(b, moves) {
		for name, mode := range modes {
			if k > 12 && mode.Memory < 1<<30 {
				continue // it would not finish
			}
			got := mode.Run(t.Context(), b, k)
			fits := len(got.Path) == want.Moves || mode.AnyPath && len(got.Path) <= k
			if got.Err != nil || got.Tile != want.Tile || !fits || replay(b, got.Path) != got.Tile {
				require.FailNow(t, fmt.Sprintf("%s, %d moves on\n%v\ngot %+v, want %+v", name, k, b, got, want))
			}
		}
	}
}
