package read

// A verdict says what becomes of something that may be decoration.
type verdict int

const (
	keep  verdict = iota // It is part of the board.
	drop                 // It is decoration.
	doubt                // It could be either, so the text is refused.
)

// trim leaves only the board's own rows and cells in the block.
//
// The order counts, since each step judges the shape that the steps before it have left.
// TestTheOrderOfTrimming has a text for each pair of neighbours.
func (b *block) trim() error {
	b.dropSizeLine()
	if b.separator == inBrackets {
		return nil // Brackets say where every cell is.
	}
	b.dropUnderline()
	if err := b.dropStrokes(); err != nil {
		return err
	}
	if err := b.dropLabels(); err != nil {
		return err
	}
	if err := b.dropBlanks(); err != nil {
		return err
	}
	if err := b.checkTitleRows(); err != nil {
		return err
	}
	b.joinBands()
	return nil
}
