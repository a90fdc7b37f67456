package search

// A wide holds the layer, and advances it breadth first within a budget of memory.
type wide struct {
	watch     *watch
	layer     []node
	made      int // the moves that lead to each node of the layer
	advancing bool

	seen map[string]struct{} // the cells of views in this layer and earlier ones

	budget, used int // in bytes
	trailBytes   int // the part of used that forgetting does not free

	stepper stepper // scratch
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

// expand drops each view that it has seen: all that can follow from it can also follow
// from the earlier one, in no more moves. Views are compared whole, not by hash.
func (w *wide) expand() bool {
	if w.seen == nil {
		w.seen = map[string]struct{}{}
	}
	next := make([]node, 0, len(w.layer))
	for i := range w.layer {
		n := &w.layer[i]
		steps := w.stepper.steps(n)
		w.watch.count(&w.stepper.from)
		if w.watch.err != nil || w.used > w.budget {
			w.seen = nil
			return false
		}
		for _, step := range steps {
			if _, seen := w.seen[string(step.cells)]; !seen {
				child := n.child(step)
				w.seen[child.cells] = struct{}{}
				w.used += bytesPerNode + len(child.cells)
				next = append(next, child)
			}
		}
	}
	w.layer, w.made, w.trailBytes = next, w.made+1, w.trailBytes+bytesPerTrail*len(next)
	return true
}
