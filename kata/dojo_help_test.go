package kata_test

import (
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// help returns the hint on a red case, which must share a screen with its report and ask for nothing else.
func help(t *testing.T, d kata.Dojo, red error) string {
	t.Helper()
	require.Error(t, red)
	assert.Equal(t, "Stuck? Run go test -hint", d.Help(red))
	d.Hint = true
	text := d.Help(red)
	reportRows := len(regexp.MustCompile(`(?m)^`).FindAllString(red.Error(), -1))
	assertFits(t, text, 0, 6+reportRows)
	assert.NotRegexp(t, `(?i)\||\{Name|add (the|this) case|tidy`, unwrapped(text))
	return unwrapped(text)
}

func helpOnMove(t *testing.T, b Board, d Direction, wrong mover) string {
	t.Helper()
	dojo := withMove(kata.Dojo{}, d, wrong)
	return help(t, dojo, kata.Case{Board: b, Want: moved(b, d)}.Check(d, plain(wrong)))
}

func helpOnSearch(t *testing.T, b Board, moves int, wrong searcher) string {
	t.Helper()
	search := func(b [][]int, moves int) int { return wrong(b, moves) }
	c := kata.MaxTileCase{Board: b, Moves: moves, Want: game2048.MaxTile(b, moves)}
	return help(t, kata.Dojo{MaxTile: search}, c.Check(search))
}

func leftColumn(cells ...int) Board { return kata.Column("", cells, cells).Board }

func movesTwice(b Board) Board { return game2048.MoveDown(game2048.MoveDown(b)) }

const seeItsHint = "Start with the hint in the report above, which is about your case."

func TestHelpNamesTheStepThatTheCaseShows(t *testing.T) {
	for i, step := range wrongMoves {
		for _, d := range some(directions) {
			wrong := toward(d, step.wrong[len(step.wrong)-1])
			b := pasted(t, kata.CheckMove(d, wrong).Error()).Board
			want := fmt.Sprintf(`^step %d of 15: %s Hint: \w`, i+1, step.rule)
			if got := sum(wrong(Board(b).Clone())...); got != sum(b...) {
				want = fmt.Sprintf("^Hint: In your result, the tiles add up to %d, not %d", got, sum(b...))
			}
			assert.Regexp(t, want, helpOnMove(t, b, d, wrong))
		}
	}
	assert.Regexp(t, "^step 3 of 15",
		helpOnMove(t, leftColumn(2, 0, 0, 0), game2048.Down, Board.Clone), "not the step's first board")
}

func TestHelpPrefersTheCaseToAPanicInTheSameStep(t *testing.T) {
	text := helpOnMove(t, leftColumn(2, 0, 0, 0), game2048.Down, func(b Board) Board {
		if largest(b[2:3]) > 0 {
			panic("on the first board of step 3")
		}
		return b
	})
	assert.Regexp(t, "^step 3 of 15", text)
}

func TestHelpKnowsThePastedCaseOfAnotherSize(t *testing.T) {
	kata.SkipAnyBoard(t)
	for _, d := range some(directions) {
		fourLines := toward(d, then(func(before, after Board) {
			for r := range after {
				copy(after[r][min(4, len(after)):], before[r][min(4, len(after)):])
			}
		}))
		dojo := withMove(finished(), d, fourLines)
		dojo.Hint = true
		advice, _ := dojo.Next()
		assert.Regexp(t, `^Move\w+ is right on 4x4, but not yet on 5x5. Hint: .* the size`,
			helpOnMove(t, pasted(t, advice).Board, d, fourLines))
	}
}

func TestHelpKnowsTheCaseWhenItsSecondCallHangs(t *testing.T) {
	hang := hanging(t)
	red := leftColumn(0, 0, 2, 0)
	calls := 0
	text := helpOnMove(t, red, game2048.Down, func(b Board) Board {
		if b.Equal(red) {
			calls++
		}
		if calls == 2 {
			hang()
		}
		return b
	})
	assert.Regexp(t, "^Your function did not return", text)
}

func TestHelpSaysWhenItIsAboutAnotherBoard(t *testing.T) {
	addsTopToBottom := func(b Board) Board { b[3][0], b[0][0] = b[3][0]+b[0][0], 0; return b }
	assert.Regexp(t, "another board.*: a 2 with one empty cell between it and the wall, in the left column. step 3 of",
		helpOnMove(t, leftColumn(2, 0, 0, 4), game2048.Down, addsTopToBottom))

	staysWhenCrowded := then(func(before, after Board) {
		if tiles(before) > 10 {
			copy(after, before)
		}
	})
	assert.Regexp(t, "another board.*: the rows 0 0 8 2 / 0 2 0 2 / 2 2 4 2 / 0 2 4 2. step 14 of",
		helpOnMove(t, widestBoard, game2048.Down, staysWhenCrowded))

	not20x20 := unless(func(b Board) bool { return len(b) == 20 || len(b) == 6 })
	assert.Regexp(t, "another board.*: a 20x20 board, and 2 moves. Want 16, got 8. A shortest way .* step 16 of",
		helpOnSearch(t, leftColumn(2, 2, 0, 0, 0, 0), 1, not20x20))
}

func TestHelpStopsAtACauseOfTheCase(t *testing.T) {
	assert.Equal(t, seeItsHint, helpOnMove(t, widestBoard, game2048.Down, oneRowForAll))
	assert.Equal(t, seeItsHint, helpOnSearch(t, widestBoard, 1, withCopy(copiesBackwards)))
	tooLarge := func(b Board, moves int) int { return game2048.MaxTile(b, moves) << min(moves, 1) }
	assert.Equal(t, seeItsHint, helpOnSearch(t, widestBoard, 1, tooLarge), "the report has that very hint")
	assert.Contains(t, helpOnSearch(t, widestBoard, 1, func(b Board, moves int) int {
		if b.Equal(widestBoard) {
			return largest(b)
		}
		return tooLarge(b, moves)
	}), "your answer is too large Hint:", "but not if its tile is too small")

	fiveDigits := Board{{16384, 0, 32768, 65536}, {0, 16384, 0, 2}, {65536, 32768, 16384, 0}, {2, 0, 65536, 32768}}
	assert.Regexp(t, `^Hint: In your result, the tiles add up .* a rotation overwrite [^?]*\?$`,
		helpOnMove(t, fiveDigits, game2048.Right, overwriting(game2048.Right)))

	assert.NotContains(t, helpOnMove(t, widestBoard, game2048.Right, Board.Clone), "report above")
	assert.NotContains(t, helpOnMove(t, leftColumn(2, 4, 0, 0), game2048.Right, Board.Clone), "report above",
		"a board that has not moved fits a slip by chance")
}

func TestHelpFitsBesideTheTallestReports(t *testing.T) {
	for _, d := range some(directions[:2]) { // The other two get the words of the second.
		for _, wrong := range knownWrongMoves(d) {
			if (kata.Case{Board: widestBoard, Want: moved(widestBoard, d)}).Check(d, plain(wrong)) != nil {
				assert.NotEmpty(t, helpOnMove(t, widestBoard, d, wrong))
			}
		}
	}
}

func TestHelpIsAboutTheLineThatIsWrong(t *testing.T) {
	b := leftColumn(2, 0, 0, 0)
	b[0][2] = 2
	assert.Contains(t, helpOnMove(t, b, game2048.Down, inColumn(0, style{noMerge: true}.column)),
		"in the third column. step 3 of 15")
	assert.Contains(t, helpOnMove(t, b, game2048.Down, inColumn(0, style{}.column)), "step 13 of 15: every line moves")

	fifthColumn := leftColumn(0, 0, 0, 0, 0)
	fifthColumn[0][4] = 2
	assert.Contains(t, helpOnMove(t, fifthColumn, game2048.Down, Board.Clone), "step 3 of 15", "no step has that line")
}

func TestHelpLeavesACallWithNoResultToTheReport(t *testing.T) {
	const only = "^The report above names the fault[^.]*. Start there.$"
	for _, broken := range []mover{
		func(Board) Board { return nil },
		func(b Board) Board { return b[1:] },
		func(Board) Board { panic("to do") },
		func(b Board) Board { runtime.Goexit(); return b },
	} {
		assert.Regexp(t, only, helpOnMove(t, widestBoard, game2048.Down, broken))
	}
	assert.Regexp(t, only, helpOnMove(t, widestBoard, game2048.Up, func(Board) Board { panic("in a turn") }))
	assert.Regexp(t, only, helpOnSearch(t, widestBoard, 1, func(Board, int) int { panic("to do") }))
}

func TestHelpTellsOfACallWithNoResultOnAnotherBoard(t *testing.T) {
	hang := hanging(t)
	for want, onAFall := range map[string]func() Board{
		"panicked at dojo_help_test.go": func() Board { panic("to do") },
		"did not return":                func() Board { hang(); return nil },
		"returned nil.":                 func() Board { return nil },
	} {
		text := helpOnMove(t, leftColumn(0, 4, 2, 2), game2048.Down, func(b Board) Board {
			if tiles(b) == 1 && largest(b[:3]) == 4 {
				return onAFall()
			}
			return movesTwice(b)
		})
		assert.Regexp(t, "another board.*: a 4 with two empty cells .* Your function "+want, text)
		assert.NotRegexp(t, "step 3|slides over", text, "the step's rule does not explain that")
	}
}

func TestHelpTellsOfAHangInADiagnosis(t *testing.T) {
	hang := hanging(t)
	assert.Regexp(t, "another board.*: the rows 1024 1024 .*, and 5 moves. Your function did not return",
		helpOnSearch(t, leftColumn(2, 2, 0, 0), 1, func(b Board, _ int) int {
			if largest(b) == 1024 {
				hang()
			}
			return largest(b)
		}))
}

func TestHelpConfirmsNoSlipAfterAHang(t *testing.T) {
	hang := hanging(t)
	calls := 0
	text := helpOnMove(t, widestBoard, game2048.Right, func(b Board) Board {
		if calls++; calls == 10 { // by now some boards have fitted the slip
			hang()
		}
		return game2048.MoveLeft(b)
	})
	assert.Equal(t, seeItsHint, text)
}

const doesTheTurnDoAnything = "Does your turn do anything? " +
	"It may swap each pair twice, or its result may be dropped. Or it may only mirror the board, as a transpose does."

func TestHelpNamesAWrongTurn(t *testing.T) {
	for want, wrong := range map[string]mover{
		"down, not right. " + doesTheTurnDoAnything: game2048.MoveDown,

		"left, not right.":               game2048.MoveLeft,
		"right whose result is rotated.": func(b Board) Board { return game2048.MoveDown(game2048.Rotate(b, 1)) },
		"left whose result is rotated.":  func(b Board) Board { return game2048.MoveDown(game2048.Rotate(b, -1)) },
	} {
		assert.Equal(t, "Hint: On your case and on other boards, MoveRight makes a correct move "+want,
			helpOnMove(t, leftColumn(0, 2, 0, 0), game2048.Right, wrong))
	}
}

func TestHelpSuggestsATurnOnlyForAMoveThatDoesNothing(t *testing.T) {
	const tryATurn = "(?i)can you turn the board"
	assert.Regexp(t, tryATurn, helpOnMove(t, widestBoard, game2048.Up, func(Board) Board { return nil }))
	assert.Regexp(t, tryATurn, helpOnMove(t, widestBoard, game2048.Up, Board.Clone))
	assert.NotRegexp(t, "turn", helpOnMove(t, widestBoard, game2048.Down, Board.Clone))
	doesNotStack := toward(game2048.Up, wrongMoves[3].wrong[1])
	assert.NotRegexp(t, "turn", helpOnMove(t, widestBoard, game2048.Up, doesNotStack), "a lone tile falls rightly")
	byOneCell := toward(game2048.Up, wrongMoves[2].wrong[1])
	assert.NotRegexp(t, "turn", helpOnMove(t, widestBoard, game2048.Up, func(b Board) Board {
		if tiles(b) == 1 {
			return byOneCell(b)
		}
		return b
	}), "a lone tile moves")
	assert.NotRegexp(t, "turn", helpOnMove(t, widestBoard, game2048.Up, toward(game2048.Up, wrongMoves[4].wrong[0])))
}

func TestHelpOnACaseThatIsNotSquare(t *testing.T) {
	kata.SkipAnyBoard(t)
	const notSquare = `^Your case is 1x4, but the dojo's boards are all square\.[^.]*\.`
	row := Board{{2, 2, 4, 8}}
	onSquares := func(b Board) Board {
		if len(b) != len(b[0]) {
			return b
		}
		return game2048.MoveLeft(b)
	}
	assert.Regexp(t, notSquare+"$", helpOnMove(t, row, game2048.Left, onSquares))
	assert.Regexp(t, notSquare+"$", helpOnMove(t, row, game2048.Left, func(b Board) Board { return Board{b[3]} }))
	assert.Regexp(t, notSquare+"$", helpOnSearch(t, row, 3, unless(func(b Board) bool { return len(b) != len(b[0]) })))
	assert.Regexp(t, notSquare+" Your code also fails on another board.*step 10 of 15",
		helpOnMove(t, row, game2048.Left, toward(game2048.Left, movesTwice)))
}

func TestHelpBlamesTheSizeOnlyIfOtherSizesFail(t *testing.T) {
	kata.SkipAnyBoard(t)
	large := leftColumn(2, 0, 0, 0, 0)
	wrongOn := func(isWrong func(Board) bool) mover {
		return then(func(before, after Board) {
			if isWrong(before) {
				copy(after, before)
			}
		})
	}
	const blamesTheSize = "^MoveDown is right on 4x4, but not yet on 5x5. Hint: .*stand for the size"
	isLarge := func(b Board) bool { return len(b) > 4 }
	assert.Regexp(t, blamesTheSize, helpOnMove(t, large, game2048.Down, wrongOn(isLarge)))
	losesTheFifthRow := then(func(_, after Board) { clear(after[min(4, len(after)-1)][:max(0, len(after)-4)]) })
	assert.Regexp(t, blamesTheSize, helpOnMove(t, large, game2048.Down, losesTheFifthRow), "more exact than the sum")

	text := helpOnMove(t, large, game2048.Down, wrongOn(large.Equal))
	assert.Regexp(t, "^MoveDown passes every step of the dojo.*something new", text)
	assert.NotRegexp(t, "size|Until round 4", text)

	assert.Regexp(t, "^Your case is 5x5.*another board.*step 3 of 15", helpOnMove(t, large, game2048.Down, Board.Clone))
	assert.Regexp(t, "^MoveDown passes every step of the dojo.*something new",
		helpOnMove(t, widestBoard, game2048.Down, wrongOn(func(b Board) bool {
			return isLarge(b) || b.Equal(widestBoard) // The size does not explain a 4x4 case.
		})))
}

func TestHelpOnASearch(t *testing.T) {
	b := Board{{4, 0, 0, 0}, {0, 0, 0, 2}, {0, 2, 0, 2}, {4, 4, 4, 0}}
	best := 4096
	neverReset := func(Board, int) int { best *= 2; return best }
	for want, search := range map[string]searcher{
		"another board.*step 3 of 19: a merge makes a larger tile Hint: Look": atMost(0, game2048.MaxTile),
		"^step 9 of 19: every direction counts Hint: After each move":         turning(game2048.Down, 0),
		"your answer is too small Hint: Causes may":                           oneBoard(byTile, 0, 2, 3, 1),
		"between calls Hint: .* Is there a variable":                          neverReset,
	} {
		assert.Regexp(t, want, helpOnSearch(t, b, 4, search))
	}
}

func TestHelpOnASearchThatPassesEveryStep(t *testing.T) {
	assert.Regexp(t, "^MaxTile passes every step of the dojo.*something new",
		helpOnSearch(t, widestBoard, 1, unless(widestBoard.Equal)))
}

// withCopy is a right search, if copyRow is right.
func withCopy(copyRow func(to, from []int)) (search searcher) {
	return func(b Board, movesLeft int) int {
		best := largest(b)
		for i := 0; i < len(directions) && movesLeft > 0; i++ {
			next := emptyBoard()
			for r := range b {
				copyRow(next[r], b[r])
			}
			best = max(best, search(moved(next, directions[i]), movesLeft-1))
		}
		return best
	}
}

func copiesNothing(_, _ []int)       {}
func copiesBackwards(to, from []int) { copy(from, to) }

func TestHelpOnTooSmallATileStartsWithTheShortestWay(t *testing.T) {
	const theWay = `Follow the report's shortest way.*\? Your code also fails on another board`
	pairInARow := emptyBoard()
	pairInARow[0][0], pairInARow[0][1] = 2, 2
	oneMoveDown := atMost(1, turning(game2048.Down, 0))
	assert.Regexp(t, "^"+theWay+".*step 8 of", helpOnSearch(t, pairInARow, 1, oneMoveDown))
	assert.Regexp(t, "^"+theWay+".*step 3 of", helpOnSearch(t, pairInARow, 1, withCopy(copiesNothing)))

	noWay := helpOnSearch(t, pairInARow, 0, func(Board, int) int { return 0 })
	assert.Regexp(t, "^Your code also fails", noWay, "the tile is on the board already")
	tooLarge := helpOnSearch(t, pairInARow, 1, func(Board, int) int { return 8 })
	assert.Regexp(t, "^Your code also fails", tooLarge)
	assert.Regexp(t, "^step 3 of", helpOnSearch(t, leftColumn(0, 0, 2, 2), 1, withCopy(copiesNothing)))
}

func TestNoHelpUnlessTheCodeIsAtFault(t *testing.T) {
	for _, err := range []error{
		nil,
		errors.New("a test of the learner's own"),
		kata.Column("", []int{2, 0}, []int{0, 4}).Check(game2048.Down, unchanged),
		kata.MaxTileCase{Board: [][]int{{2}}, Want: 4}.Check(maxTile),
	} {
		for _, hint := range []bool{false, true} {
			assert.Empty(t, kata.Dojo{MoveDown: unchanged, Hint: hint}.Help(err))
		}
	}
}
