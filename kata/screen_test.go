package kata_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/kata"
)

// assertFits wants text on a screen of 80 columns and 32 rows, with the indent and the rows
// that "go test" adds. Only a case to paste may run on, and it counts for every row that it takes.
func assertFits(t *testing.T, text string, indent, addedRows int) {
	t.Helper()
	rows := addedRows
	for _, line := range strings.Split(text, "\n") {
		columns := indent + utf8.RuneCountInString(line)
		rows += 1 + (columns-1)/80
		if !strings.HasPrefix(line, "{Name:") {
			assert.LessOrEqual(t, columns, 80, "%s", text)
		}
	}
	assert.LessOrEqual(t, rows, 32, "%s", text)
}

// A failed subtest has three rows above its message and three below.
func assertReportFits(t *testing.T, report string) { t.Helper(); assertFits(t, report, 12, 6) }

// Advice comes between "PASS" and "ok".
func assertAdviceFits(t *testing.T, advice string) { t.Helper(); assertFits(t, advice, 0, 2) }

// unwrapped lets a test look for a phrase wherever the lines break.
func unwrapped(text string) string { return strings.Join(strings.Fields(text), " ") }

func assertSays(t *testing.T, err error, phrase string) {
	t.Helper()
	require.Error(t, err, phrase)
	assert.Contains(t, unwrapped(err.Error()), phrase)
}

// knownWrongMoves are the checker's own mistakes and slips, and those that the tests have apart from them.
func knownWrongMoves(d Direction) []mover {
	all := append(kata.MistakesAndSlips(d), overwriting(game2048.Right), oneRowForAll,
		func(Board) Board { return nil },
		func(b Board) Board { return b[1:] },
		func(Board) Board { panic(strings.Repeat("é", 500)) },
	)
	for _, step := range wrongMoves {
		for _, wrong := range step.wrong {
			all = append(all, toward(d, wrong))
		}
	}
	return all
}

var widestBoard = Board{{2048, 0, 1024, 2}, {2048, 1024, 0, 2048}, {0, 1024, 1024, 2048}, {2, 0, 1024, 2048}}

func TestEveryWrongMoveIsToldOnOneScreen(t *testing.T) {
	for _, d := range some(directions) {
		for _, wrong := range knownWrongMoves(d) {
			assertReportFits(t, kata.CheckMove(d, wrong).Error())
			for _, b := range append([]Board{widestBoard}, otherBoards...) {
				if err := (kata.Case{Board: b, Want: moved(b, d)}).Check(d, plain(wrong)); err != nil {
					assertReportFits(t, err.Error())
				}
			}
		}
	}
}

func TestTheAdviceOnEveryWrongMoveFitsOneScreen(t *testing.T) {
	exhaustive(t)
	for _, hint := range []bool{false, true} {
		for _, wrong := range knownWrongMoves(game2048.Down) {
			next(t, kata.Dojo{MoveDown: plain(wrong), Hint: hint})
		}
	}
	kata.SkipAnyBoard(t)
	for _, wrong := range kata.MistakesAndSlips(game2048.Right) {
		advice, _ := kata.Dojo{MoveDown: moveDown, MoveRight: plain(wrong), Hint: true, SkipGrading: true}.Next()
		assertAdviceFits(t, advice)
	}
}

// The test of each wrong search's step checks its report. These are the other ways to see one.
func TestEveryWrongSearchIsToldOnOneScreen(t *testing.T) {
	kata.SkipAnyBoard(t)
	c := kata.MaxTileCase{Board: widestBoard, Moves: 3, Want: game2048.MaxTile(widestBoard, 3)}
	for _, step := range some(wrongSearches[:15]) { // the later steps have other sizes
		for i, wrong := range step.wrong {
			d := finished()
			d.MaxTile, d.Hint = func(b [][]int, moves int) int { return wrong(b, moves) }, true
			if err := c.Check(d.MaxTile); err != nil {
				assertReportFits(t, err.Error())
				if i == 0 {
					help(t, kata.Dojo{MaxTile: d.MaxTile}, err)
				}
			}
			if i == 0 {
				next(t, d)
			}
		}
	}
}

func TestRound2FitsOneScreenWhateverTheTable(t *testing.T) {
	kata.SkipAnyBoard(t)
	r := rand.New(rand.NewPCG(3, 4))
	for range some(make([]int, 40)) {
		d := kata.Dojo{MoveDown: moveDown, Hint: true}
		for range 4 {
			assertReportFits(t, kata.CheckCases(game2048.Down, d.DownCases).Error())
			next(t, d)
			b := boardtest.Random(r, 4, 4, 1+r.IntN(3), r.Float64())
			d.DownCases = append(d.DownCases, kata.Case{Board: b, Want: game2048.MoveDown(b)})
		}
	}
}

func TestAWrongCaseIsToldOnOneScreen(t *testing.T) {
	unmoved := kata.Case{Name: strings.Repeat("a long name ", 9), Board: widestBoard, Want: widestBoard}
	notATile := kata.MaxTileCase{Board: [][]int{{3}}}.Check(maxTile)
	require.ErrorIs(t, notATile, game2048.ErrInvalidBoard)
	for _, err := range []error{
		notATile,
		unmoved.Check(game2048.Down, moveDown),
		kata.Column("", []int{2, 0, 0, 0}, []int{0, 0, 0, 2}).Check(game2048.Left, moveLeft),
		kata.Column("", []int{2, 0, 0, 0}, []int{0, 0, 2}).Check(game2048.Down, moveDown),
		kata.Column("", []int{3, 0, 0, 0}, []int{0, 0, 0, 3}).Check(game2048.Down, moveDown),
		kata.MaxTileCase{Board: widestBoard, Moves: 5}.Check(maxTile),
		kata.CheckCases(game2048.Down, []kata.Case{unmoved, unmoved, unmoved, unmoved, unmoved}),
	} {
		assertReportFits(t, err.Error())
	}
}

func TestWantAndGotStayTogether(t *testing.T) {
	err := kata.Case{Board: widestBoard, Want: game2048.MoveDown(widestBoard)}.Check(game2048.Down, unchanged)
	assert.Regexp(t, `^board\n(\|.*\n){4}\nwant \(down\) +got, \[wrong\]\n`, err.Error())
}
