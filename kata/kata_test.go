package kata_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// toward turns a MoveDown into the move in another direction.
func toward(d Direction, down mover) mover {
	return func(b Board) Board { return game2048.Rotate(down(game2048.Rotate(b, int(d))), -int(d)) }
}

// requireReport wants the given step, told on one screen.
func requireReport(t *testing.T, err error, step, steps int, rule string) []string {
	t.Helper()
	require.Error(t, err, rule)
	lines := strings.Split(err.Error(), "\n")
	require.Equal(t, fmt.Sprintf("step %d of %d: %s", step, steps, rule), lines[0], "%v", err)
	assert.LessOrEqual(t, len(lines), 30)
	return lines
}

// pasted reads the line at the end of a report back.
func pasted(t *testing.T, err error) (c kata.Case) {
	t.Helper()
	parts := regexp.MustCompile(`\n\{Name: "(.*)", Board: \[\]\[\]int(.*), Want: \[\]\[\]int(.*)\},$`).FindStringSubmatch(err.Error())
	require.NotNil(t, parts, "%v", err)
	toJSON := strings.NewReplacer("{", "[", "}", "]")
	require.NoError(t, json.Unmarshal([]byte(toJSON.Replace(parts[2])), &c.Board))
	require.NoError(t, json.Unmarshal([]byte(toJSON.Replace(parts[3])), &c.Want))
	return c
}

func TestRightMovesPass(t *testing.T) {
	for _, d := range directions {
		require.NoError(t, kata.CheckMove(d, func(b Board) Board { return moved(b, d) }), "the library's")
		require.NoError(t, kata.CheckMove(d, toward(d, columns(style{}.column))), "changes its board")
	}
	require.NoError(t, kata.CheckMove(game2048.Down, kata.InPlace(func(b Board) { columns(style{}.column)(b) })), "returns nothing")

	var shared [4][4]int
	require.NoError(t, kata.CheckMove(game2048.Down, func(b [][]int) [][]int {
		for r, row := range game2048.MoveDown(b) {
			shared[r] = [4]int(row)
		}
		return [][]int{shared[0][:], shared[1][:], shared[2][:], shared[3][:]}
	}), "fixed to 4x4")
}

// The lists have every step, so each step is the first failure of some solution.
func TestWrongMovesFailAtTheirRule(t *testing.T) {
	for i, step := range wrongMoves {
		for _, wrong := range step.wrong {
			for _, d := range directions {
				err := kata.CheckMove(d, toward(d, wrong))
				requireReport(t, err, i+1, len(wrongMoves), step.rule)

				c := pasted(t, err)
				assert.Equal(t, moved(c.Board, d), Board(c.Want), "the pasted case is right")
				assert.NotEqual(t, Board(c.Want), toward(d, wrong)(c.Board), "the pasted case is red")
			}
		}
	}
}

func TestARotationSlipIsNamed(t *testing.T) {
	require.ErrorContains(t, kata.CheckMove(game2048.Left, game2048.MoveRight), "Hint: Your function makes a correct move right, not left.")
	require.ErrorContains(t, kata.CheckMove(game2048.Down, game2048.MoveLeft), "a correct move left, not down.")
	require.ErrorContains(t, kata.CheckMove(game2048.Up, func(b Board) Board { return game2048.MoveDown(game2048.Rotate(b, 2)) }),
		"Hint: Your function makes a correct move up, but its result is still rotated.")
}

func TestTheLastStepShrinksItsBoard(t *testing.T) {
	err := kata.CheckMove(game2048.Down, then(func(before, after Board) {
		if before[0][1] > 64 && before[1][2] > 64 {
			after[0][0] = 2
		}
	}))
	requireReport(t, err, 15, 15, "any board")
	assert.Equal(t, 2, tiles(pasted(t, err).Board))
}

func TestAChangedInputDoesNotSpoilTheReport(t *testing.T) {
	err := kata.CheckMove(game2048.Down, func(b Board) Board {
		clear(b[3])
		return b
	})
	assert.Contains(t, requireReport(t, err, 2, 15, "a tile at the wall stays"),
		"| 2 |   |   |   |     | 2 |   |   |   |     |[ ]|   |   |   |")
}

func TestBrokenMovesAreReported(t *testing.T) {
	t.Parallel()
	_, _, here, _ := runtime.Caller(0)
	at := func(offset int) string { return fmt.Sprintf("panicked at kata_test.go:%d: ", here+offset) }
	for want, broken := range map[string]mover{
		at(3) + "runtime error: index": func(b Board) Board { return Board{b[len(b)]} },
		at(4) + "slices.Max":           func(b Board) Board { return Board{{slices.Max(b[0][:0])}} },
		at(5) + "invalid board":        func(b Board) Board { return game2048.MoveDown(b[:0]) },
		at(6) + "two lines":            func(Board) Board { panic("two\nlines") },

		"returned nil.":                             func(Board) Board { return nil },
		"returned 3 rows, not 4.":                   func(b Board) Board { return b[1:] },
		"returned 1 cell at row index 2, not 4.":    func(b Board) Board { b[2] = b[2][:1]; return b },
		"ended its goroutine without returning.":    func(b Board) Board { runtime.Goexit(); return b },
		"did not return within 3s.\nHint: Look for": func(b Board) Board { <-t.Context().Done(); return b },
	} {
		err := kata.CheckMove(game2048.Down, broken)
		requireReport(t, err, 1, 15, "an empty board stays empty")
		assert.ErrorContains(t, err, "Your function "+want)
	}
}

func TestRightSearchesPass(t *testing.T) {
	require.NoError(t, kata.CheckMaxTile(game2048.MaxTile))
	require.NoError(t, kata.CheckMaxTile(only(func(Board, Direction, Direction) bool { return true })))
	require.NoError(t, kata.CheckMaxTile(func(b [][]int, moves int) int {
		defer clear(b)
		return game2048.MaxTile(b, moves)
	}))
}

func TestWrongSearchesFailAtTheirRule(t *testing.T) {
	for i, step := range wrongSearches {
		for _, wrong := range step.wrong {
			requireReport(t, kata.CheckMaxTile(wrong), i+1, len(wrongSearches), step.rule)
		}
	}
}

func TestAPanicInASearchIsReported(t *testing.T) {
	err := kata.CheckMaxTile(func(b Board, moves int) int { return game2048.MaxTile(b[:4], moves) })
	requireReport(t, err, 13, 15, "a board may have any size")
	err = kata.CheckMaxTile(func(Board, int) int { panic("to do") })
	assert.Regexp(t, `want 2\.\nYour function panicked at kata_test.go:\d+: to do\n`, err.Error())
}

// A learner who pastes the report on each wrong solution has a full table, and
// the grade misses a rule when its cases are left out.
func TestCasesAreGraded(t *testing.T) {
	for _, d := range directions {
		require.ErrorContains(t, kata.CheckCases(d, nil), "catch 0 of 14")

		byRule := map[string][]kata.Case{}
		for _, step := range wrongMoves[2:13] {
			for _, wrong := range step.wrong {
				byRule[step.rule] = append(byRule[step.rule], pasted(t, kata.CheckMove(d, toward(d, wrong))))
			}
		}
		without := func(rule string) (cases []kata.Case) {
			for other, some := range byRule {
				if other != rule {
					cases = append(cases, some...)
				}
			}
			return cases
		}
		require.NoError(t, kata.CheckCases(d, without("")))
		for _, step := range slices.Concat(wrongMoves[5:6], wrongMoves[7:13]) { // later cases test the other rules in passing
			err := kata.CheckCases(d, without(step.rule))
			require.ErrorContains(t, err, "\n- "+step.rule+" (", "%v without %q", d, step.rule)
			assert.NotContains(t, err.Error(), "|", "it gives no board away")
		}
	}
}

func TestWrongCasesAreNamed(t *testing.T) {
	good := kata.Case{Board: [][]int{{2}, {0}}, Want: [][]int{{0}, {2}}}
	stuck := kata.Case{Name: "stuck", Board: good.Board, Want: good.Board}
	for want, cases := range map[string][]kata.Case{
		"case 1 has an invalid board: row 0, column 0: 3 is not 0 or a power of two": {{Board: [][]int{{3}}}},
		"case 2 has a Want of the wrong shape: nil":                                  {good, {Board: good.Board}},
		`case 1 ("stuck") has a wrong Want

Board     moved down     Want, [wrong]
| 2 |     |   |          |[2]|
|   |     | 2 |          |[ ]|

Also wrong: case 3 ("stuck")`: {stuck, good, stuck},
	} {
		assert.EqualError(t, kata.CheckCases(game2048.Down, cases), want)
	}
}

func TestInPlaceLeavesItsArgumentAlone(t *testing.T) {
	b := [][]int{{2}}
	assert.Equal(t, [][]int{{4}}, kata.InPlace(func(b [][]int) { b[0][0] = 4 })(b))
	assert.Equal(t, [][]int{{2}}, b)
}

func TestBadArguments(t *testing.T) {
	require.ErrorContains(t, kata.CheckMove(4, game2048.MoveDown), "unknown direction 4")
	require.ErrorContains(t, kata.CheckCases(-1, nil), "unknown direction -1")
	require.ErrorContains(t, kata.CheckMove(game2048.Down, kata.InPlace[Board](nil)), "is nil")
	require.ErrorContains(t, kata.CheckMaxTile[Board](nil), "is nil")
}
