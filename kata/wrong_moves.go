package kata

import "github.com/game2048/game2048"

// A mistake is a wrong move that breaks one rule.
type mistake struct {
	rule rule
	does string // follows "a solution that", and says enough to write a case from
	// apply takes the lines of a board, from the left or the top and each from the
	// wall outward. It replaces each with the cells to stack from the wall.
	apply func(lines [][]int)
}

func (m mistake) move(b board, d game2048.Direction) board {
	lines := linesOf(b, d)
	m.apply(lines)
	moved := newBoard(len(b), len(b[0]))
	for i, l := range lines {
		for distance, cell := range l {
			*cellAt(moved, d, i, distance) = cell
		}
	}
	return moved
}

// placeWords name places as they lie on the screen. Words such as "first" would count
// from the wall here, and from the top in the learner's cases.
var placeWords = map[game2048.Direction]struct {
	line           string // what the tiles move along
	wall, far      string // the two ends of a line
	before, behind string // nearer the wall, and farther from it
	beside         string // in the line before
}{
	game2048.Down:  {"column", "bottom", "top", "below", "above", "to its left"},
	game2048.Up:    {"column", "top", "bottom", "above", "below", "to its left"},
	game2048.Left:  {"row", "left", "right", "left of", "right of", "above it"},
	game2048.Right: {"row", "right", "left", "right of", "left of", "above it"},
}

// mistakes lists the wrong moves in the order of their rules. Within a rule,
// those come first whose case is likely to catch the rest as well.
func mistakes(d game2048.Direction) []mistake {
	w := placeWords[d]
	return []mistake{
		{wallTileStays.rule, "goes wrong when nothing can move", spoilsAStuckBoard},

		{tileFalls.rule, "slides a tile two cells at most", eachLine(slidesAtMost(2))},
		{tileFalls.rule, "slides a tile one cell at most", eachLine(slidesAtMost(1))},
		{tileFalls.rule, "never moves the " + w.far + " cell", eachLine(leavesTheFarCell)},
		{tileFalls.rule, "slides only where tiles merge", eachLine(slidesOnlyWithAMerge)},

		{tilesStackInOrder.rule, "has no room for four tiles", eachLine(keepsThreeTiles)},
		{tilesStackInOrder.rule, "does not close two separate gaps", eachLine(closesOneGap)},
		{tilesStackInOrder.rule, "puts the smallest at the " + w.wall, eachLine(smallestFirst)},
		{tilesStackInOrder.rule, "puts the largest at the " + w.wall, eachLine(largestFirst)},

		{equalTilesMerge.rule, "does not merge a pair " + w.behind + " two tiles", eachLine(neverMergesBehind(2))},
		{equalTilesMerge.rule, "does not merge a pair " + w.behind + " one tile", eachLine(neverMergesBehind(1))},
		{equalTilesMerge.rule, "multiplies two tiles instead of adding them", eachLine(multiplies)},

		{mergeAcrossGap.rule, "merges across one empty cell, but not two", eachLine(mergesAcrossAtMost(1))},
		{mergeAcrossGap.rule, "merges before it slides", eachLine(mergesAcrossAtMost(0))},

		{mergeLeavesNoGap.rule, "lets one tile follow a merge, but not two", eachLine(letsOneTileFollow)},
		{mergeLeavesNoGap.rule, "does not slide after it merges", eachLine(leavesGaps)},

		{noMergeThroughTile.rule, "merges any equal tiles in a " + w.line, eachLine(mergesThroughTiles)},

		{nearestPairMerges.rule, "merges the " + w.far + " two of three equal tiles", eachLine(startsAtTheFarEnd)},

		{tileMergesOnce.rule, "merges a new tile with one " + w.behind + " it", eachLine(mergesAgain(+1))},
		{tileMergesOnce.rule, "merges a new tile with one " + w.before + " it", eachLine(mergesAgain(-1))},
		{tileMergesOnce.rule, "makes one tile of four equal ones", eachLine(mergesFourIntoOne)},
		{tileMergesOnce.rule, "goes through the tiles twice", eachLine(movesTwice)},

		{bothPairsMerge.rule, "of two different pairs, merges the " + w.wall + " one", eachLine(mergesOneValue)},
		{bothPairsMerge.rule, "makes one merge in a " + w.line + " at most", eachLine(mergesOnePair)},

		{largeTilesMerge.rule, "makes no tile above 32768", eachLine(stopsAt32768)},

		{everyLineMoves, "leaves out the " + lineName(d, 0), inLine(0, staysAsItIs)},
		{everyLineMoves, "leaves out the " + lineName(d, 1), inLine(1, staysAsItIs)},
		{everyLineMoves, "leaves out the " + lineName(d, 2), inLine(2, staysAsItIs)},
		{everyLineMoves, "leaves out the " + lineName(d, 3), inLine(-1, staysAsItIs)},
		{everyLineMoves, "merges nothing in the " + lineName(d, 0), inLine(0, tilesOf)},
		{everyLineMoves, "merges nothing in the " + lineName(d, 3), inLine(-1, tilesOf)},
		{everyLineMoves, "merges in the " + lineName(d, 0) + ", but slides nothing there", inLine(0, mergesInPlace)},
		{everyLineMoves, "merges in the " + lineName(d, 3) + ", but slides nothing there", inLine(-1, mergesInPlace)},
		{everyLineMoves, "skips a " + w.line + " whose " + w.far + " tile has an empty cell " + w.beside,
			stopsAtAnEmptyCell},
		{everyLineMoves, "will not move a board that has no empty cell", leavesAFullBoard},
		{everyLineMoves, "does not merge at the same place in two " + w.line + "s", sharesMergeFlags},
		{everyLineMoves, "merges in one " + w.line + " only", mergesInOneLine},
		{everyLineMoves, "merges a " + w.line + "'s " + w.far + " tile with the next one's " + w.wall + " tile",
			carriesATileOver},
	}
}

func eachLine(wrong func(l []int) []int) func([][]int) {
	return func(lines [][]int) {
		for i, l := range lines {
			lines[i] = wrong(l)
		}
	}
}
