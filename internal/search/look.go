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

// set makes o the outlook after m, given the surplus that m has left.
func (o *outlook) set(m *move, goal byte, movesLeft, surplus int) {
	cells := m.to[front].cells // both sides have the same tiles
	tile := critical(goal, movesLeft)
	o.critical, o.criticalTiles = tile, bytes.Count(cells, []byte{tile})
	o.surplus = surplus - o.criticalTiles*value(tile)
	o.pairsIfNear = pairsToMakeUp(o.surplus, tile)
	o.pairsIfApart = o.pairsIfNear
	if movesLeft < 2 || tile == 0 {
		return
	}

	// A move later, the tiles of twice the value will be critical. If there are at most
	// two now, each pair of them needs a tile that the next move makes, unless it is the
	// couple. With more than two, so many pairs are possible that this test rarely helps.
	double := tile + 1
	if doubles := bytes.Count(cells, []byte{double}); doubles <= 2 {
		pairsOfDoubles := pairsToMakeUp(o.surplus-doubles*value(double), double)
		o.pairsIfApart = max(o.pairsIfApart, pairsOfDoubles)
		o.pairsIfNear = max(o.pairsIfNear, pairsOfDoubles-doubles/2)
	}
}

// pairsToMakeUp returns how many pairs of the tile bring the surplus up to 0.
// A pair is worth 1<<tile, and shifting the negative number rounds the count up.
func pairsToMakeUp(surplus int, tile byte) int { return -(surplus >> tile) }

// closeHopelessWays closes the ways on from m that cannot do what the outlook asks.
func (w *walker) closeHopelessWays(open *[2]ways, m *move, o *outlook) {
	if o.pairsIfApart <= 0 {
		return
	}
	var atFront, atBack pairCount // in the view of each side
	if o.criticalTiles >= 2 {
		atFront = w.countPairs(&m.to[front], o.critical)
		if atBack = atFront; m.sidesDifferIn(o.critical) {
			atBack = w.countPairs(&m.to[back], o.critical)
		}
	}
	o.close(&open[front], &m.to[front], front, atFront.along, atFront.acrossFront)
	o.close(&open[back], &m.to[back], back, atBack.along, atBack.acrossBack)
}

// close closes the hopeless ways of v as it leans on one side, given the critical pairs of each way.
func (o *outlook) close(open *ways, v *view, side, along, across int) {
	double := o.critical + 1
	if open.along && along < o.pairsIfApart {
		open.along = along >= o.pairsIfNear && v.coupleAlong(double).isNear()
	}
	if open.across && across < o.pairsIfApart {
		open.across = across >= o.pairsIfNear && v.coupleAcross(double, side).isNear()
	}
}
