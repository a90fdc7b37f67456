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

// fiveMoves wraps a program that always makes five moves, as the Example of CheckMaxTile does.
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

const commonCauses = `not reset.*a sequence that is left out.*a greedy choice.*A wrong move may be the cause`

// toldTo returns what CheckMaxTile says of a search.
func toldTo(t *testing.T, search searcher) string {
	t.Helper()
	err := kata.CheckMaxTile(watched(t, search))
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
	for i, search := range few([]searcher{
		oneBoard(byTile, 0, 2, 3, 1), fiveMoves(oneBoard(byScore, 0, 1, 2, 3)),
		oneBoard(byScore, 3, 1, 2, 0), oneBoard(byFreeCells, 0, 1, 2, 3),
		oneBoard(byTileThenScore, 2, 0, 3, 1), keepsTheBest(2), keepsTheBest(4),
		overMove(byOneCell), mergesATileOnceAGame,
		fiveMoves(overMove(byOneCell)), fiveMoves(keepsTheBest(3)),
		fiveMoves(overMove(columns(style{onePair: true}.column))),
	}) {
		text := toldTo(t, search)
		for _, step := range wrongSearches[2:15] {
			assert.NotContains(t, text, step.rule, "search %d", i)
		}
		assert.Regexp(t, `your answer is too small.*`+commonCauses+`|a move breaks`, text, i)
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
		for i, search := range few(searches) {
			text := toldTo(t, search)
			assert.Contains(t, text, fmt.Sprintf(": %s board |", rule), "search %d", i)
			assert.Contains(t, text, fmt.Sprintf("{Name: %q", rule), "search %d", i)
		}
	}
}

// onlyOn is a right search, except that it gives one answer on the boards that isWrong picks.
func onlyOn(isWrong func(b Board, moves int) bool, answer int) searcher {
	return func(b Board, moves int) int {
		if isWrong(b, moves) {
			return answer
		}
		return game2048.MaxTile(b, moves)
	}
}

func TestAnAnswerBelowATileOnTheBoardIsSaidFirst(t *testing.T) {
	t.Parallel()
	const below = " fails: your answer is below a tile on the board"
	for headline, search := range map[string]searcher{
		"step 1 of 19: with no move":  func(Board, int) int { return 0 },
		"step 2 of 19: a stuck board": fiveMoves(atTheEnd),
		"step 5 of 19" + below:        onlyOn(func(b Board, moves int) bool { return moves == 1 && b.CanMove() }, 0),
		"step 16 of 19" + below:       onlyOn(func(b Board, _ int) bool { return len(b) == 1 }, 0),
		"step 17 of 19" + below:       onlyOn(func(b Board, _ int) bool { return len(b) == 3 && tiles(b) == 9 }, 2),
		"step 18 of 19" + below:       onlyOn(func(b Board, _ int) bool { return len(b) == 2 && tiles(b) == 4 }, 0),

		"step 16 of 19 fails, perhaps because an answer is not a power of two": onlyOn(
			func(b Board, _ int) bool { return len(b) == 1 }, -1),
	} {
		want := "^" + headline + `.* Hint: -?\d is below the \d+ that is already on the board\.`
		assert.Regexp(t, want, toldTo(t, search))
	}

	c := kata.MaxTileCase{Board: [][]int{{2, 2}, {0, 8}}, Moves: 1, Want: 8}
	assertSays(t, c.Check(func([][]int, int) int { return 4 }), "Hint: 4 is below the 8 that is already on the board.")
}

func TestAnAnswerBelowTheBoardIsShownThoughTheStepFoundOneThatIsOnlyTooSmall(t *testing.T) {
	exhaustive(t)
	search := func(b Board, moves int) int {
		switch {
		case moves == 1 && tiles(b) == 12:
			return 0
		case moves == 1 && tiles(b) < 12 && tiles(b) > 6: // Taking tiles off must not end here.
			return largest(b)
		}
		return keepsTheBest(10)(b, moves)
	}
	assert.Contains(t, toldTo(t, search), "step 15 of 19 fails: your answer is below a tile on the board")
}

// playsOn makes every sequence of five moves on one board of its own, as a program with a global board does.
func playsOn(order ...Direction) searcher {
	return func(b Board, _ int) int {
		for sequence := range 4 * 4 * 4 * 4 * 4 {
			for move := range 5 {
				b = moved(b, order[sequence>>(2*move)%4])
			}
		}
		return largest(b)
	}
}

func TestAFiveMoveProgramThatNeverCopiesItsBoardIsToldSo(t *testing.T) {
	t.Parallel()
	programs := []searcher{playsOn(2, 1, 0, 3), shallow(0, 2, 3, 1), sharing(true, 3, 1, 2, 0)}
	for _, order := range everyOrder() {
		programs = append(programs, sharing(false, order...))
	}
	for i, program := range few(programs) {
		err := kata.CheckMaxTile(fiveMoves(program))
		require.Error(t, err)
		assert.Regexp(t, `^step \d+ of 19 fails, perhaps because branches share the same board\n`, err.Error(), i)
		assertSays(t, err, `{Name: "each branch starts from the same board"`)
		auditSearch(t, err.Error(), fiveMoves(program))
	}
}

func TestASearchThatCopiesItsBoardOnlyAtTheStartIsToldSo(t *testing.T) {
	t.Parallel()
	search := func(b Board, moves int) int { return sharing(false, directions...)(b.Clone(), moves) }
	assert.Contains(t, toldTo(t, search), "step 5 of 19 fails, perhaps because branches share the same board")
}

// Each of these makes too much of a chain too, or is as often too small.
func TestAFiveMoveProgramThatCopiesItsBoardIsNotToldToCopy(t *testing.T) {
	exhaustive(t)
	t.Parallel()
	movesUntilStuck := func(b Board) Board {
		for range b {
			b = game2048.MoveDown(b)
		}
		return b
	}
	missesTheChain := func(b Board, moves int) int {
		if len(b) > 4 {
			return 2
		}
		return oneBoard(byScore, directions...)(b, moves)
	}
	for _, c := range few([]struct {
		want    string
		program searcher
	}{
		{"a move breaks the rule: a merged tile does not merge again", overMove(movesUntilStuck)},
		{"your answer is too small", missesTheChain},
		{"your answer is too large", makesTwiceTheMoves},
	}) {
		assert.Contains(t, toldTo(t, fiveMoves(c.program)), c.want)
	}
}

func makesTwiceTheMoves(b Board, moves int) int { return game2048.MaxTile(b, 2*moves) }

func TestAWrongMoveInAFiveMoveProgramIsNamed(t *testing.T) {
	exhaustive(t)
	t.Parallel()
	assert.Contains(t, toldTo(t, fiveMoves(overMove(columns(style{fromTop: true}.column)))),
		"a move breaks the rule: the pair nearest the wall merges")
}

func TestEverySuspectIsWrongOnSomeProbe(t *testing.T) {
	exhaustive(t)
	t.Parallel()
	assert.Empty(t, kata.SuspectsThatAreAlwaysRight())
}

func TestLargeTilesAreBlamedOnlyIfSmallerOnesAreRight(t *testing.T) {
	exhaustive(t)
	t.Parallel()
	inAByte := func(b Board, moves int) int { return int(uint8(game2048.MaxTile(b, moves))) }
	assert.Regexp(t, "^step 15 of 19 fails, perhaps because large tiles go wrong.*Hint: 0 is below.*every type",
		toldTo(t, inAByte))

	notOn8x8 := unless(func(b Board) bool { return len(b) == 8 })
	assert.Contains(t, toldTo(t, notOn8x8), "step 18 of 19 fails: your answer is too small")

	notWithAn8 := unless(func(b Board) bool { return len(b) == 4 && tiles(b) == 2 && largest(b) == 8 })
	assert.Contains(t, toldTo(t, notWithAn8), "step 9 of 19 fails: your answer is too small", "8 is not large")
}

func TestAGuessOnTheSizeAgreesWithTheSizesThatWereRight(t *testing.T) {
	exhaustive(t)
	t.Parallel()
	withRoomFor := func(side int) error {
		return kata.CheckMaxTile(fiveMoves(func(b Board, moves int) int {
			_ = make([]int, side)[len(b)-1]
			return game2048.MaxTile(b, moves)
		}))
	}
	assertSays(t, withRoomFor(4), "This board is 5x5. If that is meant, does your code assume 4x4?")
	assertSays(t, withRoomFor(19), "This board is 20x20. Is an array too short for this size, or an index off by one?")
}

func TestAGuessOnTheSizeIgnoresRightAnswersOfThatSize(t *testing.T) {
	kata.SkipAnyBoard(t)
	d := withMove(finished(), game2048.Down, func(b Board) Board {
		if len(b) > 4 && tiles(b) > 1 { // as with room for four tiles a column
			panic("index out of range")
		}
		return game2048.MoveDown(b)
	})
	d.Hint = true
	advice, _ := d.Next()
	assert.Contains(t, unwrapped(advice), "does your code assume 4x4?")
}

func TestASharedBoardThatOneCallShowsNamesItsRuleInTheCase(t *testing.T) {
	assert.Contains(t, toldTo(t, shallow(directions...)), `{Name: "each branch starts from the same board"`)
}

func TestTheDojoShowsTheBoardOfAnAnswerBelowATile(t *testing.T) {
	kata.SkipAnyBoard(t)
	search := onlyOn(func(_ Board, moves int) bool { return moves == 2 }, 0)
	d := finished()
	d.MaxTile = func(b [][]int, moves int) int { return search(b, moves) }
	assert.Contains(t, unwrapped(next(t, d)), "0 is below the 2 that is already on the board.")
}

func TestOnlyTooSmallAnAnswerIsTakenForARememberedOne(t *testing.T) {
	search := func(b Board, moves int) int {
		if isSecondTwin := slices.Equal(b[3], []int{256, 128, 128, 4}); isSecondTwin && moves == 2 {
			return 4096
		}
		return game2048.MaxTile(b, min(moves, 2))
	}
	assert.NotContains(t, toldTo(t, search), "remember")
}

// Only a search is given the boards that show what it remembers, or the probes with many moves.
func TestAMoveIsGivenNoPuzzleOfASearch(t *testing.T) {
	calls := 0
	err := kata.CheckMove(game2048.Down, func(b Board) Board {
		calls++
		assert.NotEqual(t, []int{256, 128, 128, 2}, b[3])
		if tiles(b) == 0 {
			b[0][0] = 2
			return b
		}
		return game2048.MoveDown(b)
	})
	require.Error(t, err)
	assert.Less(t, calls, 50, "step 1 in four lines, and 20 probes")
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
