package search

import "bytes"

// A place is where a tile stands in a view.
type place struct {
	line int
	from [2]int // the number of tiles between it and either side
}

// A couple is where the only two tiles of some value stand.
type couple struct {
	a, b    place
	between int // the length of some line between theirs, or 0 if there is none
}

// isNear is the distance bound. It reports whether the couple may merge with each
// other within two moves, the first along their lines.
//
// In one line, a tile between them stays between them. If they are in two lines, the
// first move must leave them equally far from the wall, and every line between them must
// end before that place. But a move can at most halve a distance, or the length of a line.
func (c couple) isNear() bool {
	if c.a.line == c.b.line {
		return max(c.a.from[front]-c.b.from[front], c.b.from[front]-c.a.from[front]) == 1
	}
	canLineUp := func(i, j int) bool { return min(i, j) >= (max(i, j, c.between)+1)/2 }
	return canLineUp(c.a.from[front], c.b.from[front]) || canLineUp(c.a.from[back], c.b.from[back])
}

// coupleAlong finds the only two such tiles in v.
func (v *view) coupleAlong(tile byte) couple {
	first := bytes.IndexByte(v.cells, tile)
	c := couple{a: v.place(first), b: v.place(first + 1 + bytes.IndexByte(v.cells[first+1:], tile))}
	if next := c.a.line + 1; next < c.b.line {
		c.between = int(v.starts[next+1]-v.starts[next]) - 1
	}
	return c
}

// coupleAcross finds them in the view across v, as v leans on the given side, without turning v.
func (v *view) coupleAcross(tile byte, side int) couple {
	turned := func(p place) place {
		line := p.from[side]
		before, after := v.starts[:p.line+1], v.starts[p.line+1:]
		return place{line, [2]int{linesLongerThan(line, before), linesLongerThan(line, after)}}
	}
	along := v.coupleAlong(tile)
	c := couple{a: turned(along.a), b: turned(along.b)}
	if next := min(c.a.line, c.b.line) + 1; next < max(c.a.line, c.b.line) {
		c.between = linesLongerThan(next, v.starts)
	}
	return c
}

// place returns the place of the cell at an index of v.cells.
func (v *view) place(at int) place {
	line := 0
	for int(v.starts[line+1]) <= at {
		line++
	}
	return place{line, [2]int{at - int(v.starts[line]), int(v.starts[line+1]) - 2 - at}}
}

// linesLongerThan counts the lines between the given starts that have more than so many tiles.
func linesLongerThan(tiles int, starts []uint32) (lines int) {
	previous := starts[0]
	for _, start := range starts[1:] {
		if int(start-previous)-1 > tiles {
			lines++
		}
		previous = start
	}
	return lines
}
