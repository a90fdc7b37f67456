package grid

import (
	"slices"
	"strings"
	"unicode"
)

// cutTitles parts the lines above the board from the rest, and drops comments.
// What it calls a title may yet be a row with a typo: see checkTitles.
func cutTitles(all []span) (titles, body []span) {
	start := 0
	for i, line := range all {
		text := trim(line.text)
		switch at := declaration(text); {
		case text == "": // tabs alone: a row, unless a title follows
			continue
		case isComment(text):
		case at > 0: // "b := [][]int{" titles the rest of its own line
			all[i].text = text[at:]
			return append(titles, span{text[:at], line.line}), all[i:]
		case isTitle(text):
			titles = append(titles, line)
		case i > 0 && strings.Contains(all[i-1].text, "|") && strings.Contains(text, "-") && strings.Trim(text, "|- ") == "":
			return titles, all[i+1:] // Markdown's rule under its headings
		default:
			return titles, all[start:]
		}
		start = i + 1
	}
	return titles, nil
}

// isComment wants a space after "#", since "#REF!" is a spreadsheet's broken cell.
func isComment(text string) bool {
	rest := strings.TrimLeft(text, "#")
	return strings.HasPrefix(text, "//") || rest != text && (rest == "" || rest != trim(rest))
}

// declaration returns where a nest of brackets opens behind a name, or 0.
func declaration(text string) int {
	for at := range len(text) {
		if text[at] == '[' || text[at] == '{' {
			if next := trim(text[at+1:]); next == "" || next[0] == text[at] {
				if slices.ContainsFunc(tokens(text[:at]), isWord) || strings.Contains(text[:at], "=") {
					return at
				}
				return 0
			}
		}
	}
	return 0
}

// isTitle wants a word. "[Sample 1]" is a title, but "[None, 2]" is a row.
func isTitle(text string) bool {
	if opens(text) && (opens(text[1:]) || strings.Contains(text, ",")) {
		return false
	}
	return slices.ContainsFunc(tokens(text), isWord)
}

func tokens(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return isPunctuation(r) || strings.ContainsRune(bars, r) })
}

// isWord wants two letters running, so that "O", "l6" and "1OO" are typos.
func isWord(token string) bool {
	if unicode.IsDigit(rune(token[0])) || unquote(token) == "null" {
		return false
	}
	afterLetter := false
	for _, r := range token {
		if afterLetter && unicode.IsLetter(r) {
			return true
		}
		afterLetter = unicode.IsLetter(r)
	}
	return false
}

// checkTitles refuses a title that could be a row of the board.
func checkTitles(titles []span, rows []row) error {
	for _, title := range titles {
		first := span{slices.DeleteFunc(tokens(title.text), isNumber)[0], title.line}
		if len(rows) == 0 {
			return first.refuse("is not a tile")
		}
		if couldBeRow(title, len(rows[0].cells)) {
			return first.refuse(`is not a tile (if this line is a title, start it with "# ")`)
		}
	}
	return nil
}

// couldBeRow reports whether title holds a whole row of numbers, or is as wide
// as a row and either has a number between separators or is short of words.
func couldBeRow(title span, width int) bool {
	all := tokens(title.text)
	words := slices.DeleteFunc(slices.Clone(all), isNumber)
	if len(all)-len(words) >= max(width, 1) {
		return true
	}
	cells, _ := splitLine(title, strings.Contains(title.text, "\t"))
	if len(cells) == width && strings.ContainsAny(title.text, "\t,;"+bars) && slices.ContainsFunc(cells, isNumber) {
		return true
	}
	slices.Sort(words) // "None None 2" has one word
	return len(all) == width && 2*len(slices.Compact(words)) <= width
}

func isNumber(text string) bool {
	_, err := number(trim(text))
	return err == nil && trim(text) != ""
}
