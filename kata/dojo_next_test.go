package kata_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// The library's functions, with the types that the starter's have.
func moveDown(b [][]int) [][]int       { return game2048.MoveDown(b) }
func moveRight(b [][]int) [][]int      { return game2048.MoveRight(b) }
func moveUp(b [][]int) [][]int         { return game2048.MoveUp(b) }
func moveLeft(b [][]int) [][]int       { return game2048.MoveLeft(b) }
func maxTile(b [][]int, moves int) int { return game2048.MaxTile(b, moves) }
func unchanged(b [][]int) [][]int      { return b }

func plain(m mover) func([][]int) [][]int { return func(b [][]int) [][]int { return m(b) } }

func finished() kata.Dojo {
	return kata.Dojo{
		MoveDown: moveDown, MoveRight: moveRight, MoveUp: moveUp, MoveLeft: moveLeft,
		MaxTile: maxTile, DownCases: goodTable(game2048.Down),
	}
}

// withMove returns the dojo with another move in direction d.
func withMove(dojo kata.Dojo, d Direction, move mover) kata.Dojo {
	moves := []*func([][]int) [][]int{&dojo.MoveDown, &dojo.MoveRight, &dojo.MoveUp, &dojo.MoveLeft}
	*moves[d] = plain(move)
	return dojo
}

// next returns the advice of a dojo that is not done.
func next(t *testing.T, d kata.Dojo) string {
	t.Helper()
	advice, done := d.Next()
	require.False(t, done, advice)
	assertAdviceFits(t, advice)
	return advice
}

func TestRound1ShowsABoardOnlyWhereTheNameIsTooLittle(t *testing.T) {
	for i, step := range wrongMoves[:13] {
		wrong := step.wrong[len(step.wrong)-1]
		if step.rule == "every line moves" {
			assert.Contains(t, next(t, kata.Dojo{MoveDown: plain(wrong)}), "|", "one line disturbs the next")
			wrong = skipColumn(3)
		}
		headline := fmt.Sprintf("\nstep %d of 15: %s\n", i+1, step.rule)
		advice := next(t, kata.Dojo{MoveDown: plain(wrong)})
		assert.Contains(t, advice, headline)
		assert.NotContains(t, advice, "|")
		assert.Contains(t, next(t, kata.Dojo{MoveDown: plain(wrong), Hint: true}), headline+"\nboard")
	}
	panics := func(b Board) Board { return b[:tiles(b)+4] }
	for _, wrong := range []mover{wrongMoves[13].wrong[0], wrongMoves[14].wrong[0], game2048.MoveUp, panics} {
		assert.Contains(t, next(t, kata.Dojo{MoveDown: plain(wrong)}), "\nboard ")
	}
}

// inColumn moves one column by a rule, and leaves the others alone.
func inColumn(c int, rule func([]int) []int) mover {
	return func(b Board) Board {
		for r, row := range columns(rule)(b.Clone()) {
			b[r][c] = row[c]
		}
		return b
	}
}

func TestStepsHoldWhereTheLearnerWorks(t *testing.T) {
	erasesAtTheWall := func(l []int) []int { return []int{l[3], l[1], l[2]} }
	for c, name := range []string{"left", "second", "third", "right"} {
		falls := kata.Case{Board: emptyBoard(), Want: emptyBoard()}
		falls.Board[0][c], falls.Want[3][c] = 2, 2
		want := "MoveDown passes step 1 in the " + name + " column.\n"

		least := inColumn(c, erasesAtTheWall)
		assert.Contains(t, next(t, kata.Dojo{MoveDown: plain(least), DownCases: []kata.Case{falls}}), want)
		assert.Contains(t, next(t, kata.Dojo{MoveDown: plain(least)}), want, "the only column that it touches")

		rightElsewhere := func(b [][]int) [][]int { return least(skipColumn(c)(b)) }
		assert.Contains(t, next(t, kata.Dojo{MoveDown: rightElsewhere, DownCases: []kata.Case{falls}}), want)
	}
}

func TestOnlyTilesThatMoveShowWhereTheLearnerWorks(t *testing.T) {
	atTheWall := Board{{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {2, 4, 8, 16}}
	d := kata.Dojo{MoveDown: plain(inColumn(0, style{}.column)), DownCases: []kata.Case{
		{Board: atTheWall, Want: atTheWall},
		{Name: "ragged", Board: [][]int{{2, 2}, {2}}},
		{Name: "narrow", Board: [][]int{{2}, {0}}, Want: [][]int{{0}, {2}}},
		kata.Column("", []int{2, 0, 0, 0}, []int{0, 0, 0, 2}),
	}}
	assert.Contains(t, next(t, d), "MoveDown passes steps 1 to 12 in the left column.\n")
}

func TestAFirstCaseInASecondColumnLosesNoStep(t *testing.T) {
	second := kata.Case{Board: emptyBoard(), Want: emptyBoard()}
	second.Board[2][1], second.Want[3][1] = 2, 2
	oneCell := func(l []int) []int { return []int{l[0] + l[1], 0, l[2], l[3]} }
	d := kata.Dojo{
		MoveDown:  func(b [][]int) [][]int { return inColumn(1, oneCell)(inColumn(0, style{}.column)(b)) },
		DownCases: []kata.Case{kata.Column("", []int{2, 0, 0, 0}, []int{0, 0, 0, 2}), second},
	}
	assert.Contains(t, next(t, d), "MoveDown passes steps 1 to 12 in the left column.")
}

func TestProgressWithinAStepShows(t *testing.T) {
	kata.SkipAnyBoard(t)
	mergesUpTo := func(place int) string {
		return next(t, kata.Dojo{MoveDown: plain(columns(func(l []int) []int {
			l = style{noMerge: true}.column(l)
			for i := 0; i <= place && i+1 < len(l); i++ {
				if l[i] == l[i+1] {
					return slices.Replace(l, i, i+2, 2*l[i])
				}
			}
			return l
		}))})
	}
	assert.Contains(t, mergesUpTo(-1), "passes 0 of the 6 boards")
	assert.NotContains(t, mergesUpTo(-1), "Look next", "any case will do, so the learner thinks of one")
	assert.Regexp(t, `(?s)passes 4 of the 6 boards.*Look next at a pair with one other tile`, mergesUpTo(0))
	assert.Regexp(t, `(?s)passes 5 of the 6 boards.*Look next at a pair with two other tiles`, mergesUpTo(1))
	assert.Contains(t, unwrapped(next(t, kata.Dojo{MoveDown: plain(skipColumn(2))})), "in the third column. Stuck?")
	assert.Contains(t, next(t, kata.Dojo{MoveDown: plain(skipColumn(2))}), "For another, write Board and Want.")

	d := finished()
	d.MaxTile = func(b [][]int, _ int) int { return b[3][0] }
	assert.Regexp(t, `(?s)passes 1 of the 3 boards.*Look next at a largest tile at the top right`, next(t, d))

	// The words of a step would not lead to a fault that is not its own.
	d.MaxTile = func(b [][]int, moves int) int { return overMove(columns(style{ceiling: 16}.column))(b, moves) }
	assert.Regexp(t, `(?s)passes 1 of the 2 boards.*step 3 of 19 fails: your answer is too small\n\nboard`, next(t, d))

	// A search can pass many a case for a rule and none of its boards, so there the words come at once.
	d.MaxTile = func([][]int, int) int { return 8 }
	assert.Regexp(t, `(?s)passes 0 of the 3 boards.\nWrite a case.*Look next at a lone 2`, next(t, d))
}

func TestRound2ShowsEveryRuleThatHasSurvivors(t *testing.T) {
	kata.SkipAnyBoard(t)
	advice := next(t, kata.Dojo{MoveDown: moveDown})
	for _, step := range wrongMoves[1:13] {
		assert.Equal(t, 1, strings.Count(advice, "\n- "+step.rule+": "), step.rule)
	}
	assert.Contains(t, advice, "In downCases")
	assert.Contains(t, advice, "two cells at most (and 3 more)")

	advice = next(t, kata.Dojo{MoveDown: moveDown, DownCases: blindTo(game2048.Down, skipColumn(3))})
	assert.Greater(t, strings.Count(advice, "\n- every line moves: "), 1, "there is room for each survivor")
	assert.NotContains(t, advice, "- a tile falls", "a rule without survivors")
}

func TestRound2TakesFiveRunsAtMostByItsHints(t *testing.T) {
	kata.SkipAnyBoard(t)
	for _, cases := range some([]int{0, 1, 2, 3, 4, 5, 6}) {
		d := kata.Dojo{MoveDown: moveDown, DownCases: goodTable(game2048.Down)[:cases], Hint: true}
		runs := 1
		for advice := next(t, d); !strings.Contains(advice, "Round 3"); advice = next(t, d) {
			before := caught(d.DownCases)
			d.DownCases = append(d.DownCases, pasted(t, advice))
			gained := caught(d.DownCases) - before
			assert.Contains(t, advice, fmt.Sprintf("This case catches %d of the %d", gained, 38-before))
			runs++
			require.LessOrEqual(t, runs, 5)
		}
	}
}

// caught returns how many of the 38 wrong solutions the cases catch.
func caught(cases []kata.Case) int {
	number := 38
	if err := kata.CheckCases(game2048.Down, cases); err != nil {
		_, _ = fmt.Sscanf(err.Error(), "your cases catch %d", &number)
	}
	return number
}

func TestEachRoundOpensWithAPromptOfOneLine(t *testing.T) {
	kata.SkipAnyBoard(t)
	d := finished()
	advice, done := d.Next()
	assert.True(t, done)
	assert.Regexp(t, `^All four rounds are green.*refactor`, advice)

	d.MaxTile = nil
	assert.Regexp(t, `^Round 3 is green. Refactor.*\n\nRound 4 of 4: MaxTile is next(?s).*step 1 of`, next(t, d))
	d.MoveUp = nil
	assert.Regexp(t, `^Round 3 of 4: MoveUp is next(?s).*upCases`, next(t, d))
	d.MoveRight = func([][]int) [][]int { return nil }
	assert.Regexp(t, `^Round 2 is green. Refactor.*\n\nRound 3 of 4: MoveRight is next[^|]*$`, next(t, d))
	d.DownCases = d.DownCases[:1]
	assert.Regexp(t, `^Round 1 is green. Refactor.*\n\nRound 2 of 4[^|]*$`, next(t, d))
	d.DownCases[0].Want = nil
	assert.Contains(t, next(t, d), "in downCases, case 1 has a wrong Want")
	assert.Contains(t, next(t, kata.Dojo{}), "Round 1 of 4: MoveDown is next")
}

func TestRound2CanBeLeftOut(t *testing.T) {
	kata.SkipAnyBoard(t)
	d := kata.Dojo{MoveDown: moveDown, DownCases: []kata.Case{{Name: "not even a board"}}, SkipGrading: true}
	assert.Regexp(t, `^Round 1 is green. Refactor.*\n\nRound 3 of 4: MoveRight is next`, next(t, d))

	d = finished()
	d.DownCases, d.SkipGrading = nil, true
	advice, done := d.Next()
	assert.True(t, done)
	assert.Regexp(t, `^Rounds 1, 3 and 4 are green`, advice)
}

func TestRound3OpensWithOneLargeStep(t *testing.T) {
	kata.SkipAnyBoard(t)
	d := finished()
	d.MoveUp = nil
	advice := next(t, d)
	assert.Contains(t, advice, "one large step")
	assert.NotContains(t, advice, "empty board")

	d.Hint = true
	c := pasted(t, next(t, d))
	require.NoError(t, c.Check(game2048.Up, moveUp))
	assert.Less(t, tiles(c.Want), tiles(c.Board), "tiles merge")

	d.MoveUp = func(b [][]int) [][]int {
		if tiles(b) == 0 {
			return nil
		}
		return moveUp(b)
	}
	assert.Contains(t, next(t, d), "an empty board stays empty", "the large step would be green")
	d.MoveUp = unchanged
	assert.NotContains(t, next(t, d), "one large step")
	assert.NotContains(t, next(t, kata.Dojo{}), "one large step")
}

func TestAMoveThatIsWrongOnOtherSizesIsNotBlamedOnTheSearch(t *testing.T) {
	kata.SkipAnyBoard(t)
	for _, side := range some([]int{3, 1, 10, 20}) {
		d := finished()
		d.MoveUp = func(b [][]int) [][]int {
			if len(b) == side {
				return nil
			}
			return moveUp(b)
		}
		advice, _ := d.Next()
		assert.Contains(t, advice, fmt.Sprintf("MoveUp is right on 4x4, but not yet on %dx%[1]d.", side))
		d.Hint = true
		advice, _ = d.Next()
		assert.Len(t, pasted(t, advice).Board, side)
	}
}

func TestRound3EndsGreenForCodeThatAssumes4x4(t *testing.T) {
	kata.SkipAnyBoard(t)
	d := finished()
	d.MaxTile = nil
	d.MoveDown = func(b [][]int) [][]int { return moveDown(b[:4]) }
	advice := next(t, d)
	assert.Regexp(t, `^Round 3 is green. Refactor.*\n\nRound 4 of 4`, advice)
	assert.NotRegexp(t, `wrong|panicked`, advice)

	d.Hint = true
	assert.Contains(t, unwrapped(next(t, d)), "does your code assume 4x4?")
}

func TestTheFirstMergeOfTheSearchIsOnePairAndOneMove(t *testing.T) {
	kata.SkipAnyBoard(t)
	d := finished()
	d.MaxTile = func(b [][]int, _ int) int { return largest(b) }
	assert.Contains(t, next(t, d), "a merge makes a larger tile\nLook next at one pair in a column, and one move.")
	d.Hint = true
	assert.Contains(t, next(t, d), "{2, 0, 0, 0}, {2, 0, 0, 0}}, Moves: 1, Want: 4}")
}

func TestLogFatalInAHiddenCallIsReported(t *testing.T) {
	for _, fatal := range []func(){
		func() { log.Fatal("not written yet") },
		func() { log.Fatalf("not %s yet", "written") },
		func() { log.Default().Fatalln("not written yet") },
	} {
		advice := next(t, kata.Dojo{MoveDown: func(b [][]int) [][]int {
			log.Print("only a print")
			if tiles(b) > 0 {
				fatal()
			}
			return b
		}})
		assert.Regexp(t, `(?s)step 2 of 15.*called log.Fatal at dojo_next_test.go:\d+:\nnot written yet\n`, advice)
	}
}

func TestTheHiddenCallsPrintNothing(t *testing.T) {
	printed, err := os.Create(filepath.Join(t.TempDir(), "printed"))
	require.NoError(t, err)
	stdout, stderr, logged := os.Stdout, os.Stderr, log.Writer()
	os.Stdout, os.Stderr = printed, printed
	log.SetOutput(printed)
	speak := func(word string) {
		fmt.Print(word)
		fmt.Fprint(os.Stderr, word)
		_, _ = fmt.Fprint(log.Writer(), word)
	}

	d := kata.Dojo{MoveDown: func(b [][]int) [][]int { speak("hidden "); return b }, Hint: true}
	d.Next()
	d.Help(kata.Column("", []int{2, 0, 0, 0}, []int{0, 0, 0, 2}).Check(game2048.Down, unchanged))
	speak("after ")

	os.Stdout, os.Stderr = stdout, stderr
	log.SetOutput(logged)
	require.NoError(t, printed.Close())
	text, err := os.ReadFile(printed.Name())
	require.NoError(t, err)
	assert.Equal(t, "after after after ", string(text))
}
