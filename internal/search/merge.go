package search

import (
	"encoding/binary"
	"math/bits"
)

// A move holds the lines of a view after their pairs have merged toward either
// side. The two differ only where a run of equal tiles had an odd length:
// 2 2 2 becomes 4 2 toward the front, and 2 4 toward the back.
type move struct {
	to        [2]view
	merged    bool    // some pair merged
	differing uint64  // bit t is set if the tiles t are in different places in the two views
	spare     []byte  // the cells of to[back], when they differ
	blocks    []block // scratch
}

func (m *move) sidesDiffer() bool { return m.differing != 0 }

func (m *move) sidesDifferIn(tile byte) bool { return m.differing>>tile&1 != 0 }

// A block describes 64 cells of the view before the move, one bit a cell.
type block struct {
	pairs  uint64 // the cell merges with the next
	others uint64 // the cell equals the next, but merges with the one before
	before int    // the pairs in earlier blocks
}

// merge moves the lines of v, and returns how many pairs of the critical tile merged.
func (m *move) merge(v *view, critical byte) (criticalPairs int) {
	pairs, to := m.findPairs(v), &m.to[front]
	to.resize(len(v.cells), len(v.starts)-1)
	criticalPairs = closeUp(to.cells, v.cells, m.blocks, critical)
	to.frame, to.cells, m.merged = v.frame, to.cells[:len(v.cells)-pairs], pairs > 0
	shift(to.starts, v.starts, m.blocks)

	m.to[back], m.differing = *to, 0
	m.mirrorOddRuns(v.cells[:len(v.cells)+overrun])
	return criticalPairs
}

// gain returns the score of a move along v and the largest tile that it makes,
// without making the move.
func (m *move) gain(v *view) (score int, largest byte) {
	m.findPairs(v)
	for i, b := range m.blocks {
		for rest := b.pairs; rest != 0; rest &= rest - 1 {
			made := v.cells[64*i+bits.TrailingZeros64(rest)] + 1
			score, largest = score+value(made), max(largest, made)
		}
	}
	return score, largest
}

// findPairs fills m.blocks for a move toward the front, and returns the number of
// pairs. The 0 after each line keeps a pair from spanning two.
func (m *move) findPairs(v *view) (total int) {
	n := len(v.cells)
	in := v.cells[:n+overrun]
	m.blocks = m.blocks[:0]
	taken := uint64(0) // 1 if the block's first cell merges with the one before
	for at := 0; at <= n; at += 64 {
		equal := equalBits((*[64]byte)(in[at:]), (*[64]byte)(in[at+1:]))
		if n-at <= 64 {
			equal &= (1<<(n-at) - 1) >> 1 // the bytes after the last cell mean nothing
		}
		pairs := everyOther(equal &^ taken)
		m.blocks = append(m.blocks, block{pairs, equal &^ pairs, total})
		total, taken = total+bits.OnesCount64(pairs), pairs>>63
	}
	return total
}

// closeUp copies in to out with each pair as one tile.
func closeUp(out, in []byte, blocks []block, critical byte) (criticalPairs int) {
	read, gone := 0, 0 // gone is the pairs so far, so a cell goes to read-gone
	for i := range blocks {
		for rest := blocks[i].pairs; rest != 0; rest &= rest - 1 {
			at := 64*i + bits.TrailingZeros64(rest)
			// Copying too much is harmless, and 16 bytes take two instructions.
			for {
				from, to := in[read:read+32:read+32], out[read-gone:read-gone+32:read-gone+32]
				*(*[16]byte)(to) = [16]byte(from)
				*(*[16]byte)(to[16:]) = [16]byte(from[16:])
				if read += 32; read >= at {
					break
				}
			}
			tile := in[at]
			out[at-gone] = tile + 1
			if tile == critical {
				criticalPairs++
			}
			read, gone = at+2, gone+1
		}
	}
	copy(out[read-gone:], in[read:])
	return criticalPairs
}

// shift sets after to where the cells at the given places are after the move.
func shift(after, places []uint32, blocks []block) {
	after = after[:len(places)]
	for i, at := range places {
		b := &blocks[at/64]
		after[i] = at - uint32(b.before+bits.OnesCount64(b.pairs&(1<<(at%64)-1)))
	}
}

// mirrorOddRuns turns the move toward the front into the one toward the back:
// the unmerged tile of an odd run goes to the run's other end.
func (m *move) mirrorOddRuns(in []byte) {
	for i, b := range m.blocks {
		for rest := b.others; rest != 0; rest &= rest - 1 {
			at := 64*i + bits.TrailingZeros64(rest)
			tile := in[at]
			if in[at+2] == tile {
				continue // the run goes on
			}
			if cells := m.to[front].cells; m.differing == 0 {
				m.spare = append(m.spare[:0], cells[:len(cells)+overrun]...)
				m.to[back].cells = m.spare[:len(cells)]
			}
			last := at + 1 - b.before - bits.OnesCount64(b.pairs&(1<<(at%64)-1))
			first := last - 1
			for at -= 2; at > 0 && in[at] == tile; at -= 2 {
				first--
			}
			m.spare[first], m.spare[last] = tile, tile+1
			m.differing |= 3 << tile // the tile, and the one of twice its value
		}
	}
}

// everyOther keeps the first, third, fifth... bit of each run of ones.
func everyOther(x uint64) uint64 {
	const even, odd = 0x5555555555555555, 0xaaaaaaaaaaaaaaaa
	evenStarts := x &^ (x << 1) & even
	evenRuns := x &^ (x + evenStarts) // a carry runs through each of them
	return x & (evenRuns ^ odd)
}

// equalBits sets bit i where a[i] equals b[i]. The bytes must be below 128.
func equalBits(a, b *[64]byte) uint64 {
	eight := func(i int) uint64 {
		const high = 0x8080808080808080
		same := (high - (binary.LittleEndian.Uint64(a[i:]) ^ binary.LittleEndian.Uint64(b[i:]))) & high
		return same * 0x0002040810204081 >> 56 << i // gathers the eight high bits
	}
	return eight(0) | eight(8) | eight(16) | eight(24) | eight(32) | eight(40) | eight(48) | eight(56)
}
