package search

import "bytes"

// An outlook is what the next move has to do, if the goal is to stay within reach.
type outlook struct {
	critical      byte
	criticalTiles int
	surplus       int

	// The critical pairs that the move must merge: if the couple can merge with
	// each other, and if they cannot. Without a couple the two are equal.
	pairsIfNear, pairsIfApart int
}

// lookAhead returns the outlook after m, given the surplus that m has left.
func lookAhead(m *move, goal byte, movesLeft, surplus int) outlook {
	cells := m.to[front].cells // both sides have the same tiles
	tile := critical(goal, movesLeft)
	o := outlook{critical: tile, criticalTiles: bytes.Count(cells, []byte{tile})}
	o.surplus = surplus - o.criticalTiles*value(tile)
	o.pairsIfNear = pairsToMakeUp(o.surplus, tile)
	o.pairsIfApart = o.pairsIfNear
	if movesLeft < 2 || tile == 0 {
		return o
	}

	// A move later, the tiles of twice the value are critical in their turn. If there
	// are at most two now, each pair of them needs one that the next move makes,
	// except for the couple. With more, too many pairs are possible to gain by asking.
	double := tile + 1
	if doubles := bytes.Count(cells, []byte{double}); doubles <= 2 {
		pairsOfDoubles := pairsToMakeUp(o.surplus-doubles*value(double), double)
		o.pairsIfApart = max(o.pairsIfApart, pairsOfDoubles)
		o.pairsIfNear = max(o.pairsIfNear, pairsOfDoubles-doubles/2)
	}
	return o
}

// pairsToMakeUp returns how many pairs of the tile bring the surplus up to 0.
// A pair is worth 1<<tile, and shifting the negative number rounds the count up.
func pairsToMakeUp(surplus int, tile byte) int { return -(surplus >> tile) }

// closeHopelessWays closes the ways on from m that cannot do what the outlook asks.
func (w *walker) closeHopelessWays(open *[2]ways, m *move, o *outlook) {
	if o.pairsIfApart <= 0 {
		return
	}
	pairs, couple := w.criticalPairs(m, o), o.critical+1
	for side := range open {
		way, v := &open[side], &m.to[side]
		if along := pairs[side].along; way.along && along < o.pairsIfApart {
			way.along = along >= o.pairsIfNear && v.coupleAlong(couple).isNear()
		}
		if across := pairs[side].across[side]; way.across && across < o.pairsIfApart {
			way.across = across >= o.pairsIfNear && v.coupleAcross(couple, side).isNear()
		}
	}
}

// criticalPairs counts them in the view of each side of m.
func (w *walker) criticalPairs(m *move, o *outlook) [2]pairCount {
	if o.criticalTiles < 2 {
		return [2]pairCount{}
	}
	atFront := w.countPairs(&m.to[front], o.critical)
	if !m.sidesDifferIn(o.critical) {
		return [2]pairCount{atFront, atFront}
	}
	return [2]pairCount{atFront, w.countPairs(&m.to[back], o.critical)}
}
