package dojo

// This file runs your cases and the checker. You need not change it.

import (
	"cmp"
	"fmt"
	"regexp"
	"runtime/debug"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// TestKata stops at the first thing that is red, so each round opens by itself.
func TestKata(t *testing.T) {
	move(t, "Round 1 of 4: write MoveDown", game2048.Down, MoveDown, downCases)

	stop(t, "Round 2 of 4: MoveDown is right! Now complete your tests (table: downCases)", kata.CheckCases(game2048.Down, downCases))

	move(t, "Round 3 of 4: write MoveRight", game2048.Right, MoveRight, rightCases)
	move(t, "Round 3 of 4: write MoveUp", game2048.Up, MoveUp, upCases)
	move(t, "Round 3 of 4: write MoveLeft", game2048.Left, MoveLeft, leftCases)

	search(t, "Round 4 of 4: write MaxTile (table: maxTileCases)")

	fmt.Println("All four rounds are green.")
}

// move runs your cases, and shows the checker's report when they all pass.
// The checker is called first since it survives a panic or an endless loop:
// if your function gave it no board, its report says more than your cases would.
func move(t *testing.T, round string, d game2048.Direction, f func([][]int) [][]int, cases []kata.Case) {
	t.Helper()
	var answered atomic.Bool
	report := kata.CheckMove(d, func(board [][]int) [][]int {
		answered.Store(false)
		got := f(board)
		answered.Store(got != nil)
		return got
	})
	table := d.String() + "Cases"
	if answered.Load() {
		for _, c := range cases {
			yourCase(t, table+"/"+c.Name, func(t *testing.T) {
				t.Helper()
				board := game2048.Board(c.Board)
				if right, _, err := game2048.Move(board, d); err != nil || !right.Equal(c.Want) {
					stop(t, "The mistake is in your table:", kata.CheckCases(d, cases))
				}
				// Strings, because testify's diff of them shows which rows differ.
				require.Equal(t, game2048.Board(c.Want).String(), game2048.Board(f(board.Clone())).String(), "the board was\n%v", board)
			})
		}
	}
	stop(t, round+" (table: "+table+")", report)
}

type maxTileCase struct {
	Name        string
	Board       [][]int
	Moves, Want int
}

// search does for MaxTile what move does for a move.
func search(t *testing.T, round string) {
	t.Helper()
	var answered atomic.Bool
	report := kata.CheckMaxTile(func(board [][]int, moves int) int {
		answered.Store(false)
		got := MaxTile(board, moves)
		answered.Store(true)
		return got
	})
	if answered.Load() {
		for _, c := range maxTileCases {
			yourCase(t, "maxTileCases/"+c.Name, func(t *testing.T) {
				t.Helper()
				board := game2048.Board(c.Board)
				right, err := game2048.Search(t.Context(), board, c.Moves)
				if err == nil && right.Tile != c.Want {
					err = fmt.Errorf("its Want is %d, but the answer is %d", c.Want, right.Tile)
				}
				stop(t, "The mistake is in your table:", err)
				require.Equal(t, c.Want, MaxTile(board.Clone(), c.Moves), "moves: %d, and the board was\n%v", c.Moves, board)
			})
		}
	}
	stop(t, round, report)
}

// yourCase runs one case as a subtest, and ends the run if it is red.
func yourCase(t *testing.T, name string, test func(*testing.T)) {
	t.Helper()
	passed := t.Run(name, func(t *testing.T) {
		defer func() {
			if value := recover(); value != nil {
				where := regexp.MustCompile(`game\.go:\d+`).Find(debug.Stack())
				t.Fatalf("Your function panicked at %s: %v", cmp.Or(string(where), "some point"), value)
			}
		}()
		test(t)
	})
	if !passed {
		t.FailNow()
	}
}

func stop(t *testing.T, title string, report error) {
	t.Helper()
	if report != nil {
		t.Fatalf("%s\n\n%v", title, report)
	}
}
