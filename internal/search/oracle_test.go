package search_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/search"
)

type Board = game2048.Board

// An answer is what all correct searches agree on.
type answer struct{ Tile, Moves int }

func largest(b Board) int { return slices.Max(slices.Concat(b...)) }

// naive returns the answers for 0 to the given moves. It prunes nothing but
// equal boards, and knows only the exported moves.
func naive(b Board, moves int) []answer {
	answers := []answer{{largest(b), 0}}
	layer, seen := []Board{b}, map[string]bool{}
	for made := 1; made <= moves; made++ {
		best, next := answers[made-1], []Board{}
		for _, from := range layer {
			for _, to := range []Board{game2048.MoveDown(from), game2048.MoveRight(from), game2048.MoveUp(from), game2048.MoveLeft(from)} {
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

func replay(b Board, path []search.Wall) int {
	for _, wall := range path {
		b, _, _ = game2048.Move(b, game2048.Direction(wall))
	}
	return largest(b)
}

// requireExact compares the search with the oracle at every depth up to moves,
// with each of its two parts alone and with both.
func requireExact(t *testing.T, b Board, moves int) {
	t.Helper()
	for k, want := range naive(b, moves) {
		for _, mode := range []struct {
			name         string
			tail, budget int
		}{
			{"depth first", 1000, 0}, {"breadth first", 0, 1 << 30}, {"both", 2, 1 << 30}, {"short of memory", 0, 2500},
		} {
			if k > 12 && mode.budget < 1<<30 {
				continue // it would not finish
			}
			tile, path, err := search.RunWith(t.Context(), b, k, mode.tail, mode.budget)
			if got := (answer{tile, len(path)}); err != nil || got != want || replay(b, path) != tile {
				require.FailNow(t, fmt.Sprintf("%s, %d moves on\n%v\ngot %+v by %v, error %v, want %+v", mode.name, k, b, got, path, err, want))
			}
		}
	}
}
