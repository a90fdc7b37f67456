package search

import "github.com/game2048/game2048/internal/grid"

// A wide holds the layer, and advances it breadth first within a budget of memory.
type wide struct {
	watch     *watch
	layer     []node
	made      int // the moves that lead to each node of the layer
	advancing bool

	seen map[string]struct{} // the cells of views in this layer and earlier ones

	budget, used int // in bytes
	trailBytes   int // the part of used that forgetting does not free

	view  view // scratch
	level level
}

// A node is a view at rest, and how it was reached.
type node struct {
	frame
	cells string
	trail *trail
}

// A trail is a path, last move first. It keeps no view alive.
type trail struct {
	before *trail
	wall   grid.Wall
}

// What a node costs beside its cells, with the room that maps and slices keep spare.
const bytesPerTrail, bytesPerNode = 16, 112

// firstLayer returns the rows of a board and its columns.
func firstLayer(rows [][]int) []node {
	height, width := len(rows), len(rows[0])
	return []node{
		{frame: frame{grid.Left, grid.Up}, cells: squeeze(height, width, func(r, c int) int { return rows[r][c] })},
		{frame: frame{grid.Up, grid.Left}, cells: squeeze(width, height, func(c, r int) int { return rows[r][c] })},
	}
}

// advance makes one more move from every view of the layer. It returns false,
// with the layer as it was, if the context ends or two layers do not fit the budget.
func (w *wide) advance() bool {
	if w.expand() {
		return true
	}
	// Forgetting the earlier layers only means that some views are met again.
	w.used = w.trailBytes
	for _, n := range w.layer {
		w.used += bytesPerNode + len(n.cells)
	}
	return w.expand()
}

// expand drops each view that it has seen: whatever can follow from here can
// follow from there, with no more moves. Views are compared whole, not by hash.
func (w *wide) expand() bool {
	if w.seen == nil {
		w.seen = map[string]struct{}{}
	}
	next, m := make([]node, 0, len(w.layer)), &w.level
	for _, n := range w.layer {
		w.view.load(n.frame, n.cells)
		if w.watch.count(&w.view); w.watch.err != nil || w.used > w.budget {
			w.seen = nil
			return false
		}
		m.merge(&w.view, 0)
		turn(&m.turned, &m.to)
		for i, v := range [...]*view{&m.turned[front], &m.turned[back], &m.to[front], &m.to[back]} {
			if _, ok := w.seen[string(v.cells)]; !ok {
				cells := string(v.cells)
				w.seen[cells] = struct{}{}
				w.used += bytesPerNode + len(cells)
				next = append(next, node{v.frame, cells, &trail{n.trail, n.wall(i % 2)}})
			}
		}
	}
	w.layer, w.made, w.trailBytes = next, w.made+1, w.trailBytes+bytesPerTrail*len(next)
	return true
}
