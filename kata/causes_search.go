package kata

import (
	"fmt"
	"slices"
	"strings"
)

// wrongTileDiagnoses look in a search's other answers for the cause of a tile that its step's rule does not explain.
var wrongTileDiagnoses = []diagnosis{
	takesAShortcut,
	neverStartsAgain,
	fitsASuspect,
	failsOnLargeTiles,
	givesAPlainerFailure,
}

// takesAShortcut finds the rule behind too small or too large a tile, and prefers that of the step. Every answer
// must fit: a shortcut is the same whoever writes it, and a search that is only near may keep the rule.
func takesAShortcut(t *trial, found finding) *finding {
	e := t.gather(append(symmetries(found.failure.puzzle), probesWith(found.failure.moves)...))
	if !t.failed4x4 { // A shortcut would have shown there too, though one may fit these answers.
		return nil
	}
	fitting := slices.DeleteFunc(shortcuts(), func(s suspect) bool {
		differences, _ := s.explains(e, 0)
		return differences > 0
	})
	ofStep := ruleOfStep(found)
	switch {
	case len(fitting) == 0 || t.hang != nil:
		return nil
	case slices.ContainsFunc(fitting, func(s suspect) bool { return s.rule == ofStep }):
		found.rule = ofStep
	case fitting[0].rule == sameBoard:
		found.rule, found.cause.name = sameBoard, sharedBoard
	default:
		found.rule = fitting[0].rule
		// The rule's own step may have passed, with another number of moves.
		found.cause.name = "with " + count(found.failure.moves, "move") + ", your search breaks the rule: " + found.name
	}
	return &found
}

func ruleOfStep(found finding) rule { return searchSteps()[found.number-1].rule }

// neverStartsAgain finds a search that makes all its moves on one board, in whatever order. That is one long
// sequence: it makes a tile that needs far more moves than are allowed, and yet often misses one that needs few.
func neverStartsAgain(t *trial, found finding) *finding {
	chain := t.try(chainPuzzle())
	if chain == nil || chain.got.tile != modelSearch(puzzle{chain.board, chainMoves}).Tile {
		return nil
	}
	if !t.gather(probesWith(chain.moves)).isOftenTooSmall() {
		return nil
	}
	fact := fmt.Sprintf("On another board, your answer for 5 moves is a tile that needs %d. ", chainMoves)
	found.rule, found.cause = sameBoard, cause{sharedBoard, fact + sameBoard.hint}
	return &found
}

// isOftenTooSmall wants more than 3 answers in 100. One long sequence gives 4 or more, and a move
// that merges a new tile again, which also gets through a chain, gives fewer than 2.
func (e evidence) isOftenTooSmall() bool {
	tooSmall := 0
	for _, f := range e.wrong {
		if f.symptom == tooLow {
			tooSmall++
		}
	}
	return 100*tooSmall > 3*(len(e.wrong)+len(e.correct))
}

// fitsASuspect finds a search whose answers are like those of a correct one over a wrong move.
func fitsASuspect(t *trial, found finding) *finding {
	e := t.evidenceOn(found.failure)
	s, shared := likeliest(t.suspects, e)
	if len(shared) == 0 {
		return nil
	}
	found.rule, found.failure = s.rule, t.shrink(shared[0])
	found.cause.name = moveBreaksARule + s.rule.name
	found.cause.hint = fmt.Sprintf("Of %d wrong answers that you gave, %d are those of a correct search "+
		"over a move that breaks this rule. %s", len(e.wrong), len(shared), s.rule.hint)
	return &found
}

const moveBreaksARule = "a move breaks the rule: "

func (c cause) blamesTheMove() bool { return strings.HasPrefix(c.name, moveBreaksARule) }

// failsOnLargeTiles finds a search that is right on the same board with smaller tiles.
func failsOnLargeTiles(t *trial, found finding) *finding {
	f := found.failure
	if f.want.tile < 256 { // A byte holds a smaller tile.
		return nil
	}
	if t.try(puzzle{withSmallestTiles(f.board), f.moves}) != nil {
		return nil
	}
	found.rule = largeAnswer
	found.cause.hint = "With smaller tiles in the same cells, your answer is right. " + largeAnswer.hint
	if ruleOfStep(found) != largeAnswer {
		found.cause.name = "large tiles go wrong"
	}
	return &found
}

// withSmallestTiles divides all the tiles of a square board by the same number, so that the smallest is 2.
func withSmallestTiles(b board) board {
	smallest := slices.Min(tilesOf(slices.Concat(b...)))
	return square(len(b), func(r, c int) int { return 2 * b[r][c] / smallest })
}

// givesAPlainerFailure is for when no cause is found. A tile that is only too small tells the least,
// so it prefers one that is too large or below the board: to leave a sequence out cannot explain those.
func givesAPlainerFailure(t *trial, found finding) *finding {
	if found.rule == notTooSmall {
		wrong := t.evidenceOn(found.failure).wrong
		if i := slices.IndexFunc(wrong, func(f *failure) bool { return ruleOfSymptom(f) != notTooSmall }); i >= 0 {
			found.failure = t.shrink(wrong[i])
			found.rule = ruleOfSymptom(found.failure)
		}
	}
	if found.rule == notTooLarge {
		found.cause.hint = hintWithoutARule(found.failure)
	}
	return &found
}
