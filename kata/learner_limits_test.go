//go:build slow

package kata_test

import (
	"slices"

	"github.com/game2048/game2048"
)

// A limit is a fault that shows only on a large board: a move does not reach past some number of things.
type limit string

const (
	linesMoved   limit = "lines that move"
	cellsMoved   limit = "cells of a line that move"
	tilesKept    limit = "tiles of a line that are kept"
	pairsMerged  limit = "pairs of a line that merge"
	cellsSlid    limit = "cells that a tile slides"
	gapsCrossed  limit = "cells that a tile slides before it merges"
	flagsKept    limit = "cells of a line that have a flag for a merge"
	flaggedLines limit = "lines that have flags for their merges"
)

// A limitedMove has one limit.
type limitedMove struct {
	limit limit
	most  int
}

// allows reports whether the move reaches the thing with the given index.
func (m limitedMove) allows(l limit, index int) bool { return l != m.limit || index < m.most }

func (m limitedMove) left(b Board) Board {
	for r, row := range b {
		if m.allows(linesMoved, r) {
			m.slide(row, m.allows(flaggedLines, r))
		}
	}
	return b
}

func (m limitedMove) slide(row []int, hasFlags bool) {
	merged := make([]bool, len(row))
	tilesSeen, pairs := 0, 0
	for from, tile := range row {
		if tile == 0 || !m.allows(cellsMoved, from) {
			continue
		}
		row[from] = 0
		if !m.allows(tilesKept, tilesSeen) {
			continue
		}
		tilesSeen++
		to := from
		for to > 0 && row[to-1] == 0 && m.allows(cellsSlid, from-to) {
			to--
		}
		meetsItsEqual := to > 0 && row[to-1] == tile && !merged[to-1]
		if meetsItsEqual && m.allows(pairsMerged, pairs) && m.allows(gapsCrossed, from-to) {
			row[to-1] += tile
			merged[to-1] = hasFlags && m.allows(flagsKept, to-1)
			pairs++
		} else {
			row[to] = tile
		}
	}
}

// in returns a five-move program that has the limit in some directions.
func (m limitedMove) in(wrong ...Direction) searcher {
	return fiveMoves(everySequence(func(b Board, d Direction) Board {
		if !slices.Contains(wrong, d) {
			return moved(b, d)
		}
		turns := int(d - game2048.Left)
		return game2048.Rotate(m.left(game2048.Rotate(b, turns)), -turns)
	}))
}

// looksOnlyAt returns a five-move program that looks for the largest tile in some cells of its last boards.
func looksOnlyAt(isSeen func(r, c int) bool) searcher {
	var try searcher
	try = func(b Board, movesLeft int) (best int) {
		if movesLeft > 0 {
			for _, d := range directions {
				best = max(best, try(moved(b, d), movesLeft-1))
			}
			return best
		}
		for r, row := range b {
			for c, tile := range row {
				if isSeen(r, c) {
					best = max(best, tile)
				}
			}
		}
		return best
	}
	return fiveMoves(try)
}
