package read

import (
	"bytes"
	"encoding/json"
	"strings"
)

// leadingJSON returns the first lines of text if they are one valid JSON object or nested array, or else "".
func leadingJSON(text string) string {
	start := skipSpaces(text)
	if !strings.HasPrefix(start, "{") && !opensTwice(start) {
		return "" // A flat array is left to the nests, since its line ends may part rows.
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	if decoder.Decode(new(json.RawMessage)) != nil {
		return ""
	}
	end := int(decoder.InputOffset())
	restOfLine, _, _ := strings.Cut(text[end:], "\n")
	if strings.TrimSpace(restOfLine) != "" {
		return ""
	}
	return text[:end+len(restOfLine)]
}

// A jsonWalk is a decoder that knows on which line it stands.
type jsonWalk struct {
	*json.Decoder
	whole string
	at    line // The text from the next token on, as of the last call of next.
}

// next returns the text from the next token on.
func (w *jsonWalk) next() line {
	w.at = w.at.from(strings.TrimLeft(w.whole[w.InputOffset():], " \t\n,:"))
	return w.at
}

// splitJSON adds the rows of the only array of rows in l, which is valid JSON.
func (b *block) splitJSON(l line) error {
	w := &jsonWalk{Decoder: json.NewDecoder(strings.NewReader(l.text)), whole: l.text, at: l}
	w.UseNumber() // A float64 cannot hold every number that may stand beside the board.
	if startsWithArrays(w.next().text) {
		return b.takeJSONRows(w) // `[["two", 4]]` can be nothing but the board.
	}
	for at := w.next(); at.text != ""; at = w.next() {
		var err error
		startsRows := startsWithArrays(at.text) && startsWithCell(skipSpaces(at.text[1:]))
		switch {
		case !startsRows: // `"keys"`, or `[["up", 1]]`
			_, err = w.Token()
		case b.enclosed: // `{"a": [[2]], "b": [[4]]}`
			err = at.refuse(at.text, secondBoard)
		default: // `[[0, 2], [8, 4]]`
			err = b.takeJSONRows(w)
		}
		if err != nil {
			return err
		}
	}
	if !b.enclosed {
		return l.refuse(l.text, "holds no array of rows")
	}
	return nil
}

func startsWithArrays(text string) bool {
	return strings.HasPrefix(text, "[") && strings.HasPrefix(skipSpaces(text[1:]), "[")
}

// takeJSONRows adds the rows of the array that w stands before.
func (b *block) takeJSONRows(w *jsonWalk) error {
	b.enclosed = true
	if _, err := w.Token(); err != nil { // "["
		return err
	}
	cells := make([]jsonCell, 0, 1+strings.Count(w.whole, ",")) // Growing by steps would take five times the memory.
	for w.More() {
		r := w.next()
		err := w.Decode(&cells)
		r.text = w.whole[len(w.whole)-len(r.text) : w.InputOffset()]
		if err != nil || len(cells) == 0 {
			return r.refuse(r.text, notARow)
		}
		r.cells = make([]string, len(cells))
		for i, cell := range cells {
			r.cells[i] = string(cell)
		}
		b.rows = append(b.rows, r)
	}
	return nil
}

// A jsonCell is any value as it is written, but without quotes and escapes.
type jsonCell string

func (c *jsonCell) UnmarshalJSON(value []byte) error {
	if bytes.ContainsRune(value, '\\') {
		return json.Unmarshal(value, (*string)(c))
	}
	*c = jsonCell(unquote(string(value)))
	return nil
}
