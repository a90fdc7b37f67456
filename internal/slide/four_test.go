package slide_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/grid"
	"github.com/game2048/game2048/internal/slide"
)

// The other three lines cannot move, so the score and the change are this line's alone.
func TestEveryLineOfFourMatchesTheModelAnswer(t *testing.T) {
	const huge = math.MaxInt/8 + 1
	for line := range boardtest.Every(1, 4, 0, 1, 2, 4, 8, huge) {
		_, wantScore := game2048.MergeColumn(line[0])
		for c := range 4 {
			forDown := game2048.Board{{0, 0, 0, 0}, {16, 32, 64, 16}, {32, 64, 16, 64}, {64, 16, 32, 32}}
			for r, cell := range line[0] {
				forDown[r][c] = cell
			}
			movedDown := game2048.MoveDown(forDown)

			for turns, wall := range []grid.Wall{grid.Down, grid.Right, grid.Up, grid.Left} {
				before, want := game2048.Rotate(forDown, -turns), game2048.Rotate(movedDown, -turns)
				got := before.Clone()
				score, changed := slide.Board(got, wall)
				if !got.Equal(want) || score != wantScore || changed == want.Equal(before) {
					require.Failf(t, "wrong move", "%v on\n%v\ngot\n%v\nscore %d, changed %v",
						game2048.Direction(turns), before, got, score, changed)
					return
				}
			}
		}
	}
}
