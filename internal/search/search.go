// Package search finds the largest tile that a number of moves can make.
//
// # Method
//
// One more move can at most double the largest tile. So the search allows one
// move, then two, and so on, and each round asks a single question: can this
// many moves make the goal, twice the best tile so far? The first sequence that
// makes a tile is therefore a shortest one.
//
// A board is held as the next move sees it: as its rows or its columns, without
// gaps, one byte a tile (view.go). Both moves along those lines merge the same
// number of each tile, so one pass makes the two of them (merge.go). The move
// after that goes along the same lines again, or across them.
//
// The first moves are made breadth first, and a view that was met before is
// dropped (wide.go). That is what lets small boards go 1,000 moves deep. The
// last few moves, or all that are left when memory runs short, are tried depth
// first (deep.go). There the rules in bound.go and distance.go cut off the
// branches that cannot make the goal, most of them before their move is made.
package search

import (
	"context"
	"slices"
)

// tail is how many moves are left to the depth-first part on a board that
// branches freely. Nearer the end, remembering views costs more than it saves.
const tail = 10

// Run returns the largest tile within the given moves and a shortest path to
// it, or the best so far and ctx.Err(). The board must be valid and within the limits.
func Run(ctx context.Context, rows [][]int, moves int) (tile int, path []Wall, err error) {
	return run(ctx, rows, moves, tail, memoryBudget)
}

func run(ctx context.Context, rows [][]int, moves, tail, budget int) (tile int, path []Wall, err error) {
	halt := &halt{ctx: ctx}
	wide, deep := newWide(rows, halt, budget), deep{halt: halt}
	start := []byte(wide.layer[0].cells)
	if len(start) == 0 {
		return 0, nil, ctx.Err()
	}
	best, widening := slices.Max(start), moves > tail
	for depth := 1; depth <= moves && len(wide.layer) > 0 && halt.err == nil; depth++ {
		if deep.goal <= best {
			deep.goal = best + 1
			if sumAbove(start, critical(deep.goal, moves+1))/2 < value(best) {
				break // by the count bound, not even all the moves can make the new goal
			}
		}
		// The last round mostly fails, and then the one before it need not run.
		var last []Wall
		if depth == moves-1 {
			if last = deep.find(wide.layer, moves-wide.made); last == nil {
				break
			}
		}
		if found := deep.find(wide.layer, depth-wide.made); found != nil {
			best, path = deep.goal, found
		} else if last != nil && halt.err == nil {
			return value(deep.goal), last, nil
		}
		if widening && depth < moves {
			before := len(wide.layer)
			widening = wide.advance() && (moves-depth > tail || len(wide.layer) < 2*before)
		}
	}
	return value(best), path, ctx.Err()
}
