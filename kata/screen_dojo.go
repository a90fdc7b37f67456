package kata

import (
	"cmp"
	"fmt"
	"strings"
)

// This file has the words that the dojo puts round a report.

// The prompts that end rounds 1 to 3. The dojo keeps no record, so one may come on
// several runs, and each has one line.
const (
	afterRound1 = "Round 1 is green. Refactor, if need be: give one column a function and a test.\n\n"
	afterRound2 = "Round 2 is green. Refactor your tests: name each case for what it guards.\n\n"
	afterRound3 = "Round 3 is green. Refactor, if two of your moves repeat the same code.\n\n"
)

func beforeRound3(skippedRound2 bool) string {
	if skippedRound2 {
		return afterRound1
	}
	return afterRound2
}

func farewell(skippedRound2 bool) string {
	rounds := "All four rounds"
	if skippedRound2 {
		rounds = "Rounds 1, 3 and 4"
	}
	return rounds + " are green. Last, refactor until MaxTile reads like its doc " +
		"comment: does the largest tile of a board have a function, and the four moves " +
		"a loop? Then compare your code with walkthrough.md."
}

// stepAdvice tells of a finding on the function of a task.
func stepAdvice(t task, found *finding, hint bool) string {
	round := fmt.Sprintf("Round %d of 4: ", t.round)
	if found.cause.name != "" {
		return round + "in " + t.function + ", " + found.text()
	}
	opening := round + stepsPassed(t, found) + boardsPassed(found)
	add, write := "Tidy up, then add", "Tidy up, then write"
	if found.number == 1 {
		opening = round + t.function + " is next.\n" + boardsPassed(found)
		add, write = "Add", "Write"
	}
	if hint || !found.nameSuffices() {
		return opening + add + " the case below to " + t.table + ".\n" + found.text()
	}
	opening += write + " a case in " + t.table + " for\n" + found.headline() + "\n"
	if found.rule == everyLineMoves && t.round == 1 {
		opening += "kata.Column fills only the left column. For another, write Board and Want.\n"
	}
	if found.right == 0 && found.failure.ofMove() { // any case for the rule is likely to be red
		return opening + stuck
	}
	return opening + "Look next at " + found.failure.words + ".\n" + stuck
}

// largeStepAdvice opens a move of round 3, which need not go through the steps again.
func largeStepAdvice(m moveTask, hint bool) string {
	advice := "Round 3 of 4: " + m.function + " is next. Take one large step. First write a case in " +
		m.table + ", with a 4x4 Board and Want, in which tiles both slide and merge. " +
		"Then write code that leaves the rules to MoveDown.\n"
	if !hint {
		return advice + stuck
	}
	return advice + "\n" + m.largeStep().offer(m.direction)
}

func stepsPassed(t task, found *finding) string {
	steps := fmt.Sprintf("steps 1 to %d", found.number-1)
	switch found.number {
	case 2:
		steps = "step 1"
	case 3:
		steps = "steps 1 and 2"
	}
	if found.onlyIn != "" {
		steps += " in the " + found.onlyIn
	}
	return t.function + " passes " + steps + ".\n"
}

// boardsPassed is empty if there is nothing to count, or a hang has cut the count short.
func boardsPassed(found *finding) string {
	if len(found.examples) < 2 || found.failure.symptom == hung {
		return ""
	}
	return fmt.Sprintf("In the next step, it passes %d of the %d boards.\n", found.right, len(found.examples))
}

func gradingAdvice(g grade, hint bool) string {
	advice := afterRound1 +
		"Round 2 of 4: your tests are tested. Expect a new case to pass at once.\n" +
		"In downCases, " + g.gaps() + "\n"
	if !hint {
		return advice + stuck
	}
	c, catches := g.strongestCase()
	advice += fmt.Sprintf("This case catches %d of the %d left:\n", catches, len(g.survivors))
	return advice + c.offer(g.direction)
}

// sizeAdvice opens round 4 for a move that assumes 4x4, as it was free to do until now.
func sizeAdvice(t task, found *finding, hint bool) string {
	advice := "Round 4 of 4: the search needs moves on square boards of any size.\n" + rightOn4x4(t, found)
	if !hint {
		return advice + "Write a case of that size in " + t.table + ".\n" + stuck
	}
	return advice + "Add the case below to " + t.table + ".\n\n" + found.details()
}

func rightOn4x4(t task, found *finding) string {
	return t.function + " is right on 4x4, but not yet on " + sizeOf(found.failure.board) + ".\n"
}

// The rest is for a red case, though Next offers a hint in the same words.

const (
	stuck        = "Stuck? Run go test -hint"
	seeTheReport = "The report above names the fault, or the line where it shows. Start there.\n"
	seeItsHint   = "Start with the hint in the report above, which is about your case."
	tryATurn     = "Can you turn the board, let MoveDown do the work, and turn the result back?"
)

func shapeNote(red *failure) string {
	if isSquare(red.board) {
		return ""
	}
	return "Your case is " + sizeOf(red.board) + ", but the dojo's boards are all square. " +
		"Your code need not handle it, so give the case as many rows as columns.\n"
}

// sizeNote is for a move that still fails a step on 4x4.
func sizeNote(red *failure) string {
	if !isOtherSquare(red.board) {
		return ""
	}
	return "Your case is " + sizeOf(red.board) + ". Until round 4, the dojo's boards are 4x4.\n"
}

func noStepFails(t task, red *failure) string {
	if !isSquare(red.board) { // shapeNote has said all there is to say
		return ""
	}
	return t.function + " passes every step of the dojo. So your case has found something new. " +
		"How does it differ from the cases that pass?"
}

// turnQuestion is for a move of round 3 that leaves a lone tile where it is.
func turnQuestion(found *finding) string {
	if mayRotate(found.failure.direction) && found.number <= firstMovingStep && found.failure.movedNothing() {
		return "\n" + tryATurn
	}
	return ""
}

// whereItFails gives f in words, unless it is the red case. It first sends the learner to what their own report shows.
func whereItFails(f, red *failure) (text string) {
	if !f.equal(red.puzzle) {
		if red.symptom == tooLow && len(red.way) > 0 {
			text += "Follow the report's shortest way. Do you try those moves? Is each board right?\n"
		}
		text += "Your code also fails on another board, perhaps for another reason:\n" + inWords(f) + ".\n"
		if f.wrongTile() {
			text += fmt.Sprintf("Want %d, got %d.%s\n", f.want.tile, f.got.tile, shortestWay(f.want.tile, f.way))
		}
	}
	if !f.hasResult() {
		text += "Your function " + f.ending + "\n"
	}
	return text
}

func inWords(f *failure) string {
	words := "a " + sizeOf(f.board) + " board"
	if is4x4(f.board) {
		var rows []string
		for _, row := range f.board {
			rows = append(rows, strings.Trim(fmt.Sprint(row), "[]"))
		}
		words = "the rows " + strings.Join(rows, " / ")
	}
	if !f.ofMove() {
		words += ", and " + count(f.moves, "move")
	}
	return cmp.Or(f.words, words)
}
