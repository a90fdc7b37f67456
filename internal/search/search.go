// Package search finds the largest tile that a number of moves can make.
//
// One more move can at most double the largest tile. So the search allows one
// move, then two, and so on, and each time looks for twice the best tile so
// far. The first sequence that makes a tile is therefore a shortest one.
package search

import (
	"context"
	"slices"

	"github.com/game2048/game2048/internal/grid"
)

// A Wall is the direction of a move: down, right, up or left, in that order.
type Wall uint8

// Run returns the largest tile within the given moves and a shortest path to
// it, or the best so far and ctx.Err(). The board must be valid.
func Run(ctx context.Context, rows [][]int, moves int) (tile int, path []Wall, err error) {
	sum := 0
	for _, row := range rows {
		for _, cell := range row {
			tile, sum = max(tile, cell), sum+cell
		}
	}
	for depth := 1; depth <= moves && tile > 0 && tile <= sum/2 && ctx.Err() == nil; depth++ {
		if found := reach(ctx, rows, 2*tile, depth); found != nil {
			tile, path = 2*tile, found
		}
	}
	return tile, path, ctx.Err()
}

func reach(ctx context.Context, rows [][]int, goal, left int) []Wall {
	for wall := Wall(0); wall < 4 && left > 0 && ctx.Err() == nil; wall++ {
		next, made := slide(rows, wall)
		if made == goal {
			return []Wall{wall}
		}
		if !slices.EqualFunc(next, rows, slices.Equal) {
			if rest := reach(ctx, next, goal, left-1); rest != nil {
				return append([]Wall{wall}, rest...)
			}
		}
	}
	return nil
}

// slide returns rows after a move, and the largest tile that the move made.
func slide(rows [][]int, wall Wall) (next [][]int, made int) {
	lines, length := len(rows), len(rows[0])
	next = grid.New(lines, length)
	if wall%2 == 0 {
		lines, length = length, lines
	}
	at := func(b [][]int, line, i int) *int {
		if wall < 2 {
			i = length - 1 - i
		}
		if wall%2 == 0 {
			return &b[i][line]
		}
		return &b[line][i]
	}
	for line := range lines {
		n, open := 0, 0
		for i := range length {
			if tile := *at(rows, line, i); tile != 0 && tile == open {
				*at(next, line, n-1), open, made = 2*tile, 0, max(made, 2*tile)
			} else if tile != 0 {
				*at(next, line, n), open, n = tile, tile, n+1
			}
		}
	}
	return next, made
}
