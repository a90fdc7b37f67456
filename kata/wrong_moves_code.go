package kata

import "slices"

// Each of the first functions takes the cells of one line from the wall outward, which it
// may change, and returns the cells to stack from the wall. Only moveLine is correct.

func moveLine(l []int) []int { return mergeIf(l, func(int, int) bool { return true }) }

// mergeIf slides the tiles, and merges each pair that is allowed to make a tile at its place.
func mergeIf(l []int, allowed func(place, tile int) bool) []int {
	l = tilesOf(l)
	for i := 0; i+1 < len(l); i++ {
		if l[i] == l[i+1] && allowed(i, l[i]) {
			l = mergeAt(l, i)
		}
	}
	return l
}

func mergeAt(l []int, i int) []int { return slices.Replace(l, i, i+2, 2*l[i]) }

func canMove(l []int) bool {
	moved := moveLine(l)
	return !slices.Equal(moved, l[:len(moved)])
}

// mergeNeighbours merges tiles that touch, and moves what is behind them up by one cell.
func mergeNeighbours(l []int) []int {
	for i := 0; i+1 < len(l); i++ {
		if l[i] != 0 && l[i] == l[i+1] {
			l = mergeAt(l, i)
		}
	}
	return l
}

func withoutAGap(l []int) []int {
	if gap := slices.Index(l, 0); gap >= 0 {
		return slices.Delete(l, gap, gap+1)
	}
	return l
}

func slidesAtMost(cells int) func([]int) []int {
	return func(l []int) []int {
		for range cells {
			l = withoutAGap(l)
		}
		return mergeNeighbours(l)
	}
}

func leavesTheFarCell(l []int) []int {
	far := len(l) - 1
	return append(append(moveLine(l[:far]), make([]int, far)...)[:far], l[far])
}

func slidesOnlyWithAMerge(l []int) []int {
	if len(moveLine(l)) == len(tilesOf(l)) {
		return l
	}
	return moveLine(l)
}

func keepsThreeTiles(l []int) []int {
	l = moveLine(l)
	return l[:min(len(l), 3)]
}

func closesOneGap(l []int) []int {
	for gap := slices.Index(l, 0); gap >= 0 && gap < len(l) && l[gap] == 0; {
		l = withoutAGap(l)
	}
	return mergeNeighbours(l)
}

func smallestFirst(l []int) []int { return slices.Sorted(slices.Values(moveLine(l))) }

func largestFirst(l []int) []int { return reversed(smallestFirst(l)) }

// neverMergesBehind leaves the first pair alone if it has just so many tiles between it and the wall.
func neverMergesBehind(tiles int) func([]int) []int {
	return func(l []int) []int {
		merges := 0
		return mergeIf(l, func(place, _ int) bool { merges++; return merges > 1 || place != tiles })
	}
}

func multiplies(l []int) []int {
	l = tilesOf(l)
	for i := 0; i+1 < len(l); i++ {
		if l[i] == l[i+1] {
			l = slices.Replace(l, i, i+2, l[i]*l[i])
		}
	}
	return l
}

func mergesAcrossAtMost(gap int) func([]int) []int {
	return func(l []int) []int {
		for i, tile := range l {
			between := slices.IndexFunc(l[i+1:], func(cell int) bool { return cell != 0 })
			if between >= 0 && between <= gap && l[i+1+between] == tile {
				l[i], l[i+1+between] = 2*tile, 0
			}
		}
		return tilesOf(l)
	}
}

func staysAsItIs(l []int) []int { return l }

func leavesGaps(l []int) []int { return mergesInPlace(tilesOf(l)) }

// mergesInPlace merges tiles that touch, and slides none.
func mergesInPlace(l []int) []int {
	for i := 0; i+1 < len(l); i++ {
		if l[i] == l[i+1] {
			l[i], l[i+1] = 2*l[i], 0
		}
	}
	return l
}

func letsOneTileFollow(l []int) []int {
	l = leavesGaps(l)
	if gap := slices.Index(l, 0); gap >= 0 && gap+1 < len(l) {
		l[gap], l[gap+1] = l[gap+1], 0
	}
	return l
}

func mergesThroughTiles(l []int) []int {
	for i, tile := range l {
		if j := slices.Index(l[i+1:], tile); j >= 0 {
			l[i], l[i+1+j] = 2*tile, 0
		}
	}
	return tilesOf(l)
}

func startsAtTheFarEnd(l []int) []int { return reversed(moveLine(reversed(l))) }

// mergesAgain lets a new tile merge with an old one beside it: +1 is away from the wall.
func mergesAgain(toward int) func([]int) []int {
	return func(l []int) []int {
		l = tilesOf(l)
		lastNew := -1
		for i := 0; i+1 < len(l); i++ {
			if l[i] != l[i+1] {
				continue
			}
			l = mergeAt(l, i)
			if j := i + toward; j > lastNew && j < len(l) && l[j] == l[i] {
				i = min(i, j)
				l = mergeAt(l, i)
			}
			lastNew = i
		}
		return l
	}
}

func mergesFourIntoOne(l []int) []int {
	if tiles := tilesOf(l); len(tiles) >= 4 && slices.Min(tiles[:4]) == slices.Max(tiles[:4]) {
		return movesTwice(l)
	}
	return moveLine(l)
}

func movesTwice(l []int) []int { return moveLine(moveLine(l)) }

func mergesOneValue(l []int) []int {
	value := 0
	return mergeIf(l, func(_, tile int) bool {
		if value == 0 {
			value = tile
		}
		return tile == value
	})
}

func mergesOnePair(l []int) []int {
	merges := 0
	return mergeIf(l, func(int, int) bool { merges++; return merges == 1 })
}

func stopsAt32768(l []int) []int { return mergeIf(l, func(_, tile int) bool { return tile < 32768 }) }

func reversed(l []int) []int { slices.Reverse(l); return l }

// The rest are the mistakes that take more than one line to see. Each is the apply of a mistake.

func spoilsAStuckBoard(lines [][]int) {
	if slices.ContainsFunc(lines, canMove) {
		eachLine(moveLine)(lines)
	} else {
		lines[0][0]++
	}
}

func leavesAFullBoard(lines [][]int) {
	if slices.Contains(slices.Concat(lines...), 0) {
		eachLine(moveLine)(lines)
	}
}

func sharesMergeFlags(lines [][]int) {
	used := map[int]bool{}
	eachLine(func(l []int) []int {
		return mergeIf(l, func(place, _ int) bool {
			free := !used[place]
			used[place] = true
			return free
		})
	})(lines)
}

func mergesInOneLine(lines [][]int) {
	merged := false
	for i, l := range lines {
		lines[i] = mergeIf(l, func(int, int) bool { return !merged })
		merged = merged || len(lines[i]) < len(tilesOf(l))
	}
}

func carriesATileOver(lines [][]int) {
	var last *int // the farthest tile so far, unless it has merged
	for i, l := range lines {
		tiles := tilesOf(l)
		if last != nil && len(tiles) > 0 && tiles[0] == *last {
			*last, tiles, last = 2**last, tiles[1:], nil
		}
		if lines[i] = moveLine(tiles); len(tiles) > 0 {
			if last = &lines[i][len(lines[i])-1]; *last != tiles[len(tiles)-1] {
				last = nil
			}
		}
	}
}

// stopsAtAnEmptyCell walks across the lines, and breaks where it should continue.
func stopsAtAnEmptyCell(lines [][]int) {
	for i, l := range slices.Backward(lines) {
		farthest := len(l) - 1
		for farthest > 0 && l[farthest] == 0 {
			farthest--
		}
		if i == 0 || lines[i-1][farthest] != 0 {
			lines[i] = moveLine(l)
		}
	}
}

// inLine makes a mistake in one line alone. The last line is -1.
func inLine(position int, wrong func(l []int) []int) func([][]int) {
	return func(lines [][]int) {
		for i, l := range lines {
			if i == position || i-len(lines) == position {
				lines[i] = wrong(l)
			} else {
				lines[i] = moveLine(l)
			}
		}
	}
}
