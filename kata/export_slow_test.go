//go:build slow

package kata

import "slices"

// CellAt is cellAt.
var CellAt = cellAt

// FiveMoveBoards returns the boards that a five-move program must solve: each line trap
// in its eight positions, and the others up to 8x8. The larger ones would take minutes.
func FiveMoveBoards() (traps [][]board, others []board) {
	for _, trap := range lineTraps {
		var positions []board
		for _, p := range symmetries(puzzle{trap, 5}) {
			positions = append(positions, p.board)
		}
		traps = append(traps, positions)
	}
	for _, s := range searchSteps() {
		var puzzles []puzzle
		for _, e := range s.examples {
			puzzles = append(puzzles, e.puzzle)
		}
		if s.sweep != nil {
			puzzles = s.sweep()
		}
		for _, p := range puzzles {
			isTrap := slices.ContainsFunc(slices.Concat(traps...), p.board.Equal)
			if p.moves == 5 && len(p.board) <= 8 && !isTrap {
				others = append(others, p.board)
			}
		}
	}
	return traps, others
}
