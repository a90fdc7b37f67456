package grid

// A Wall is the side of a board that a move goes toward. It has the values of
// game2048.Direction, which the packages below the root cannot import.
type Wall uint8

// The four walls, each two steps from its opposite.
const (
	Down Wall = iota
	Right
	Up
	Left
)

// Opposite returns the wall across the board from w.
func (w Wall) Opposite() Wall { return (w + 2) % 4 }
