package search

import (
	"cmp"
	"math"
	"sync"
	"sync/atomic"

	"github.com/game2048/game2048/internal/grid"
)

// branchesPerWalker is large enough to share the work evenly, though branches differ in size.
// It is small enough that the first moves, which every walker makes, cost little.
const branchesPerWalker = 64

// A round asks whether some moves from a node of the layer make the goal.
type round struct {
	goal      byte
	layer     []node
	moves     int
	workAlone int64 // as in settings

	// A branch is either a run of nodes, or a view with so many moves left. The other is 0.
	nodesPerBranch, movesPerBranch int

	absent  int // the walkers that have not been called yet
	others  []*walker
	walking sync.WaitGroup

	claimed atomic.Int64 // how many branches have a walker, once there are others
	winner  atomic.Int64 // the earliest branch known to make the goal
	winning sync.Mutex   // guards path, and changes to winner
	path    []grid.Wall
}

// run returns the first path that makes the goal, or nil. If the context ends, run
// stores its error in the watch of first, and returns any path that was found.
func (r *round) run(first *walker, walkers int) []grid.Wall {
	r.absent = walkers - 1
	r.winner.Store(math.MaxInt64)
	r.cutIntoBranches(walkers * branchesPerWalker)

	first.walk()
	r.walking.Wait()
	for _, other := range r.others {
		first.watch.err = cmp.Or(first.watch.err, other.watch.err)
	}
	return r.path
}

func (r *round) cutIntoBranches(wanted int) {
	if len(r.layer) >= wanted {
		// No move is made twice here, so branches can be smaller. But each claim takes time.
		r.nodesPerBranch = 1 + len(r.layer)/(16*wanted)
		return
	}
	const waysPerMove = 3 // of the four, about one is a repeat
	r.movesPerBranch = r.moves
	for branches := len(r.layer); branches < wanted && r.movesPerBranch > 1; branches *= waysPerMove {
		r.movesPerBranch--
	}
}

// claim is called when a walker comes to its next branch. It reports whether
// this walker should search it.
func (r *round) claim(w *walker) bool {
	w.branch++
	if r.others == nil {
		return true
	}
	// Every earlier branch has a walker by now, so claimed is at least w.branch-1.
	return w.branch < r.winner.Load() && r.claimed.CompareAndSwap(w.branch-1, w.branch)
}

// checkIn is called each time that a walker checks its watch. It reports whether the walker must stop.
func (r *round) checkIn(w *walker) bool {
	if w.watch.err != nil || r.winner.Load() < w.branch {
		return true
	}
	if r.absent > 0 && w.watch.work >= r.workAlone {
		r.callOthers(w)
	}
	return false
}

func (r *round) callOthers(first *walker) {
	r.claimed.Store(first.branch)
	for ; r.absent > 0; r.absent-- {
		watch := newWatch(first.watch.ctx)
		r.others = append(r.others, &walker{round: r, watch: &watch})
	}
	r.walking.Add(len(r.others))
	for _, other := range r.others {
		go func() {
			defer r.walking.Done()
			other.walk()
			other.levels = nil // which leaves the reserve to the scout
		}()
	}
}

// report takes a path that makes the goal, and keeps it unless an earlier branch has one.
func (r *round) report(branch int64, path []grid.Wall) {
	r.winning.Lock()
	defer r.winning.Unlock()
	if branch < r.winner.Load() {
		r.winner.Store(branch)
		r.path = path
	}
}
