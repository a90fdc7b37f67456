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

// requireReport wants the given step, and returns the lines of the report.
func requireReport(t *testing.T, err error, step, steps int, rule string) []string {
	t.Helper()
	require.Error(t, err, rule)
	lines := strings.Split(err.Error(), "\n")
	require.Equal(t, fmt.Sprintf("step %d of %d: %s", step, steps, rule), lines[0], "%v", err)
	return lines
}

// pasted reads the line at the end of a report back.
func pasted(t *testing.T, report string) (c kata.Case) {
	t.Helper()
	offer := regexp.MustCompile(`\n\{Name: "(.*)", Board: \[\]\[\]int(.*), Want: \[\]\[\]int(.*)\},$`)
	parts := offer.FindStringSubmatch(report)
	require.NotNil(t, parts, report)
	toJSON := strings.NewReplacer("{", "[", "}", "]")
	require.NoError(t, json.Unmarshal([]byte(toJSON.Replace(parts[2])), &c.Board))
	require.NoError(t, json.Unmarshal([]byte(toJSON.Replace(parts[3])), &c.Want))
	return c
}

func TestRightMovesPass(t *testing.T) {
	for _, d := range some(directions) {
		require.NoError(t, kata.CheckMove(d, func(b Board) Board { return moved(b, d) }), "the library's")
		require.NoError(t, kata.CheckMove(d, toward(d, columns(style{}.column))), "changes its board")
	}
	returnsNothing := func(b Board) { columns(style{}.column)(b) }
	require.NoError(t, kata.CheckMove(game2048.Down, kata.InPlace(returnsNothing)))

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
			for _, d := range some(directions) {
				err := kata.CheckMove(d, toward(d, wrong))
				requireReport(t, err, i+1, len(wrongMoves), step.rule)
				auditMove(t, err.Error(), d, toward(d, wrong))
			}
		}
	}
}

func TestPassingAMergedTileIsNotCalledASecondMerge(t *testing.T) {
	err := kata.CheckMove(game2048.Down, columns(passesAMergedTile))
	requireReport(t, err, 8, 15, "tiles do not merge through another tile")
}

// Each of these is tried by the checker, by the dojo, and as a case of the learner's own.
func TestCommonCausesInAMoveAreNamed(t *testing.T) {
	kata.SkipAnyBoard(t)
	for _, c := range []struct {
		want  string
		d     Direction
		wrong mover
	}{
		{"a correct move right, not left", game2048.Left, game2048.MoveRight},
		{"a correct move left, not down", game2048.Down, game2048.MoveLeft},
		{"a correct move up whose result is rotated", game2048.Up, func(b Board) Board {
			return game2048.MoveDown(game2048.Rotate(b, 2))
		}},
		{"a correct move up whose result is flipped", game2048.Up, func(b Board) Board {
			slices.Reverse(b)
			return game2048.MoveDown(b)
		}},
		{"the same slice", game2048.Down, oneRowForAll},
		{"or leave the column at index", game2048.Down, mergesSidewaysToo},
		{"or leave the row at index", game2048.Left, toward(game2048.Left, mergesSidewaysToo)},
	} {
		err := kata.CheckMove(c.d, c.wrong)
		assertSays(t, err, c.want)
		auditMove(t, err.Error(), c.d, c.wrong)

		d := withMove(finished(), c.d, c.wrong)
		assert.Contains(t, unwrapped(next(t, d)), c.want)

		b := Board{{0, 4, 2, 0}, {2, 0, 8, 0}, {2, 16, 0, 32}, {64, 64, 0, 4}}
		err = kata.Case{Board: b, Want: moved(b, c.d)}.Check(c.d, plain(c.wrong))
		assertSays(t, err, c.want)
		auditMoveOn(t, err.Error(), b, c.d, c.wrong)
	}
}

func TestALostOrCopiedTileIsToldWithBothSums(t *testing.T) {
	appendsAfterMake := columns(func(l []int) []int { return append(make([]int, len(l)), style{}.column(l)...) })
	skipsTheTopRow := columns(func(l []int) []int { return style{}.column(l[:len(l)-1]) })
	doesNotDouble := columns(func(l []int) []int { return slices.Compact(style{noMerge: true}.column(l)) })
	leavesTheTopCell := then(func(before, after Board) { after[0][0] = max(after[0][0], before[0][0]) })
	for _, c := range []struct {
		want  string
		d     Direction
		wrong mover
	}{
		{"append follow a make", game2048.Down, appendsAfterMake},
		{"a loop skip a row", game2048.Down, skipsTheTopRow},
		{"a merge double", game2048.Down, doesNotDouble},
		{"a cell not cleared", game2048.Down, leavesTheTopCell},
		{"a rotation overwrite", game2048.Right, overwriting(game2048.Right)},
		{"a rotation overwrite", game2048.Left, overwriting(game2048.Left)},
	} {
		err := kata.CheckMove(c.d, c.wrong)
		require.Error(t, err)
		auditMove(t, err.Error(), c.d, c.wrong)
		for _, text := range []string{unwrapped(err.Error()), helpOnMove(t, widestBoard, c.d, c.wrong)} {
			assert.Regexp(t, `the tiles add up to \d+, not \d+.*`+c.want, text)
			assert.Equal(t, c.d != game2048.Down, strings.Contains(text, "rotation"), text)
		}
	}
	assertSays(t, kata.CheckMove(game2048.Up, overwriting(game2048.Up)), "a rotation overwrite")
	assert.NotContains(t, next(t, kata.Dojo{MoveDown: plain(appendsAfterMake)}), "add up", "nobody asked for a hint")
}

func TestAMoveThatKeepsTheSumHearsNothingOfIt(t *testing.T) {
	for d, wrong := range []mover{
		game2048.Down:  mergesSidewaysToo,
		game2048.Right: toward(game2048.Right, movesTwice),
		game2048.Up:    func(b Board) Board { defer clear(b[0]); return b.Clone() },
	} {
		assert.NotRegexp(t, `adds? up|'s sum|the sum`, unwrapped(kata.CheckMove(Direction(d), wrong).Error()))
	}
}

// The case that a report offers must not get another cause once it is pasted. Slips are
// left out: one board can fit a slip by chance, and CheckMove tries more.
func TestThePastedCaseGetsTheSameCause(t *testing.T) {
	causes := regexp.MustCompile(`same slice|another line\?|same shape|by hand`)
	for _, d := range some(directions) {
		for _, wrong := range knownWrongMoves(d) {
			report := kata.CheckMove(d, wrong).Error()
			ofCase := unwrapped(pasted(t, report).Check(d, plain(wrong)).Error())
			if !strings.Contains(ofCase, "a correct move") {
				assert.Equal(t, causes.FindString(ofCase), causes.FindString(unwrapped(report)), report)
			}
		}
	}
}

// One board fits too many pairs of slips, so only a check that tries more boards names a pair.
func TestAMoveThatGoesTheWrongWayAndIsNotTurnedBackIsNamed(t *testing.T) {
	wrong := func(b Board) Board { return game2048.MoveDown(game2048.Rotate(b, -1)) }
	err := kata.CheckMove(game2048.Right, wrong)
	assertSays(t, err, "a correct move left whose result is rotated")
	auditMove(t, err.Error(), game2048.Right, wrong)
}

func TestASlipIsNotClaimedFromOneBoard(t *testing.T) {
	upOnSoManyCrowdedBoards := func(boards int) mover {
		return func(b Board) Board {
			if tiles(b) > 1 {
				if boards--; boards < 0 {
					return nil // which neither fits a slip nor rules it out
				}
			}
			return game2048.MoveUp(b)
		}
	}
	oneTile := leftColumn(0, 0, 0, 2)
	const slip = "a correct move up"
	assert.NotContains(t, helpOnMove(t, oneTile, game2048.Down, upOnSoManyCrowdedBoards(1)), slip)
	assert.Contains(t, helpOnMove(t, oneTile, game2048.Down, upOnSoManyCrowdedBoards(2)), slip)
}

func TestASlipIsNotClaimedOfAMoveThatIsOftenRight(t *testing.T) {
	err := kata.CheckMove(game2048.Down, func(b Board) Board {
		if tiles(b)%2 == 1 {
			return game2048.MoveUp(b)
		}
		return game2048.MoveDown(b)
	})
	requireReport(t, err, 2, 15, "a tile at the wall stays")
	assert.NotContains(t, err.Error(), "a correct move")
}

func TestWhatARedCaseSaysIsSo(t *testing.T) {
	sparse := Board{{0, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 0, 0}, {2, 0, 0, 0}}
	for _, step := range wrongMoves {
		for _, d := range some(directions) {
			wrong := toward(d, step.wrong[0])
			for _, b := range append([]Board{sparse}, otherBoards...) {
				if err := (kata.Case{Board: b, Want: moved(b, d)}).Check(d, plain(wrong)); err != nil {
					auditMoveOn(t, err.Error(), b, d, wrong)
				}
			}
		}
	}
}

func TestTheLastStepShrinksItsBoard(t *testing.T) {
	err := kata.CheckMove(game2048.Down, then(func(before, after Board) {
		if before[0][1] > 64 && before[1][2] > 64 {
			after[0][0] = 2
		}
	}))
	requireReport(t, err, 15, 15, "any board")
	assert.Equal(t, 2, tiles(pasted(t, err.Error()).Board))
}

func TestAFaultOnOnePairOfValuesIsCaught(t *testing.T) {
	for _, pair := range some([][]int{{2, 2048}, {16384, 16}, {1 << 20, 4}}) {
		err := kata.CheckMove(game2048.Down, columns(func(l []int) []int {
			if l = (style{}).column(l); slices.Equal(l, pair) {
				return l[:1]
			}
			return l
		}))
		requireReport(t, err, 15, 15, "any board")
	}
}

func TestStateInAMoveIsNamed(t *testing.T) {
	var result [4][4]int
	neverCleared := then(func(_, after Board) {
		for cell := range 16 {
			result[cell/4][cell%4] = max(result[cell/4][cell%4], after[cell/4][cell%4])
			after[cell/4][cell%4] = result[cell/4][cell%4]
		}
	})
	require.ErrorContains(t, kata.CheckMove(game2048.Down, neverCleared), "results differ between calls")

	result = [4][4]int{3: {2}} // as a case of the learner's own would leave it, so that no call is ever right
	require.ErrorContains(t, kata.CheckMove(game2048.Down, neverCleared), "results differ between calls")

	hasMerged := false
	require.ErrorContains(t, kata.CheckMove(game2048.Down, func(b Board) Board {
		defer func(before int) { hasMerged = hasMerged || tiles(b) < before }(tiles(b))
		return columns(style{noMerge: hasMerged}.column)(b)
	}), "results differ between calls")
}

// failsOnce is a right move down, except in one call.
func failsOnce(failingCall int, failure mover) mover {
	calls := 0
	return func(b Board) Board {
		if calls++; calls == failingCall {
			return failure(b)
		}
		return game2048.MoveDown(b)
	}
}

func TestAMoveThatFailedOnceDoesNotPass(t *testing.T) {
	kata.SkipAnyBoard(t)
	for _, failure := range []mover{
		func(Board) Board { panic("not set up yet") },
		func(Board) Board { return nil },
		then(func(_, after Board) { after[0][0] = 1 }),
	} {
		for _, call := range []int{1, 2, 30, 100} {
			assertSays(t, kata.CheckMove(game2048.Down, failsOnce(call, failure)), "results differ between calls")
			assert.Contains(t, next(t, kata.Dojo{MoveDown: plain(failsOnce(call, failure))}), "results differ")
		}
	}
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
	at := func(offset int) string { return fmt.Sprintf("panicked at steps_move_test.go:%d:\n", here+offset) }
	for want, broken := range map[string]mover{
		at(3) + "runtime error: index": func(b Board) Board { return Board{b[len(b)]} },
		at(4) + "slices.Max":           func(b Board) Board { return Board{{slices.Max(b[0][:0])}} },
		at(5) + "invalid board":        func(b Board) Board { return game2048.MoveDown(b[:0]) },
		at(6) + "two lines":            func(Board) Board { panic("two\nlines") },

		"returned nil.":                          func(Board) Board { return nil },
		"returned 3 rows, not 4.":                func(b Board) Board { return b[1:] },
		"returned 1 cell at row index 2, not 4.": func(b Board) Board { b[2] = b[2][:1]; return b },
		"ended its goroutine without returning.": func(b Board) Board { runtime.Goexit(); return b },
	} {
		err := kata.CheckMove(game2048.Down, broken)
		requireReport(t, err, 1, 15, "an empty board stays empty")
		assert.ErrorContains(t, err, "Your function "+want)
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
	require.ErrorContains(t, kata.Case{}.Check(game2048.Down, nil), "is nil")
	require.ErrorContains(t, kata.Case{}.Check(4, moveDown), "unknown direction 4")
	require.ErrorContains(t, kata.MaxTileCase{}.Check(nil), "is nil")
}
