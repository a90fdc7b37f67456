package kata

import "github.com/game2048/game2048"

// A Dojo is what a learner has written so far. A nil function is one not written yet.
type Dojo struct {
	MoveDown, MoveRight, MoveUp, MoveLeft func([][]int) [][]int
	MaxTile                               func(board [][]int, moves int) int

	DownCases   []Case // the learner's table for MoveDown, which round 2 grades
	Hint        bool   // give a hint, and in Next a board too
	SkipGrading bool   // leave out round 2
}

// Next says how far the learner is and what to write a case for next. Call it
// once their own tests have passed. Done is true after the last of four rounds:
//
//  1. MoveDown passes [CheckMove]. Up to step 12 it is graded in a column in
//     which DownCases moves a tile, if there is one.
//  2. DownCases passes [CheckCases], unless d.SkipGrading is set.
//  3. MoveRight, MoveUp and MoveLeft pass [CheckMove].
//  4. The moves work on squares of side 1 to 20, and MaxTile passes [CheckMaxTile].
//
// The advice names one step, and says how much of it passes and where to look next.
// It shows a board if d.Hint is set, if it has found a likely cause, or if words are too
// little to write a case from. In round 2 it names every rule that the cases leave unguarded.
// As a round opens, a line before the advice prompts to refactor the work of the round before.
//
// Next calls the functions thousands of times. So that their prints do not bury the advice,
// it replaces [os.Stdout], [os.Stderr] and the output of package log while it runs: call it when
// no other goroutine prints, as at the end of TestMain. A logger that holds the old file still
// prints, and so may a call that hangs. [log.Fatal] is reported like a panic, and the program goes on.
func (d Dojo) Next() (advice string, done bool) {
	defer silence()()
	for _, round := range []func() string{d.moveDownRound, d.casesRound, d.otherMovesRound, d.searchRound} {
		if advice := round(); advice != "" {
			return wrap(advice, screenWidth), false
		}
	}
	return wrap(farewell(d.SkipGrading), screenWidth), true
}

// A task is a function that the learner writes, by its name and its table's in the starter.
type task struct {
	round           int
	function, table string
}

var searchTask = task{4, "MaxTile", "maxTileCases"}

type moveTask struct {
	task
	direction game2048.Direction
	move      func([][]int) [][]int
}

// largeStep returns a case in which tiles both slide and merge.
func (m moveTask) largeStep() Case {
	b := withLines(m.direction, [side]line{{0, 2, 0, 2}, {0, 0, 4, 8}})
	return Case{"tiles slide and merge", b, modelMove(b, m.direction)}
}

// moves is indexed by direction.
func (d Dojo) moves() []moveTask {
	return []moveTask{
		{task{1, "MoveDown", "downCases"}, game2048.Down, orStub(d.MoveDown)},
		{task{3, "MoveRight", "rightCases"}, game2048.Right, orStub(d.MoveRight)},
		{task{3, "MoveUp", "upCases"}, game2048.Up, orStub(d.MoveUp)},
		{task{3, "MoveLeft", "leftCases"}, game2048.Left, orStub(d.MoveLeft)},
	}
}

func orStub(move func([][]int) [][]int) func([][]int) [][]int {
	if move == nil {
		return func([][]int) [][]int { return nil }
	}
	return move
}

// searchTrial has no suspects, since the moves have rounds of their own.
func (d Dojo) searchTrial() *trial {
	if d.MaxTile == nil {
		return searchTrial(func([][]int, int) int { return 0 }, nil)
	}
	return searchTrial(d.MaxTile, nil)
}

// Each round returns its advice, or "" if it is green.

func (d Dojo) moveDownRound() string {
	down := d.moves()[0]
	found := checkMove(down.direction, down.move, workedOn(down.direction, d.DownCases))
	if found == nil {
		return ""
	}
	return stepAdvice(down.task, found, d.Hint)
}

func (d Dojo) casesRound() string {
	if d.SkipGrading {
		return ""
	}
	if wrong := wrongCases(game2048.Down, d.DownCases); wrong != "" {
		return "Round 2 of 4: in downCases, " + wrong
	}
	if g := gradeCases(game2048.Down, d.DownCases); !g.passes() {
		return gradingAdvice(g, d.Hint)
	}
	return ""
}

func (d Dojo) otherMovesRound() string {
	for _, m := range d.moves()[1:] {
		switch found := checkMove(m.direction, m.move, everyPosition); {
		case found == nil:
		case !found.unwritten() || m.largeStep().Check(m.direction, m.move) == nil:
			return stepAdvice(m.task, found, d.Hint)
		case m.direction == game2048.Right:
			return beforeRound3(d.SkipGrading) + largeStepAdvice(m, d.Hint)
		default:
			return largeStepAdvice(m, d.Hint)
		}
	}
	return ""
}

func (d Dojo) searchRound() string {
	for _, m := range d.moves() {
		if found := checkOtherSizes(m.direction, m.move); found != nil {
			return afterRound3 + sizeAdvice(m.task, found, d.Hint)
		}
	}
	t := d.searchTrial()
	found := t.diagnose(t.firstBroken(searchSteps()))
	if found == nil {
		return ""
	}
	advice := stepAdvice(searchTask, found, d.Hint)
	if found.number == 1 {
		return afterRound3 + advice
	}
	return advice
}
