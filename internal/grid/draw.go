package grid

import (
	"strconv"
	"strings"
)

// Draw returns rows as a table without a final newline. The rows may be ragged.
// Users store this form, so it must not change and Parse must always take it.
func Draw(rows [][]int) string {
	var widths []int
	for _, row := range rows {
		for c, cell := range row {
			if c == len(widths) {
				widths = append(widths, 0)
			}
			widths[c] = max(widths[c], len(label(cell)))
		}
	}
	var out strings.Builder
	for r, row := range rows {
		if r > 0 {
			out.WriteByte('\n')
		}
		out.WriteByte('|')
		for c, cell := range row {
			text := label(cell)
			out.WriteString(strings.Repeat(" ", 1+widths[c]-len(text)) + text + " |")
		}
	}
	return out.String()
}

func label(cell int) string {
	if cell == 0 {
		return " "
	}
	return strconv.Itoa(cell)
}
