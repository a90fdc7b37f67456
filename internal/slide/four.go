package slide

import "github.com/game2048/game2048/internal/grid"

// fourByFour is Board for the size that nearly every game has. The calls are
// written out because a loop around them makes a move a tenth slower.
func fourByFour(b [][]int, wall grid.Wall) (score int, changed bool) {
	r0, r1, r2, r3 := (*[4]int)(b[0]), (*[4]int)(b[1]), (*[4]int)(b[2]), (*[4]int)(b[3])
	var t tally
	switch wall {
	case grid.Down:
		t = lineOfFour(t, &r3[0], &r2[0], &r1[0], &r0[0])
		t = lineOfFour(t, &r3[1], &r2[1], &r1[1], &r0[1])
		t = lineOfFour(t, &r3[2], &r2[2], &r1[2], &r0[2])
		t = lineOfFour(t, &r3[3], &r2[3], &r1[3], &r0[3])
	case grid.Right:
		t = lineOfFour(t, &r0[3], &r0[2], &r0[1], &r0[0])
		t = lineOfFour(t, &r1[3], &r1[2], &r1[1], &r1[0])
		t = lineOfFour(t, &r2[3], &r2[2], &r2[1], &r2[0])
		t = lineOfFour(t, &r3[3], &r3[2], &r3[1], &r3[0])
	case grid.Up:
		t = lineOfFour(t, &r0[0], &r1[0], &r2[0], &r3[0])
		t = lineOfFour(t, &r0[1], &r1[1], &r2[1], &r3[1])
		t = lineOfFour(t, &r0[2], &r1[2], &r2[2], &r3[2])
		t = lineOfFour(t, &r0[3], &r1[3], &r2[3], &r3[3])
	case grid.Left:
		t = lineOfFour(t, &r0[0], &r0[1], &r0[2], &r0[3])
		t = lineOfFour(t, &r1[0], &r1[1], &r1[2], &r1[3])
		t = lineOfFour(t, &r2[0], &r2[1], &r2[2], &r2[3])
		t = lineOfFour(t, &r3[0], &r3[1], &r3[2], &r3[3])
	}
	return t.score, t.changedBits != 0
}

// A tally is what the lines of a move have done so far.
type tally struct{ score, changedBits int }

// lineOfFour moves four cells toward the first, and adds what it did to t.
// It holds the cells in variables, so no store has an address that depends on a tile.
func lineOfFour(t tally, first, second, third, fourth *int) tally {
	a, b, c, d := *first, *second, *third, *fourth

	// Close the gaps, the farthest first.
	if c == 0 {
		c, d = d, 0
	}
	if b == 0 {
		b, c, d = c, d, 0
	}
	if a == 0 {
		a, b, c, d = b, c, d, 0
	}

	// Merge, the nearest pair first. Two empty cells merge harmlessly.
	if a == b {
		a, b, c, d = a+b, c, d, 0
		t.score += a
	}
	if b == c {
		b, c, d = b+c, d, 0
		t.score += b
	}
	if c == d {
		c, d = c+d, 0
		t.score += c
	}

	// The sum stays the same, so the fourth cell cannot change alone.
	t.changedBits |= (a ^ *first) | (b ^ *second) | (c ^ *third)
	*first, *second, *third, *fourth = a, b, c, d
	return t
}
