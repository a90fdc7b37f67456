package search

import "bytes"

// A place is where a tile stands in a view.
type place struct {
	line int
	from [2]int // the number of tiles between it and either side
}

// near is the distance bound. It reports whether the only two tiles of a value
// may merge with each other within two moves, the first along their lines.
// Between is the length of some line between theirs, or 0.
//
// In one line, a tile between them stays between them. From two lines, the first
// move must leave both equally far from the wall and past the end of every line
// between, yet it can at most halve a distance or a line.
func near(a, b place, between int) bool {
	if a.line == b.line {
		return max(a.from[front]-b.from[front], b.from[front]-a.from[front]) == 1
	}
	level := func(i, j int) bool { return min(i, j) >= (max(i, j, between)+1)/2 }
	return level(a.from[front], b.from[front]) || level(a.from[back], b.from[back])
}

// places returns the arguments of near for the only two such tiles of v.
func (v *view) places(tile byte) (a, b place, between int) {
	first := bytes.IndexByte(v.cells, tile)
	a, b = v.place(first), v.place(first+1+bytes.IndexByte(v.cells[first+1:], tile))
	if b.line > a.line+1 {
		between = int(v.starts[a.line+2]-v.starts[a.line+1]) - 1
	}
	return a, b, between
}

// placesAcross is places for the view across v, as v leans on the given side.
func (v *view) placesAcross(tile byte, side int) (a, b place, between int) {
	turn := func(p place) place {
		i := p.from[side]
		return place{i, [2]int{longer(v.starts[:p.line+1], i), longer(v.starts[p.line+1:], i)}}
	}
	a, b, _ = v.places(tile)
	a, b = turn(a), turn(b)
	if next := min(a.line, b.line) + 1; next < max(a.line, b.line) {
		between = longer(v.starts, next)
	}
	return a, b, between
}

func (v *view) place(at int) place {
	line := 0
	for int(v.starts[line+1]) <= at {
		line++
	}
	return place{line, [2]int{at - int(v.starts[line]), int(v.starts[line+1]) - 2 - at}}
}

// longer counts the lines between the given starts that have more than n tiles.
func longer(starts []uint32, n int) (lines int) {
	last := starts[0]
	for _, start := range starts[1:] {
		if int(start-last)-1 > n {
			lines++
		}
		last = start
	}
	return lines
}
