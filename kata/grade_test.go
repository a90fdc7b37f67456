package kata_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/kata"
)

// goodTable tries each rule on a column of its own where it can.
func goodTable(d Direction) (cases []kata.Case) {
	for _, b := range []Board{
		{{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}},
		{{2, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}},
		{{0, 0, 8, 2}, {0, 2, 0, 2}, {2, 2, 4, 2}, {0, 2, 4, 2}},
		{{4, 2, 8, 2}, {0, 0, 2, 2}, {2, 0, 4, 4}, {0, 2, 16, 8}},
		{{16, 4, 0, 8}, {8, 4, 2, 2}, {2, 2, 4, 2}, {2, 2, 2, 4}},
		{{2, 2, 4, 8}, {4, 2, 4, 2}, {2, 4, 8, 2}, {8, 2, 8, 4}},
		{{0, 0, 0, 0}, {0, 0, 0, 0}, {32768, 0, 0, 0}, {32768, 0, 0, 0}},
	} {
		b = game2048.Rotate(b, -int(d))
		cases = append(cases, kata.Case{Board: b, Want: moved(b, d)})
	}
	return cases
}

func TestAFewGoodCasesPass(t *testing.T) {
	for _, d := range directions {
		require.NoError(t, kata.CheckCases(d, goodTable(d)), d)
	}
}

// blindTo returns many cases, but none that catches the wrong move.
func blindTo(d Direction, wrong mover) []kata.Case {
	r := rand.New(rand.NewPCG(1, 2))
	cases := goodTable(d)
	for i := range 1000 {
		b := boardtest.Random(r, 4, 4, 1+i%4, r.Float64()+0.1)
		cases = append(cases, kata.Case{Board: b, Want: moved(b, d)})
	}
	return slices.DeleteFunc(cases, func(c kata.Case) bool { return !wrong(Board(c.Board).Clone()).Equal(c.Want) })
}

func TestATableThatAWrongMoveSurvivesFails(t *testing.T) {
	for _, d := range some(directions) {
		for _, step := range wrongMoves[2:13] {
			for i, wrong := range some(step.wrong) {
				err := kata.CheckCases(d, blindTo(d, toward(d, wrong)))
				require.ErrorContains(t, err, "\n- "+step.rule+": ", "%v, wrong move %d", d, i)
				assert.NotContains(t, err.Error(), "|", "it gives no board away")
			}
		}
	}
}

func TestSubtleBlindSpotsFail(t *testing.T) {
	for does, wrong := range map[string]mover{
		"makes one tile of four equal ones": columns(func(l []int) []int {
			return style{cascade: slices.Min(l) == slices.Max(l)}.column(l)
		}),
		"will not move a board that has no empty cell": func(b Board) Board {
			if tiles(b) == 16 {
				return b
			}
			return game2048.MoveDown(b)
		},
		"merges nothing in the right column": then(func(before, after Board) {
			for r, row := range columns(style{noMerge: true}.column)(before) {
				after[r][3] = row[3]
			}
		}),
		"merges in the right column, but slides nothing there": then(func(before, after Board) {
			for r := 3; r >= 0; r-- {
				if r > 0 && before[r][3] == before[r-1][3] {
					before[r][3], before[r-1][3] = 2*before[r][3], 0
				}
				after[r][3] = before[r][3]
			}
		}),
		"has an empty cell to its left": func(b Board) Board {
			for _, row := range b[:3] {
				if gap := slices.Index(row, 0); gap >= 0 && slices.Max(row[gap:]) > 0 {
					return b
				}
			}
			return game2048.MoveDown(b)
		},
		"goes wrong when nothing can move": func(b Board) Board {
			if after := game2048.MoveDown(b); !after.Equal(b) {
				return after
			}
			return nil
		},
	} {
		assertSays(t, kata.CheckCases(game2048.Down, blindTo(game2048.Down, wrong)), does)
	}
}

func TestTheLineThatIsLeftOutIsNamed(t *testing.T) {
	leavesColumn := func(d Direction, c int) mover {
		return func(b Board) Board {
			after := moved(b, d)
			for r := range b {
				after[r][c] = b[r][c]
			}
			return after
		}
	}
	leavesRow := func(d Direction, r int) mover {
		return func(b Board) Board { return slices.Replace(moved(b, d), r, r+1, b[r]) }
	}
	for i, place := range [][2]string{{"left", "top"}, {"second", "second"}, {"third", "third"}, {"right", "bottom"}} {
		for _, d := range some(directions) {
			wrong, name := leavesColumn(d, i), place[0]+" column"
			if d == game2048.Left || d == game2048.Right {
				wrong, name = leavesRow(d, i), place[1]+" row"
			}
			assert.ErrorContains(t, kata.CheckCases(d, blindTo(d, wrong)), "leaves out the "+name, d)
		}
	}
}

// A learner who builds the board that the words describe must catch the wrong solution.
func TestRound2NamesPlacesAsTheyLieOnTheScreen(t *testing.T) {
	for d, c := range map[Direction]struct {
		does  string
		board Board
	}{
		game2048.Down:  {"merges a column's top tile with the next one's bottom tile", Board{{2, 4}, {8, 2}}},
		game2048.Up:    {"merges a column's bottom tile with the next one's top tile", Board{{8, 2}, {2, 4}}},
		game2048.Left:  {"merges a row's right tile with the next one's left tile", Board{{8, 2}, {2, 4}}},
		game2048.Right: {"merges a row's left tile with the next one's right tile", Board{{2, 8}, {4, 2}}},
	} {
		carries := kata.MistakesAndSlips(d)[37]
		assertSays(t, kata.CheckCases(d, blindTo(d, carries)), c.does)
		assert.NotEqual(t, moved(c.board, d), carries(c.board), c.does)
	}
}

func TestWrongCasesAreNamed(t *testing.T) {
	good := kata.Case{Board: [][]int{{2}, {0}}, Want: [][]int{{0}, {2}}}
	stuck := kata.Case{Name: "stuck", Board: good.Board, Want: good.Board}
	for want, cases := range map[string][]kata.Case{
		"case 1 has an invalid board: row 0, column 0: 3 is not 0 or a power\nof two": {{Board: [][]int{{3}}}},
		"case 2 has a wrong Want or a wrong Board, since they differ in size.\n" +
			"Want has 0 rows, and Board has 2. With kata.Column, count the cells\n" +
			"of both lists.": {good, {Board: good.Board}},
		`case 1 ("stuck") has a wrong Want

Board     moved down     Want, [wrong]
| 2 |     |   |          |[2]|
|   |     | 2 |          |[ ]|

Also wrong: case 3 ("stuck")`: {stuck, good, stuck},
	} {
		assert.EqualError(t, kata.CheckCases(game2048.Down, cases), want)
	}
}
