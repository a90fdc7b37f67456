//go:build slow

package kata_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// highestLimits are the highest that still make a move wrong on some 20x20 board.
var highestLimits = []limitedMove{
	{linesMoved, 19}, {cellsMoved, 19}, {tilesKept, 19}, {pairsMerged, 9},
	{cellsSlid, 18}, {gapsCrossed, 18}, {flagsKept, 17}, {flaggedLines, 19},
}

func TestAFiveMoveProgramWithNoLimitPasses(t *testing.T) {
	assert.NoError(t, kata.CheckMaxTile(limitedMove{}.in(directions...)))
	assert.NoError(t, kata.CheckMaxTile(looksOnlyAt(func(int, int) bool { return true })))
}

func TestAMoveWithALimitOnSizeFailsInEveryDirection(t *testing.T) {
	for _, highest := range highestLimits {
		for _, m := range []limitedMove{highest, {highest.limit, 8}} {
			for _, wrong := range [][]Direction{{0}, {1}, {2}, {3}, directions} {
				t.Run(fmt.Sprint(m, wrong), func(t *testing.T) {
					t.Parallel()
					assert.True(t, kata.FailsBy(19, m.in(wrong...)))
				})
			}
		}
	}
}

func TestAProgramThatLooksAtPartOfTheBoardFails(t *testing.T) {
	for name, isSeen := range map[string]func(r, c int) bool{
		"ten rows and columns": func(r, c int) bool { return r < 10 && c < 10 },
		"256 cells":            func(r, c int) bool { return 20*r+c < 256 },
		"not the last row":     func(r, _ int) bool { return r < 19 },
		"not the last column":  func(_, c int) bool { return c < 19 },
		"not the last cell":    func(r, c int) bool { return r < 19 || c < 19 },
		"not the middle":       func(r, c int) bool { return r != 10 || c != 10 },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			assert.True(t, kata.FailsBy(19, looksOnlyAt(isSeen)))
		})
	}
}

// A program may keep its tiles in a list, or a code for each kind of tile, that is too short.
func TestAProgramThatIsWrongOnOneKindOfLargeBoardFails(t *testing.T) {
	for name, isWrongOn := range map[string]func(tiles, kinds int) bool{
		"nearly empty, few kinds":  func(tiles, kinds int) bool { return tiles > 2 && tiles < 20 && kinds <= 2 },
		"nearly empty, many kinds": func(tiles, kinds int) bool { return tiles < 20 && kinds >= 5 },
		"half full, few kinds":     func(tiles, kinds int) bool { return tiles > 100 && tiles < 300 && kinds <= 2 },
		"half full, many kinds":    func(tiles, kinds int) bool { return tiles > 100 && tiles < 300 && kinds > 8 },
		"full, few kinds":          func(tiles, kinds int) bool { return tiles == 400 && kinds <= 2 },
		"full, many kinds":         func(tiles, kinds int) bool { return tiles == 400 && kinds > 8 },
	} {
		program := func(b Board, _ int) int {
			if len(b) == 20 && isWrongOn(tiles(b), kindsOfTile(b)) {
				return game2048.MaxTile(b, 4)
			}
			return game2048.MaxTile(b, 5)
		}
		assert.True(t, kata.FailsBy(19, fiveMoves(program)), name)
	}
}

func kindsOfTile(b Board) int {
	kinds := map[int]bool{}
	for _, row := range b {
		for _, cell := range row {
			kinds[cell] = true
		}
	}
	delete(kinds, 0)
	return len(kinds)
}

func TestAProgramWithALimitOnSizeIsAskedAboutTheSize(t *testing.T) {
	for _, m := range []limitedMove{{linesMoved, 10}, {flagsKept, 8}, {tilesKept, 16}} {
		t.Run(fmt.Sprint(m), func(t *testing.T) {
			t.Parallel()
			assert.Contains(t, toldTo(t, m.in(directions...)), "Hint: "+no4x4Failed)
		})
	}
}
