package kata

import "slices"

// These are the mistakes that take more than one line to see. Each is the apply of a mistake.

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
