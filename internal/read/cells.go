package read

import (
	"slices"
	"strconv"
	"strings"
)

// split parts the rows into cells.
func (b *block) split() error {
	tabbed := b.has(func(l line) bool { return l.kind != tabs && strings.Contains(l.text, "\t") }) &&
		!b.has(func(l line) bool { return l.kind == nest || separatorOf(l.text, true) != '\t' })
	b.drop(func(l line) bool { return l.kind == tabs && !tabbed })
	for i, l := range b.rows {
		if l.kind == nest || strings.ContainsAny(l.text, "[{") && strings.Contains(l.text, ",") {
			return b.splitNests(i)
		}
		text := strings.TrimSpace(l.text)
		if strings.HasPrefix(text, "|") != strings.HasSuffix(text, "|") || text == "|" {
			return l.refuse(text, "has a bar at one end only")
		}
		b.separator = separatorOf(l.text, tabbed)
		b.rows[i].cells = splitCells(l.text, b.separator)
	}
	return nil
}

// separatorOf returns the most visible separator in text. In "4,096\t8" that is the tab.
func separatorOf(text string, tabbed bool) byte {
	for _, separator := range []string{"|", ";", ",\t", ","} {
		if strings.Contains(text, separator) && (separator != "," || !strings.Contains(strings.TrimSpace(text), "\t")) {
			return separator[0]
		}
	}
	for cell, more := "", true; more; { // strings.SplitSeq allocates in Go 1.24
		if cell, text, more = strings.Cut(text, "\t"); !tabbed || strings.Contains(strings.TrimSpace(cell), " ") {
			return ' '
		}
	}
	return '\t'
}

// blanks is shared by the shortest rows there are, such as ",": 4 MiB holds two million of them.
var blanks [4]string

func splitCells(text string, separator byte) []string {
	if separator == ' ' && len(text) < 1<<10 {
		return strings.Fields(text)
	} else if separator == ' ' {
		// strings.Fields would make several times as much garbage of a long line that is not ASCII.
		return slices.AppendSeq(make([]string, 0, len(text)/2+1), strings.FieldsSeq(text))
	} else if separator == '|' {
		text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
	} else if len(text) < len(blanks) && consistsOf(text, string(separator)) {
		return blanks[:len(text)+1]
	}
	cells, start, quoted := make([]string, 0, strings.Count(text, string(separator))+1), 0, false
	for i := range len(text) {
		if quoted = quoted != (text[i] == '"'); text[i] == separator && !quoted {
			cells, start = append(cells, unquote(text[start:i])), i+1
		}
	}
	return append(cells, unquote(text[start:]))
}

func unquote(cell string) string {
	if cell = strings.TrimSpace(cell); len(cell) >= 2 && cell[0] == cell[len(cell)-1] && startsWithAny(cell, `"'`) {
		return strings.TrimSpace(cell[1 : len(cell)-1])
	}
	return cell
}

// number returns the whole number that cell spells, and 0 for an empty cell.
func number(cell string) (n int, ok bool) {
	if cell != "" && !strings.ContainsFunc(cell, func(r rune) bool { return r < '0' || r > '9' }) {
		n, err := strconv.Atoi(cell)
		return n, err == nil
	}
	switch cell = strings.Trim(unquote(cell), "_"); cell {
	case "", ".", "·", "-", "--", "null", "None":
		return 0, true
	}
	mantissa, exponent, _ := strings.Cut(strings.ToLower(cell), "e")
	isLong := len(cell) > 100 || len(strings.TrimLeft(exponent, "+-0")) > 2 // No tile is, and 1e-320 is slow to parse.
	if isLong || !startsWithAny(strings.TrimLeft(cell, "+-."), digits) {
		return 0, false
	}
	// A float64 holds any tile exactly, but ParseFloat also rounds to one, so the digits must be the same.
	f, err := strconv.ParseFloat(cell, 64)
	written := strings.Trim(strings.Replace(mantissa, ".", "", 1), "+-0")
	return int(f), err == nil && float64(int(f)) == f && written == strings.Trim(strconv.Itoa(int(f)), "-0")
}

func isWritten(cell string) bool { return cell != "" }

func isNumber(cell string) bool { _, ok := number(cell); return ok && cell != "" }

func isEmpty(cell string) bool { n, ok := number(cell); return ok && n == 0 }

func isTile(cell string) bool { n, ok := number(cell); return ok && n&(n-1) == 0 }
