package dojo

// This file runs your cases and the checker. You need not change it.

import (
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// TestKata stops at the first thing that is red, so each round opens by itself.
func TestKata(t *testing.T) {
	move(t, "Round 1 of 4: write MoveDown (table: downCases)", game2048.Down, MoveDown, downCases)

	stop(t, "Round 2 of 4: MoveDown is right! Now grade your tests (table: downCases)", kata.CheckCases(game2048.Down, downCases))

	move(t, "Round 3 of 4: write MoveRight (table: rightCases)", game2048.Right, MoveRight, rightCases)
	move(t, "Round 3 of 4: write MoveUp (table: upCases)", game2048.Up, MoveUp, upCases)
	move(t, "Round 3 of 4: write MoveLeft (table: leftCases)", game2048.Left, MoveLeft, leftCases)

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
	if answered.Load() {
		for _, c := range cases {
			yourCase(t, c.Name, func(t *testing.T) {
				t.Helper()
				if right, _, err := game2048.Move(c.Board, d); err != nil || !right.Equal(c.Want) {
					stop(t, "The mistake is in your table:", kata.CheckCases(d, cases))
				}
				got := f(game2048.Board(c.Board).Clone())
				// Strings, because testify's diff of them shows which rows differ.
				require.Equal(t, game2048.Board(c.Want).String(), game2048.Board(got).String())
			})
		}
	}
	stop(t, round, report)
}

type maxTileCase struct {
	Name        string
	Board       [][]int
	Moves, Want int
}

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
			yourCase(t, c.Name, func(t *testing.T) {
				t.Helper()
				require.Equal(t, c.Want, MaxTile(game2048.Board(c.Board).Clone(), c.Moves))
			})
		}
	}
	stop(t, round, report)
}

func yourCase(t *testing.T, name string, test func(*testing.T)) {
	t.Helper()
	passed := t.Run(name, func(t *testing.T) {
		defer func() {
			if value := recover(); value != nil {
				t.Fatal("your function panicked on this case:", value)
			}
		}()
		test(t)
	})
	if !passed {
		t.FailNow()
	}
}

func stop(t *testing.T, round string, report error) {
	t.Helper()
	if report != nil {
		t.Fatalf("%s\n\n%v", round, report)
	}
}
