package slide

import "github.com/game2048/game2048/internal/grid"

// fourByFour is Board for the size that nearly every game has.
func fourByFour(b [][]int, wall grid.Wall) (score int, changed bool) {
	top, upper, lower, bottom := (*[4]int)(b[0]), (*[4]int)(b[1]), (*[4]int)(b[2]), (*[4]int)(b[3])
	changes := 0
	for i := range 4 {
		row := (*[4]int)(b[i])
		var gained, change int
		switch wall {
		case grid.Down:
			gained, change = lineOfFour(&bottom[i], &lower[i], &upper[i], &top[i])
		case grid.Right:
			gained, change = lineOfFour(&row[3], &row[2], &row[1], &row[0])
		case grid.Up:
			gained, change = lineOfFour(&top[i], &upper[i], &lower[i], &bottom[i])
		case grid.Left:
			gained, change = lineOfFour(&row[0], &row[1], &row[2], &row[3])
		}
		score += gained
		changes |= change
	}
	return score, changes != 0
}

// lineOfFour moves four cells toward the first. The change is 0 if none changed.
//
// The cells are held in variables, and each if is so short that it compiles to
// conditional moves. So there is no branch to mispredict, and no store whose
// address depends on a tile.
func lineOfFour(first, second, third, fourth *int) (score, change int) {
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
		score = a
	}
	if b == c {
		b, c, d = b+c, d, 0
		score += b
	}
	if c == d {
		c, d = c+d, 0
		score += c
	}

	// The sum stays the same, so the fourth cell cannot change alone.
	change = (a ^ *first) | (b ^ *second) | (c ^ *third)
	*first, *second, *third, *fourth = a, b, c, d
	return score, change
}
