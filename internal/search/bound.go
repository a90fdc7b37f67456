package search

import (
	"bytes"
	"encoding/binary"
	"math"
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

// prune closes those ways on from each side of m that cannot lead to the goal.
// Count is the number of critical tiles, and surplus is as in reach.
func (d *deep) prune(next *[2]ways, m *move, left, count, surplus int) {
	// Look before moving: the next move must merge enough critical pairs to make
	// up a negative surplus, or it will fail the count bound.
	low := critical(d.goal, left)
	now := -(surplus >> low) // a pair is worth 1<<low, and this rounds up

	// After it, the tiles of twice that value are critical in their turn. Each
	// pair of them needs one from the next move, unless it is two that are near
	// each other already. That is worth asking only when there are at most two.
	soon, twice := 0, low+1
	old := bytes.Count(m.to[front].cells, []byte{twice})
	if left >= 2 && low > 0 && old <= 2 {
		soon = -((surplus - old*value(twice)) >> twice)
	}
	if now <= 0 && soon <= 0 {
		return
	}

	var along int
	var across [2]int
	for side := range next {
		v, w := &m.to[side], &next[side]
		if count >= 2 && (side == front || m.differ>>low&1 != 0) {
			along, across = d.pairs(v, low)
		}
		w.along = w.along && along >= now && (along >= soon || old == 2 && along+1 == soon && near(v.places(twice)))
		pairs := across[side]
		w.across = w.across && pairs >= now && (pairs >= soon || old == 2 && pairs+1 == soon && near(v.placesAcross(twice, side)))
	}
}

// pairs returns the most pairs of tile that can merge along the lines of v,
// and across them as they lean on either side.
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
		unused := -n % 64
		backLine := binary.LittleEndian.Uint64(marks[start/8:start/8+8:start/8+8]) >> (start % 8) << unused
		line := backLine >> unused
		if line&(line>>1|openFront)|backLine&openBack != 0 {
			along += few(line & (line >> 1))
			across[front] += few(line & openFront)
			across[back] += few(backLine & openBack)
		}
		openFront = openFront>>(n%64)<<(n%64) | line&^openFront
		openBack = openBack<<(n%64)>>(n%64) | backLine&^openBack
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
