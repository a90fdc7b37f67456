package grid

import (
	"slices"
	"strings"
)

// bars are the upright strokes that part the cells of a table.
const bars = "|│┃║"

// splitTable parts lines that hold one row each.
func splitTable(body []span) ([]row, error) {
	tabbed := isTabbed(body)
	rows := make([]row, 0, len(body))
	for _, line := range body {
		texts, err := splitLine(line, tabbed)
		if err != nil {
			return nil, err
		}
		r := row{line, make([]span, len(texts))}
		for i, text := range texts {
			r.cells[i] = span{trim(text), line.line}
		}
		if len(r.cells) > 0 {
			rows = append(rows, r)
		}
	}
	rows, err := dropShortRule(rows)
	if err != nil {
		return nil, err
	}
	return dropPadding(rows)
}

// isTabbed reports whether tabs alone part the cells, so that each one counts.
func isTabbed(body []span) (tabbed bool) {
	for _, line := range body {
		if strings.ContainsAny(line.text, ",;") || strings.ContainsAny(line.text, bars) {
			return false
		}
		for cell := range strings.SplitSeq(line.text, "\t") {
			if strings.ContainsFunc(trim(cell), isSpace) {
				return false
			}
		}
		tabbed = tabbed || trim(line.text) != "" && strings.Contains(line.text, "\t")
	}
	return tabbed
}

// splitLine parts a line at one kind of separator, the most visible it has.
func splitLine(line span, tabbed bool) ([]string, error) {
	switch text := line.text; {
	case tabbed:
		return strings.Split(text, "\t"), nil
	case strings.ContainsAny(text, bars):
		for _, bar := range bars {
			text = strings.ReplaceAll(text, string(bar), "|")
		}
		text, left := strings.CutPrefix(trim(text), "|")
		text, right := strings.CutSuffix(text, "|")
		if left != right {
			return nil, line.refuse("has a bar at one end only")
		}
		return strings.Split(text, "|"), nil
	case strings.Contains(text, ";"):
		return strings.Split(text, ";"), nil
	case strings.Contains(text, ","):
		return strings.Split(text, ","), nil
	default:
		return strings.FieldsFunc(text, isSpace), nil
	}
}

func isBlank(cell span) bool { return cell.text == "" }

func isDash(cell span) bool { return cell.text == "-" || cell.text == "--" }

func isEmpty(cell span) bool {
	n, err := number(cell.text)
	return n == 0 && err == nil
}

func (r row) only(is func(span) bool) bool {
	return !slices.ContainsFunc(r.cells, func(cell span) bool { return !is(cell) })
}

func someCell(rows []row, is func(span) bool) bool {
	return slices.ContainsFunc(rows, func(r row) bool { return slices.ContainsFunc(r.cells, is) })
}

// dropShortRule drops Markdown's "|-|-|" from under the first row. How the
// other rows write an empty cell tells it from an empty row.
func dropShortRule(rows []row) ([]row, error) {
	if len(rows) < 2 || !rows[1].only(isDash) || !strings.Contains(rows[0].text, "|") {
		return rows, nil
	}
	switch others := slices.Concat(rows[:1], rows[2:]); {
	case someCell(others, isDash):
		return rows, nil
	case someCell(others, isEmpty):
		return others, nil
	default:
		return nil, rows[1].refuse(`may be a ruled line or an empty row: write "---" or "0"`)
	}
}

// dropPadding drops the tab or comma that a program prints after every cell.
// A spreadsheet writes empty cells the same way, so it takes proof: the board
// has a size line or spells its empty cells out, and is whole without them.
// CSV that is whole with them too has two readings, and is refused.
func dropPadding(rows []row) ([]row, error) {
	if !someCell(rows, isBlank) || strings.ContainsAny(rows[len(rows)-1].text, bars) {
		return rows, nil
	}
	size, body := cutSize(rows)
	spelled := someCell(rows, func(cell span) bool { return isEmpty(cell) && unquote(cell.text) != "" })
	if size == nil && !spelled || size != nil && checkShape(size, body) == nil {
		return rows, nil
	}
	var trimmed []row
	for _, r := range rows {
		tabs := !strings.ContainsAny(r.text, ",;")
		if r.only(isBlank) && !tabs && size == nil {
			return nil, r.refuse("may be a blank line or an empty row: delete it or write zeros")
		}
		for len(r.cells) > 0 && isBlank(r.cells[len(r.cells)-1]) {
			r.cells = r.cells[:len(r.cells)-1]
		}
		for tabs && len(r.cells) > 0 && isBlank(r.cells[0]) {
			r.cells = r.cells[1:]
		}
		if len(r.cells) > 0 {
			trimmed = append(trimmed, r)
		}
	}
	if checkShape(cutSize(trimmed)) != nil {
		return rows, nil
	}
	if size, _ = cutSize(trimmed); size == nil && checkShape(nil, rows) == nil && strings.ContainsAny(rows[0].text, ",;") {
		return nil, rows[0].refuse("may end in a stray separator or an empty cell: delete it or add a zero")
	}
	return trimmed, nil
}
