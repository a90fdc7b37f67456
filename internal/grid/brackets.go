package grid

import "strings"

const openers, closers = "[{(", "]})"

// opens reports whether text starts with an opening bracket.
func opens(text string) bool {
	text = trim(text)
	return text != "" && strings.IndexByte(openers, text[0]) >= 0
}

func isPunctuation(r rune) bool { return isSpace(r) || strings.ContainsRune(openers+closers+",;", r) }

// A nest collects bracketed rows, with or without one more pair around them all.
type nest struct {
	rows  []row
	open  []span // the brackets not yet closed
	cells []span // of the row that is open
	outer bool   // a pair stands around the rows
	comma bool   // the last token was a comma
}

// splitBrackets parts lines into bracketed rows, wherever the lines break.
func splitBrackets(body []span) ([]row, error) {
	var n nest
	for _, line := range body {
		for rest := trim(line.text); rest != ""; {
			size := strings.IndexFunc(rest, isPunctuation)
			if size < 0 {
				size = len(rest)
			}
			token := span{rest[:max(size, 1)], line.line}
			if size > 0 && len(n.cells) > 0 && !n.comma && n.cells[len(n.cells)-1].line != line.line {
				return nil, token.refuse("starts a new line, but no comma or bracket comes before it")
			}
			if !n.take(token) {
				return nil, line.fail("unexpected " + quote(rest))
			}
			n.comma = token.text == ","
			rest = strings.TrimLeftFunc(rest[len(token.text):], isSpace)
		}
	}
	if len(n.open) > 0 {
		return nil, n.open[len(n.open)-1].refuse("is never closed")
	}
	return n.rows, nil
}

// take adds a token to the nest and reports whether it may stand there.
func (n *nest) take(token span) bool {
	depth := len(n.open)
	inRow := depth == 2 || depth == 1 && !n.outer
	switch {
	case n.outer && depth == 0: // what ends a declaration may follow the board
		return strings.Contains(",;)}", token.text)
	case opens(token.text):
		return n.begin(token)
	case strings.Contains(closers, token.text):
		if depth == 0 || strings.Index(closers, token.text) != strings.Index(openers, n.open[depth-1].text) {
			return false
		}
		if inRow {
			n.end(n.open[depth-1], token)
		}
		n.open = n.open[:depth-1]
	case !inRow:
		return (token.text == "," || token.text == ";") && !n.comma
	case token.text != ",":
		n.cells = append(n.cells, token)
	case n.comma || len(n.cells) == 0:
		n.cells = append(n.cells, span{"", token.line})
	}
	return true
}

func (n *nest) begin(bracket span) bool {
	switch depth := len(n.open); {
	case depth == 2, len(n.cells) > 0, depth == 1 && !n.outer && len(n.rows) > 0:
		return false
	case depth == 1:
		n.outer = true
	case len(n.rows) > 0 && !n.comma:
		// In "[2][4]" the brackets may hold the cells of one row.
		if last := n.rows[len(n.rows)-1]; last.line == bracket.line && len(last.cells) <= 1 {
			return false
		}
	}
	n.open = append(n.open, bracket)
	return true
}

func (n *nest) end(opener, closer span) {
	texts := make([]string, len(n.cells))
	for i, cell := range n.cells {
		texts[i] = cell.text
	}
	opener.text += strings.Join(texts, ", ") + closer.text
	n.rows, n.cells = append(n.rows, row{opener, n.cells}), nil
}
