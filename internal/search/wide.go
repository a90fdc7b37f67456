package search

// A wide goes through the views breadth first, within a budget of memory.
type wide struct {
	halt  *halt
	layer []node // the views that take exactly `made` moves
	made  int

	seen                 map[string]struct{}
	budget, used, trails int // in bytes; the trails are part of what is used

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
	wall   Wall
}

// What a node costs beside its cells, with the room that maps and slices keep spare.
const trailBytes, nodeBytes = 16, 112

func newWide(rows [][]int, h *halt, budget int) *wide {
	const up, left = 2, 3
	height, width := len(rows), len(rows[0])
	return &wide{halt: h, budget: budget, layer: []node{
		{frame: frame{left, up}, cells: squeeze(height, width, func(r, c int) int { return rows[r][c] })},
		{frame: frame{up, left}, cells: squeeze(width, height, func(c, r int) int { return rows[r][c] })},
	}}
}

// advance makes one more move from every view of the layer. It returns false,
// with the layer as it was, if it is halted or two layers do not fit the budget.
func (w *wide) advance() bool {
	if w.expand() {
		return true
	}
	// Forgetting the earlier layers only means that some views are met again.
	w.used = w.trails
	for _, n := range w.layer {
		w.used += nodeBytes + len(n.cells)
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
		if w.used > w.budget || w.halt.due(&w.view) {
			w.seen = nil
			return false
		}
		m.merge(&w.view, 0)
		turn(&m.turned, &m.to)
		for i, v := range [...]*view{&m.turned[front], &m.turned[back], &m.to[front], &m.to[back]} {
			if _, ok := w.seen[string(v.cells)]; !ok {
				cells := string(v.cells)
				w.seen[cells] = struct{}{}
				w.used += nodeBytes + len(cells)
				next = append(next, node{v.frame, cells, &trail{n.trail, n.wall(i % 2)}})
			}
		}
	}
	w.layer, w.made, w.trails = next, w.made+1, w.trails+trailBytes*len(next)
	return true
}
