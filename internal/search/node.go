package search

import (
	"slices"

	"github.com/game2048/game2048/internal/grid"
)

// A node is a stored view, and how it was reached.
type node struct {
	frame
	cells string
	trail *trail
}

// A trail is a path, last move first. It points to no view, so old views can be freed.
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

// path returns the moves that lead to n.
func (n *node) path() (walls []grid.Wall) {
	for t := n.trail; t != nil; t = t.before {
		walls = append(walls, t.wall)
	}
	slices.Reverse(walls)
	return walls
}

// A step is a view that comes after a move toward one side.
type step struct {
	*view
	side int
}

// child returns the node that a step from n leads to.
func (n *node) child(s step) node {
	return node{s.frame, string(s.cells), &trail{n.trail, n.wall(s.side)}}
}

// A stepper makes the move along the lines of a node.
type stepper struct {
	from view
	level
}

// steps returns the four views for the next move. They are valid until the next call.
func (s *stepper) steps(n *node) [4]step {
	s.from.load(n.frame, n.cells)
	s.merge(&s.from, 0)
	turn(&s.turned, &s.to)
	return [4]step{{&s.turned[front], front}, {&s.turned[back], back}, {&s.to[front], front}, {&s.to[back], back}}
}
