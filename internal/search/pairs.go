package search

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// A pairCount is the most pairs of one tile that the next move can merge: along
// the lines of a view, and across them as they lean on either side.
type pairCount struct {
	along, acrossFront, acrossBack int
}

// longestCountedLine is how many marks one load of 64 bits always holds. A line may
// start at any bit of a byte, so up to 7 bits are lost.
const longestCountedLine = 64 - 7

// unknownPairs closes no way.
var unknownPairs = pairCount{math.MaxInt, math.MaxInt, math.MaxInt}

// countPairs marks the cells of v that hold the tile, one bit each, and counts the pairs of marks.
func (w *walker) countPairs(v *view, tile byte) pairCount {
	var want [64]byte
	for i := 0; i < len(want); i += 8 {
		binary.LittleEndian.PutUint64(want[i:], uint64(tile)*0x0101010101010101)
	}
	cells, marks := v.cells[:len(v.cells)+overrun], w.marks[:0]
	for at := 0; at < len(v.cells); at += 64 {
		marks = binary.LittleEndian.AppendUint64(marks, equalBits((*[64]byte)(cells[at:]), &want))
	}
	w.marks = binary.LittleEndian.AppendUint64(marks, 0)
	return countMarkedPairs(w.marks, v.starts[1:])
}

// countMarkedPairs holds the marks of each line in one word. For the front, the first cell
// is the lowest bit. For the back, the last cell is the highest. So a bit stands for a line across.
func countMarkedPairs(marks []byte, ends []uint32) pairCount {
	var along, acrossFront, acrossBack int
	// The lines across whose latest tile is marked and still lacks a partner.
	var waitingFront, waitingBack uint64
	start := uint32(0)
	for _, end := range ends {
		length := end - start - 1
		if length > longestCountedLine {
			return unknownPairs
		}
		unused := -length % 64
		fromBack := binary.LittleEndian.Uint64(marks[start/8:start/8+8:start/8+8]) >> (start % 8) << unused
		fromFront := fromBack >> unused
		if fromFront&(fromFront>>1|waitingFront)|fromBack&waitingBack != 0 {
			along += bits.OnesCount64(fromFront & (fromFront >> 1))
			acrossFront += bits.OnesCount64(fromFront & waitingFront)
			acrossBack += bits.OnesCount64(fromBack & waitingBack)
		}
		// Beyond the end of this line, a tile goes on waiting.
		waitingFront = waitingFront>>(length%64)<<(length%64) | fromFront&^waitingFront
		waitingBack = waitingBack<<(length%64)>>(length%64) | fromBack&^waitingBack
		start = end
	}
	return pairCount{along, acrossFront, acrossBack}
}
