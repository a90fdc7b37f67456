package kata_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// fiveMoves wraps a program that always makes five moves, as the godoc of CheckMaxTile allows.
func fiveMoves(search searcher) searcher {
	return func(b Board, moves int) int {
		if moves == 5 {
			return search(b, 5)
		}
		return game2048.MaxTile(b, moves)
	}
}

// oneBoard tries all four directions, and goes on from the first board that ranks best.
func oneBoard(worth rank, order ...Direction) searcher {
	return func(b Board, moves int) int {
		for range moves {
			b = moved(b, slices.MaxFunc(order, func(d, e Direction) int {
				return worth(moved(b, d), score(b, d)) - worth(moved(b, e), score(b, e))
			}))
		}
		return largest(b)
	}
}

// byOneCell moves each tile one cell at most.
func byOneCell(b Board) Board {
	for r := len(b) - 2; r >= 0; r-- {
		for c, tile := range b[r] {
			if b[r+1][c] == 0 || b[r+1][c] == tile {
				b[r][c], b[r+1][c] = 0, b[r+1][c]+tile
			}
		}
	}
	return b
}

// mergesATileOnceAGame never clears the mark on a tile that has merged. The mark is the lowest bit.
func mergesATileOnceAGame(b Board, moves int) int {
	down := columns(func(l []int) []int {
		l = slices.DeleteFunc(l, func(cell int) bool { return cell == 0 })
		for i := 0; i+1 < len(l); i++ {
			if l[i] == l[i+1] && l[i]%2 == 0 {
				l = slices.Replace(l, i, i+2, 2*l[i]+1)
			}
		}
		return l
	})
	best := largest(b) &^ 1
	for i := 0; i < 4 && moves > 0; i++ {
		best = max(best, mergesATileOnceAGame(down(b.Clone()), moves-1))
		turned := b.Clone() // Rotate takes no marks.
		for r, row := range b {
			for c, cell := range row {
				turned[c][len(b)-1-r] = cell
			}
		}
		b = turned
	}
	return best
}

func overMove(down mover) searcher {
	return everySequence(func(b Board, d Direction) Board { return toward(d, down)(b) })
}

// withoutAtMove leaves out one direction at one move, counted from 0, as one of five nested loops may.
func withoutAtMove(leftOut Direction, at int) searcher {
	var try func(b Board, made, moves int) int
	try = func(b Board, made, moves int) int {
		best := largest(b)
		for _, d := range directions {
			if made < moves && (made != at || d != leftOut) {
				best = max(best, try(moved(b, d), made+1, moves))
			}
		}
		return best
	}
	return func(b Board, moves int) int { return try(b, 0, moves) }
}

func atMost(limit int, search searcher) searcher {
	return func(b Board, moves int) int { return search(b, min(moves, limit)) }
}

// toldTo returns what CheckMaxTile says of a search.
func toldTo(t *testing.T, search searcher) string {
	t.Helper()
	err := kata.CheckMaxTile(search)
	require.Error(t, err)
	auditSearch(t, err.Error(), search)
	return unwrapped(err.Error())
}

// The dojo has the same diagnoses, so one search of each kind is enough for it.
func TestTheDojoBlamesARuleOnlyOnEvidenceToo(t *testing.T) {
	kata.SkipAnyBoard(t)
	for want, search := range map[string]searcher{
		"your answer is too small":     overMove(byOneCell),
		"every direction counts board": turning(0, 0, 1, 2),
	} {
		d := finished()
		d.MaxTile, d.Hint = func(b [][]int, moves int) int { return search(b, moves) }, true
		assert.Contains(t, unwrapped(next(t, d)), want)
	}
}

func TestASearchIsNotBlamedForARuleThatItKeeps(t *testing.T) {
	t.Parallel()
	for i, search := range some([]searcher{
		oneBoard(byTile, 0, 2, 3, 1), oneBoard(byScore, 3, 1, 2, 0), oneBoard(byFreeCells, 0, 1, 2, 3),
		oneBoard(byTileThenScore, 2, 0, 3, 1), keepsTheBest(2), keepsTheBest(4),
		overMove(byOneCell), mergesATileOnceAGame,
		fiveMoves(oneBoard(byScore, 0, 1, 2, 3)), fiveMoves(overMove(byOneCell)), fiveMoves(keepsTheBest(3)),
		fiveMoves(overMove(columns(style{onePair: true}.column))),
	}) {
		text := toldTo(t, search)
		for _, step := range wrongSearches[2:15] {
			assert.NotContains(t, text, step.rule, "search %d", i)
		}
		assert.Regexp(t, `your answer is too small.*your own moves.*only the best one\?|a move breaks`, text, i)
	}
}

func TestASearchThatLeavesSomethingOutIsToldSo(t *testing.T) {
	t.Parallel()
	downOnly := only(func(_ Board, _, d Direction) bool { return d == game2048.Down })
	for rule, searches := range map[string][]searcher{
		"one move may follow another": {atMost(1, downOnly), fiveMoves(atMost(1, game2048.MaxTile))},
		"every direction counts": {
			only(func(_ Board, last, next Direction) bool { return last < 0 || next == last }),
			turning(0, 0, 1, 2), turning(1, 1, 2, 3), turning(2, 0, -1, -2), turning(3, 0, 1),
			fiveMoves(never(0)), fiveMoves(never(1)), fiveMoves(never(2)), fiveMoves(never(3)),
			fiveMoves(turning(3, 0, 1, 2)), fiveMoves(withoutAtMove(game2048.Left, 2)), atMost(4, downOnly),
		},
		"the last move counts too": {atMost(3, game2048.MaxTile), fiveMoves(atMost(4, game2048.MaxTile))},
		"a direction may be repeated": {
			fiveMoves(only(func(_ Board, last, next Direction) bool { return next != last })),
		},
	} {
		for i, search := range some(searches) {
			text := toldTo(t, search)
			assert.Contains(t, text, fmt.Sprintf(": %s board |", rule), "search %d", i)
			assert.Contains(t, text, fmt.Sprintf("{Name: %q", rule), "search %d", i)
		}
	}
}

func TestATileThatIsOnTheBoardNeedsNoWay(t *testing.T) {
	err := kata.CheckMaxTile(func(b Board, moves int) int {
		if moves == 1 && b.CanMove() {
			return 0
		}
		return game2048.MaxTile(b, moves)
	})
	assertSays(t, err, "step 5 of 19 fails: your answer is too small")
	assertSays(t, err, "Hint: The answer may be on the board already")
}

// A rule that is not the step's may be one whose own step has passed.
func TestARuleOfAnotherStepIsNamedWithTheNumberOfMoves(t *testing.T) {
	noMoveForFour := func(b Board, moves int) int { // as with "code < 4^moves", where ^ is XOR
		if moves == 4 {
			return largest(b)
		}
		return game2048.MaxTile(b, moves)
	}
	err := kata.CheckMaxTile(noMoveForFour)
	assertSays(t, err, "step 9 of 19 fails, perhaps because with 4 moves, your search breaks the rule: "+
		"at least one move is tried")
	auditSearch(t, err.Error(), noMoveForFour)
}
