package kata

import (
	"fmt"

	"github.com/game2048/game2048"
)

// slips lists the ways in which a move that knows the rules, but is turned the
// wrong way, gives the result of f. A board of few tiles may fit more than one.
func slips(f *failure) (ways []string) {
	d := f.direction
	for turns := 1; turns < 4; turns++ {
		if other := (d + game2048.Direction(turns)) % 4; f.got.board.Equal(modelMove(f.board, other)) {
			ways = append(ways, fmt.Sprintf("a correct move %v, not %v", other, d))
		}
	}
	for turns := 1; turns < 4; turns++ {
		if f.got.board.Equal(game2048.Rotate(f.want.board, turns)) {
			return append(ways, fmt.Sprintf("a correct move %v whose result is still rotated", d))
		}
	}
	return ways
}
