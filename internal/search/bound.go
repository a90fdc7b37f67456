package search

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
)

// critical returns the smallest tile that can be part of the goal, or 0 if any can.
//
// This gives the count bound. A tile at most doubles in a move, so the goal can
// be built only from critical and larger tiles, and these must add up to it.
// A critical tile that does not merge in the very next move drops out.
func critical(goal byte, left int) byte { return byte(max(int(goal)-left, 0)) }

func sumAbove(cells []byte, low byte) (sum int) {
	for _, tile := range cells {
		if tile > low {
			sum += value(tile)
		}
	}
	return sum
}

// ways says which moves are worth making from some lines that lean on a wall.
type ways struct{ along, across bool }

// hopeful returns, for each side of m, the next moves that may lead to the goal.
// Count is the number of critical tiles, and surplus is as in reach.
//
// It looks before moving: a next move that merges too few critical pairs to
// make up a negative surplus would fail the count bound.
func (d *deep) hopeful(m *move, left, count, surplus int) (next [2]ways) {
	low, half := critical(d.goal, left), d.goal-1
	need := -(surplus >> low) // each pair is worth 1<<low; this rounds up

	// The only tiles above the critical one are two halves of the goal. If no
	// critical pair merges into a third, those two must meet.
	twoHalves := left == 2 && surplus == 0 && bytes.Count(m.to[front].cells, []byte{half}) == 2
	if twoHalves {
		need = 1
	} else if need <= 0 {
		return [2]ways{{true, true}, {true, true}}
	}

	var along int
	var across [2]int
	for side := range next {
		v := &m.to[side]
		if count >= 2 && (side == front || m.differ>>low&1 != 0) {
			along, across = d.pairs(v, low)
		}
		next[side] = ways{along >= need, across[side] >= need}
		if twoHalves {
			meet := v.mayMeet(half, side)
			next[side] = ways{next[side].along || meet.along, next[side].across || meet.across}
		}
	}
	return next
}

// pairs returns at least how many pairs of tile would merge along the lines of
// v, and across them as they lean on either side.
func (d *deep) pairs(v *view, tile byte) (along int, across [2]int) {
	var want [64]byte
	for i := 0; i < len(want); i += 8 {
		binary.LittleEndian.PutUint64(want[i:], uint64(tile)*0x0101010101010101)
	}
	cells, marks := v.cells[:len(v.cells)+overrun], d.marks[:0]
	for at := 0; at < len(v.cells); at += 64 {
		marks = binary.LittleEndian.AppendUint64(marks, equalBits((*[64]byte)(cells[at:]), &want))
	}
	d.marks = binary.LittleEndian.AppendUint64(marks, 0)
	return countPairs(d.marks, v.starts[1:])
}

// countPairs takes one bit a cell, and goes through the lines one word each.
func countPairs(marks []byte, ends []uint32) (along int, across [2]int) {
	// The crossing lines whose last tile so far is marked and has no partner.
	var openFront, openBack uint64
	start := uint32(0)
	for _, end := range ends {
		n := end - start - 1
		if n > 56 { // more than a load at any bit is sure to hold
			return math.MaxInt, [2]int{math.MaxInt, math.MaxInt}
		}
		all := uint64(1)<<(n%64) - 1
		line := binary.LittleEndian.Uint64(marks[start/8:start/8+8:start/8+8]) >> (start % 8) & all
		backLine, backAll := line<<(-n%64), all<<(-n%64)
		along += few(line & (line >> 1))
		across[front] += few(line & openFront)
		across[back] += few(backLine & openBack)
		openFront = openFront&^all | line&^openFront
		openBack = openBack&^backAll | backLine&^openBack
		start = end
	}
	return along, across
}

// few counts the ones in x, and is quickest when there are none.
func few(x uint64) (ones int) {
	for ; x != 0; x &= x - 1 {
		ones++
	}
	return ones
}

// A place is a tile's line, and the number of tiles on either side of it there.
type place struct {
	line int
	from [2]int
}

// mayMeet applies the distance bound to the two tiles of v that equal half.
func (v *view) mayMeet(half byte, side int) ways {
	first := bytes.IndexByte(v.cells, half)
	a, b := v.place(first), v.place(first+1+bytes.IndexByte(v.cells[first+1:], half))
	between := 0
	for line := a.line + 1; line < b.line; line++ {
		between = max(between, v.length(line))
	}
	p, q, i, j := v.turned(a, side), v.turned(b, side), a.from[side], b.from[side]
	crossBetween := 0
	if mid := min(i, j) + 1; mid < max(i, j) {
		crossBetween = v.longer(0, len(v.starts)-1, mid) // the longest of those between
	}
	return ways{along: near(a, b, between), across: near(p, q, crossBetween)}
}

// near reports whether two tiles may merge in two moves, the first along their
// lines. Between is the length of the longest line between theirs.
//
// In one line, a tile between them stays between them. From two lines, the first
// move must leave both equally far from the wall, and beyond the end of every
// line between. But a move can at most halve a distance or a line.
func near(a, b place, between int) bool {
	if a.line == b.line {
		return max(a.from[front]-b.from[front], b.from[front]-a.from[front]) == 1
	}
	level := func(i, j int) bool { return min(i, j) >= max(i/2, j/2, (between+1)/2) }
	return level(a.from[front], b.from[front]) || level(a.from[back], b.from[back])
}

func (v *view) place(at int) place {
	next, _ := slices.BinarySearch(v.starts, uint32(at+1))
	return place{next - 1, [2]int{at - int(v.starts[next-1]), int(v.starts[next]) - 2 - at}}
}

// turned returns where p is in the view across v, as v leans on the given side.
func (v *view) turned(p place, side int) place {
	i := p.from[side]
	return place{i, [2]int{v.longer(0, p.line, i), v.longer(p.line+1, len(v.starts)-1, i)}}
}

// longer counts the lines in [from, to) that have more than n tiles.
func (v *view) longer(from, to, n int) (lines int) {
	start := v.starts[from]
	for _, end := range v.starts[from+1 : to+1] {
		if int(end-start)-1 > n {
			lines++
		}
		start = end
	}
	return lines
}
