//go:build slow

package kata_test

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// A lineRule takes a line from the wall outward, which it may change, and returns the cells to stack from the wall.
type lineRule = func(l []int) []int

func rightLine(l []int) []int { return style{}.column(l) }

func slideOnly(l []int) []int { return style{noMerge: true}.column(l) }

func reversed(l []int) []int { slices.Reverse(l); return l }

// filled returns the cells that a rule stacks, with the empty ones behind them.
func filled(rule lineRule, l []int) []int {
	return append(rule(slices.Clone(l)), make([]int, len(l))...)[:len(l)]
}

// keepsTiles merges nothing among the tiles nearest the wall.
func keepsTiles(number int) lineRule {
	return func(l []int) []int {
		l = slideOnly(l)
		kept := min(number, len(l))
		return append(l[:kept], rightLine(l[kept:])...)
	}
}

// afterMoving spoils the right result, if that has a tile.
func afterMoving(spoil lineRule) lineRule {
	return func(l []int) []int {
		if l = rightLine(l); len(l) == 0 {
			return nil
		}
		return spoil(l)
	}
}

// moreLineFaults add to lineFaults.
var moreLineFaults = map[string]lineRule{
	"no move":                  func(l []int) []int { return l },
	"no merge":                 slideOnly,
	"two moves":                func(l []int) []int { return rightLine(rightLine(l)) },
	"the far wall":             func(l []int) []int { return reversed(filled(rightLine, reversed(l))) },
	"the first tile is apart":  keepsTiles(1),
	"two tiles are apart":      keepsTiles(2),
	"the wall cell stays":      func(l []int) []int { return append(l[:1:1], rightLine(l[1:])...) },
	"the far cell stays":       func(l []int) []int { return append(filled(rightLine, l[:len(l)-1]), l[len(l)-1]) },
	"the far cell is lost":     func(l []int) []int { return rightLine(l[:len(l)-1]) },
	"the first tile is lost":   afterMoving(func(l []int) []int { return l[1:] }),
	"the last tile is lost":    afterMoving(func(l []int) []int { return l[:len(l)-1] }),
	"the last tile is copied":  afterMoving(func(l []int) []int { return append(l, l[len(l)-1]) }),
	"the tiles change order":   afterMoving(reversed),
	"the first tile goes last": afterMoving(func(l []int) []int { return append(l[1:], l[0]) }),
	"a merge does not double":  func(l []int) []int { return slices.Compact(slideOnly(l)) },
	"no merge over three gaps": func(l []int) []int {
		for i := 3; i < len(l); i++ {
			if slices.Max(l[i-3:i]) == 0 {
				return append(rightLine(l[:i]), rightLine(l[i:])...)
			}
		}
		return rightLine(l)
	},
	"one tile follows a merge": func(l []int) []int {
		l = filled(style{leaveGap: true}.column, l)
		if gap := slices.Index(l[:len(l)-1], 0); gap >= 0 {
			l[gap], l[gap+1] = l[gap+1], 0
		}
		return l
	},
	"two pairs at most": func(l []int) []int {
		l = slideOnly(l)
		for end := range l {
			if merged := rightLine(l[:end]); len(merged) == end-2 {
				return append(merged, l[end:]...)
			}
		}
		return rightLine(l)
	},
	"the far cell is not cleared": func(l []int) []int {
		next := filled(rightLine, l)
		next[len(l)-1] = l[len(l)-1]
		return next
	},
}

// A condition picks the lines that a fault is in, by their cells and their place on the board.
type condition func(l []int, place int) bool

// patternOf gives a tile the letter of the first cell that has its value, and an empty cell a dot: "a.ad".
func patternOf(l []int) (pattern [4]byte) {
	for i, cell := range l {
		pattern[i] = 'a' + byte(slices.Index(l, cell))
		if cell == 0 {
			pattern[i] = '.'
		}
	}
	return pattern
}

// everyLine has all the lines of some length over a few tiles.
func everyLine(length int, cells ...int) (lines [][]int) {
	if length == 0 {
		return [][]int{nil}
	}
	for _, rest := range everyLine(length-1, cells...) {
		for _, cell := range cells {
			lines = append(lines, append([]int{cell}, rest...))
		}
	}
	return lines
}

func conditions() map[string]condition {
	all := map[string]condition{
		"every line":      func([]int, int) bool { return true },
		"long lines":      func(l []int, _ int) bool { return len(l) > 4 },
		"the first line":  func(_ []int, place int) bool { return place == 0 },
		"the second line": func(_ []int, place int) bool { return place == 1 },
	}
	for number := 1; number <= 6; number++ {
		name := fmt.Sprint("lines with ", number, " tiles")
		all[name] = func(l []int, _ int) bool { return tiles(Board{l}) == number }
	}
	for _, example := range everyLine(4, 0, 2, 4, 8, 16) {
		pattern := patternOf(example)
		all[string(pattern[:])] = func(l []int, _ int) bool { return len(l) == 4 && patternOf(l) == pattern }
	}
	return all
}

// wrongDirections are each direction alone, each with its opposite, and all four.
var wrongDirections = [][]Direction{{0}, {1}, {2}, {3}, {0, 2}, {1, 3}, directions}

// faultyPrograms have each fault under each condition in the wrong directions, or leave those out at one place.
func faultyPrograms(wrong []Direction) map[string]searcher {
	programs := map[string]searcher{}
	for i, before := range directions {
		programs[fmt.Sprint("not as move ", i+1)] = withoutAtMove(wrong[0], i)
		programs[fmt.Sprint("not after ", before)] = only(func(_ Board, last, next Direction) bool {
			return last != before || !slices.Contains(wrong, next)
		})
	}
	faults := maps.Clone(lineFaults)
	maps.Copy(faults, moreLineFaults)
	if len(wrong) > 1 {
		delete(faults, "the far wall") // That only swaps the names of two directions.
	}
	samples := slices.Concat(everyLine(4, 0, 2, 4, 8, 16), everyLine(6, 0, 2, 4, 8))
	for what, fault := range faults {
		for where, applies := range conditions() {
			showsFault := func(l []int) bool {
				return (applies(l, 0) || applies(l, 1)) && !slices.Equal(filled(fault, l), filled(rightLine, l))
			}
			if slices.ContainsFunc(samples, showsFault) {
				programs[what+" in "+where] = searchWith(wrong, fault, applies)
			}
		}
	}
	for ceiling := 2; ceiling <= 2048; ceiling *= 2 {
		programs[fmt.Sprint("no tile above ", ceiling)] =
			searchWith(wrong, style{ceiling: ceiling}.column, conditions()["every line"])
	}
	return programs
}

// searchWith skips a move that changes nothing, only to save time.
func searchWith(wrong []Direction, fault lineRule, applies condition) (search searcher) {
	return func(b Board, movesLeft int) int {
		best := largest(b)
		for i := 0; i < len(directions) && movesLeft > 0; i++ {
			next := moved(b, directions[i])
			if slices.Contains(wrong, directions[i]) {
				spoilLines(b, next, directions[i], fault, applies)
			}
			if !next.Equal(b) {
				best = max(best, search(next, movesLeft-1))
			}
		}
		return best
	}
}

// spoilLines writes to next what the fault makes of the lines of b to which it applies.
func spoilLines(b, next Board, d Direction, fault lineRule, applies condition) {
	l := make([]int, len(b))
	for place := range b {
		for distance := range l {
			l[distance] = *kata.CellAt(b, d, place, distance)
		}
		if applies(l, place) {
			for distance, cell := range filled(fault, l) {
				*kata.CellAt(next, d, place, distance) = cell
			}
		}
	}
}

func failsOnAny(program searcher, boards []Board) bool {
	return slices.ContainsFunc(boards, func(b Board) bool { return program(b, 5) != game2048.MaxTile(b, 5) })
}

func TestTheLineTraps(t *testing.T) {
	traps, others := kata.FiveMoveBoards()
	var needed sync.Map // the traps that alone catch some program
	t.Run("no program passes", func(t *testing.T) {
		for _, wrong := range wrongDirections {
			t.Run(fmt.Sprint(wrong), func(t *testing.T) {
				t.Parallel()
				for name, program := range faultyPrograms(wrong) {
					if failsOnAny(program, others) {
						continue
					}
					catches := func(trap []Board) bool { return failsOnAny(program, trap) }
					first := slices.IndexFunc(traps, catches)
					if assert.GreaterOrEqual(t, first, 0, name) && !slices.ContainsFunc(traps[first+1:], catches) {
						needed.Store(first, true)
					}
				}
			})
		}
	})
	for i, trap := range traps {
		_, isNeeded := needed.Load(i)
		assert.True(t, isNeeded, "no program needs this board:\n%v", trap[0])
	}
}
