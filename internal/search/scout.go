package search

import (
	"cmp"
	"hash/maphash"
	"slices"

	"github.com/game2048/game2048/internal/grid"
)

// A scout looks for a large tile with a beam: after each move it follows only the
// few views of highest score. It may miss the largest tile, so it never shows that one
// is impossible. But a tile that it finds has its path as proof.
type scout struct {
	watch   *watch
	start   []node // the first layer
	moves   int
	ceiling byte
	width   int // how many views the next beam follows

	best byte
	path []grid.Wall // to best

	stepper stepper // scratch
	probe   move
}

// A lead is a node, with the score of its trail and of the move along its lines.
// The score is a float, because the scores of the largest tiles overflow an int.
type lead struct {
	node
	score float64
}

// These keep a beam within the reserve: half for the leads of this move and the
// next, and half for the trails and hashes of the views that it has followed.
const (
	leadBytesPerMove = reserve / 4
	mostFollowed     = reserve / 2 / 64 // a trail and a hash take 64 bytes
	widestBeam       = 2048             // which has room for 64 moves
)

func (s *scout) canGoOn() bool { return s.width <= widestBeam && !s.mustStop() }

func (s *scout) mustStop() bool { return s.best == s.ceiling || s.watch.err != nil }

// run sends one beam from the start, and doubles the width for the next.
func (s *scout) run() {
	var leads []lead
	for _, n := range s.start {
		s.stepper.from.load(n.frame, n.cells)
		leads = append(leads, s.rate(n, &s.stepper.from, 0))
	}
	seen := hashSet{maphash.MakeSeed(), map[uint64]bool{}}
	for made := 1; made < s.moves && len(leads) > 0 && len(seen.hashes) < mostFollowed; made++ {
		leads = s.follow(leads, seen)
	}
	s.width *= 2
}

// follow returns the leads that come after the best ones that are new to this beam.
// While the views are large, memory may allow fewer than the width.
func (s *scout) follow(leads []lead, seen hashSet) []lead {
	slices.SortFunc(leads, func(a, b lead) int { return cmp.Compare(b.score, a.score) })
	next := make([]lead, 0, 4*min(s.width, len(leads)))
	followed, bytes := 0, 0
	for _, l := range leads {
		if followed == s.width || bytes >= leadBytesPerMove || s.mustStop() {
			break
		}
		if !seen.add(l.cells) {
			continue
		}
		followed++
		for _, step := range s.stepper.steps(&l.node) {
			next = append(next, s.rate(l.child(step), step.view, l.score))
			bytes += bytesPerNode + len(step.cells)
		}
	}
	return next
}

// rate makes a lead of n, whose view is v and whose trail has the given score.
// If the move along v makes a new best tile, the scout keeps it.
func (s *scout) rate(n node, v *view, score float64) lead {
	s.watch.count(v)
	gained, largest := s.probe.gain(v)
	if largest > s.best {
		s.best, s.path = largest, append(n.path(), n.wall(front)) // either side would do
	}
	return lead{n, score + float64(gained)}
}

// A hashSet holds views by hash alone. If two hashes collide, the beam only loses a lead.
type hashSet struct {
	seed   maphash.Seed
	hashes map[uint64]bool
}

// add reports whether the cells were new.
func (h hashSet) add(cells string) bool {
	hash := maphash.String(h.seed, cells)
	isNew := !h.hashes[hash]
	h.hashes[hash] = true
	return isNew
}
