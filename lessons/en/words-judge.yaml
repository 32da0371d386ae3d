page.trace.title: "{title} on {maze}, as a table"
page.trace.step: Step
page.trace.visit: Visit
page.trace.action: What happens
page.trace.any.popped: Pop
page.trace.any.pushed: Push
page.trace.queue.popped: Dequeue
page.trace.queue.pushed: Enqueue
page.trace.any.after: Stack afterwards, top last
page.trace.queue.after: Queue afterwards, front first
page.trace.calls.after: Calls in progress, newest last
page.trace.bfs-dirs.pushed: Enqueue, with move and count
page.trace.priority.popped: Take
page.trace.priority.pushed: Add, or make cheaper
page.trace.priority.after: Queue afterwards, with costs so far, next to go first
page.trace.a-star.after: Queue afterwards, with cost + estimate, next to go first
page.rules.order: Neighbours are tried in the order {order}.
page.rules.stack.marks: Pop a cell, then push every open, unmarked neighbour. A cell is marked when it is pushed.
page.rules.queue.marks: Dequeue a cell, then enqueue every open, unmarked neighbour. A cell is marked when it is enqueued.
page.rules.any.marks: Go to the first open, unmarked neighbour, or go back if there is none. A cell is marked on entry and stays marked.
page.rules.backtrack.marks: A call tries each open, unmarked neighbour in turn, by calling it. A cell is marked when it is called, and unmarked when its call returns.
page.rules.any.fences: A thick line is a wall between two cells.
page.rules.any.diagonal: A diagonal move may pass between two walls that touch at a corner.
page.rules.any.diagonal-fences: A diagonal move needs a way round the corner, on one side or the other, that crosses no wall.
page.rules.any.costs: A number in a cell's corner is the cost of entering it, and other cells cost 1; this search pays no heed to costs.
page.rules.priority.costs: A number in a cell's corner is the cost of entering it, and other cells cost 1.
page.rules.any.no-costs: Every move costs 1.
page.rules.any.estimate: A cell's estimate is the rows plus the columns between it and the goal.
page.rules.any.diagonal-estimate: A cell's estimate is the rows or the columns between it and the goal, whichever are more.
page.rules.overestimate.begin: This program triples every estimate but the start's, so a cell that has been taken may be added again. Begin with the start in the queue, at a cost so far of 0.
page.rules.any.begin: Begin with the start marked and on the stack.
page.rules.queue.begin: Begin with the start marked and in the queue.
page.rules.priority.begin: Begin with the start in the queue, at a cost so far of 0.
page.rules.calls.begin: Begin by marking the start and calling it.
page.rules.no-marks.begin: Begin with the start on the stack.
page.rules.mark-late.begin: Begin with the start in the queue.
page.rules.start-unmarked.begin: Begin by calling the start without marking it, so that a later call may enter it once more.
page.rules.calls.marks: A call tries each open, unmarked neighbour in turn, by calling it. A cell is marked when it is called, and stays marked.
page.rules.bfs-dirs.marks: Dequeue a cell, then enqueue every open, unmarked neighbour. A cell is marked when it is enqueued, and stores the move that entered it, by its initials (R for right), and its count of moves from the start.
page.rules.priority.marks: Take the cell with the lowest cost so far; among equals, the one added first. Add each open neighbour that is new, or that this way makes cheaper; a cheaper way replaces the old entry, and counts as newly added.
page.rules.a-star.marks: Take the cell with the lowest cost so far plus estimate; among equals, the one with the lowest estimate, and then the one added first. Add each open neighbour that is new, or that this way makes cheaper; a cheaper way replaces the old entry, and counts as newly added.
page.rules.no-marks.marks: Pop a cell, then push every open neighbour. Nothing is ever marked.
page.rules.mark-late.marks: Dequeue a cell, then enqueue every open, unmarked neighbour, even one that is waiting already. A cell is marked only when it is dequeued, and each copy of it is treated like the first.
page.rules.marks-first.marks: Dequeue a cell, then enqueue every open, unmarked neighbour. A cell is marked when it is enqueued. Marks are read before bounds are tested, so on trying a neighbour off the grid the program crashes at once and gives no path.
page.rules.wrong-end.marks: Dequeue a cell from the back, not the front, then enqueue every open, unmarked neighbour. A cell is marked when it is enqueued.
page.rules.no-unmark.marks: A call tries each open, unmarked neighbour in turn, by calling it. A cell is marked when it is called, and stays marked.
page.rules.stack.stop: Stop as soon as the goal is popped (pushing it is not enough), or when the stack is empty.
page.rules.queue.stop: Stop as soon as the goal is dequeued (enqueuing it is not enough), or when the queue is empty.
page.rules.priority.stop: Stop as soon as the goal is taken (adding it is not enough), or when the queue is empty.
page.rules.path.stop: Going to a cell pushes it, and going back pops it. Stop as soon as the goal is pushed, or when the stack is empty.
page.rules.calls.stop: A call returns when it has no neighbour left to try. Stop as soon as the goal is called, or when the first call has returned.
page.rules.backtrack.stop: A call on the goal notes a path and returns; any other returns when it has no neighbour left to try. Stop when the first call has returned.
page.rules.extra-pop.stop: Stop as soon as the goal is popped (pushing it is not enough). If the stack runs empty, the program pops once more, crashes and gives no path; that pop takes no row.
page.rules.any.exhaust: Treat the goal like any other cell, and stop when the stack is empty.
page.rules.extra-pop.exhaust: Treat the goal like any other cell. When the stack runs empty, the program pops once more, crashes and gives no path; that pop takes no row.
page.rules.any.limit: This program might never end, so stop it, with no path, after {limit} steps; each push (the start's too), pop and cell of the walk back is one.
page.rules.stack.visit: Each pop is a visit.
page.rules.queue.visit: Each dequeue is a visit.
page.rules.priority.visit: Each take is a visit.
page.rules.path.visit: Each push is a visit, the start's too.
page.rules.calls.visit: Each call is a visit.
page.rules.any.path: A cell's parent is the cell being visited when it was last added, and the path follows the parents back from the goal.
page.rules.bfs-dirs.path: The path follows the stored moves backwards from the goal.
page.rules.path.path: The path is the stack at the end.
page.rules.calls.path: The path is the calls in progress at the end.
page.rules.backtrack.path: The path to draw is the shortest one found; among equals, the first.
page.rules.any.rows: The table has a row for each visit.
page.rules.path.rows: The table has a row for each push and each pop.
page.rules.calls.rows: The table has a row for each call and each return, the first call's too.
page.rules.backtrack.rows: The table has a row for each call, each path found (give its number and its moves) and each return, the first call's too.
page.exercise: You are the algorithm
page.exercise.keys: Click or tap a cell, or its card. Or press → to begin, and then use the arrow keys and Enter.
page.exercise.right: Correct.
page.exercise.progress: Question {n} of {total}
page.exercise.score: Finished. You got {right} of {total} at the first try.
page.exercise.again: Start again
page.exercise.no-script: This exercise needs JavaScript. The worksheet is the same task on paper.
page.exercise.cannot: An exercise needs one right algorithm that makes a move, in at most {steps} steps, on a maze of at most {side}×{side}.
page.ask.stack.pop: Which cell is popped next?
page.ask.stack.push: We stand on {current}. Which cell is pushed next?
page.ask.queue.pop: Which cell is dequeued next?
page.ask.queue.push: We stand on {current}. Which cell is enqueued next?
page.ask.any.move: We stand on {current}. Which cell do we go to, or return to, next?
page.ask.priority.pop: Which cell is taken from the queue next?
page.ask.priority.push: We stand on {current}. Which cell is added, or made cheaper, next?
page.why.any.wall: "{cell} is a wall."
page.why.any.here: We already stand on {cell}.
page.why.any.far: "{cell} is not next to {current}."
page.why.any.marked: "{cell} is already marked."
page.why.any.later: "{cell} is free, but another free neighbour comes earlier in the order."
page.why.any.tried: This call has already tried {cell}. It never tries a direction twice.
page.why.any.too-soon: Too soon to go back. {current} still has a neighbour to try.
page.why.any.at-goal: We are at the goal, so this call returns to the one that made it.
page.why.stack.not-held: "{cell} is not on the stack."
page.why.stack.buried: "{cell} is on the stack, but not on top."
page.why.queue.not-held: "{cell} is not in the queue."
page.why.queue.buried: "{cell} is in the queue, but another cell has waited longer."
page.why.queue.back: "{cell} is the back of the queue. Cells leave from the front."
page.why.any.fence: A wall stands between {current} and {cell}.
page.why.priority.marked: "{cell} has been reached already, and the way from {current} is no cheaper."
page.why.priority.later: "{cell} will have its turn, but another neighbour comes earlier in the order."
page.why.priority.not-held: "{cell} is not in the queue."
page.why.priority.buried: "{cell} is in the queue, but another cell has a lower cost so far."
page.why.a-star.buried: "{cell} is in the queue, but another cell has a lower cost plus estimate."
page.why.priority.newer: "{cell} ties for first place, but another cell was added before it."
page.why.priority.further: "{cell} ties on cost plus estimate, but another cell has a lower estimate."
page.worksheet: "Worksheet: {title}"
page.worksheet.key: "Answer key: {title}"
page.worksheet.print: "On paper:"
page.worksheet.name: Name
page.worksheet.start: Cells are (row, column). The start is {start} and the goal is {goal}.
page.worksheet.visits: Number the cells in the order of their first visit.
page.worksheet.path: Draw the path, with an arrow in each cell.
page.worksheet.table: Fill in the table.
page.worksheet.moves: "Moves in the path:"
page.worksheet.directions: Write the stored move in each cell that has one, and ring the cells of the path.
page.worksheet.costs: Write each reached cell's cost so far, as it is at the end, and ring the cells of the path.
page.worksheet.part-table: Fill in the first {n} rows of the table.
page.worksheet.visit-count: "Visits:"
page.worksheet.path-count: "Paths found:"
page.worksheet.cost: "Its cost:"
page.worksheet.letters: "Its moves, as letters:"
page.worksheet.no-path: no path
page.verdict.right: "Right: a path of {moves} {moves:move|moves}."
page.verdict.right-none: "Right: there is no path."
page.verdict.right-count: "Right: {paths} {paths:path|paths}."
page.verdict.crashed: The program crashed.
page.verdict.slow: The program did not finish in time, and was stopped.
page.verdict.memory: The program took too much memory, and was stopped.
page.verdict.flood: The program printed far too much, and was stopped.
page.verdict.no-answer: The answer has neither a cell nor the words “no path”.
page.verdict.no-answer-count: The answer is empty. Its last line should hold the number of paths.
page.verdict.not-cells: "Line {line}, “{text}”, is not a cell. A cell is two numbers: its row, then its column."
page.verdict.not-number: The last line, “{text}”, should hold one number, the number of paths.
page.verdict.both: Line {line} says “no path”, but other lines give cells.
page.verdict.format: The path is right, but line {line} is “{text}” where the judge wants exactly “{wanted}”.
page.verdict.format-extra: The path is right, but the judge wants nothing after it, and line {line} is “{text}”.
page.verdict.missed: The answer is “no path”, but there is one, of {best} {best:move|moves}.
page.verdict.start: The path begins at {cell}, but the start is {start}.
page.verdict.off-grid: Move {move} leaves the grid, from {from} to {cell}.
page.verdict.wall: Move {move} goes through the wall at {cell}.
page.verdict.fence: Move {move} goes through the wall between {from} and {cell}.
page.verdict.jump: Move {move} jumps from {from} to {cell}, which is not one move away.
page.verdict.repeat: Move {move} goes to {cell} again, and a path may use no cell twice.
page.verdict.end: The path ends at {from}, but the goal is {goal}.
page.verdict.longer: The path is legal, but {moves} moves where {best} will do.
page.verdict.dearer: The path is legal, but costs {cost} where {least} will do.
page.verdict.count: The answer is {counted}, but there {paths:is|are} {paths} {paths:path|paths}.
page.verdict.there-is-none: This maze has no path at all.
page.looks-like.stack: "This looks like a stack in place of a queue: the path is just what a depth-first search gives. Take cells from the front, not from the end where they join."
page.looks-like.start: "This looks like an unmarked start: the search steps back onto it and leaves by another way. Mark the start before you begin."
page.looks-like.unmark: "This looks like no unmarking: the first path's marks block all the others. Unmark a cell when its call returns."
page.looks-like.late: "This looks like late marking: larger mazes pass, but on an open floor the queue fills with copies. Mark a cell when it joins the queue, not when it leaves."
page.looks-like.swapped: This looks like rows and columns swapped. The row comes first, in the size and in every cell.
page.looks-like.from-one: This looks like counting from 1. The top left cell is (0, 0).
page.looks-like.reversed: This looks like a reversed path. The walk back goes from the goal to the start, so reverse it before you print it.
page.looks-like.wrapped: "This looks like a wrapped index: the search steps off one edge of the grid and comes in at the opposite one. Test all four bounds first; in Python, index −1 is the last item, not an error."
page.check.title: "Check: {task}"
page.check.passed: Right on all {total} cases of seed {seed}, in {seconds} s.
page.check.wrong: Wrong.
page.check.case: "Case {n} of {total} (seed {seed}) failed: {size}, {purpose}."
page.check.shrunk: It has been shrunk until no row, column or wall can go.
page.check.part-shrunk: Shrinking it ran out of time, so a smaller maze may fail too.
page.check.not-shrunk: No row, column or wall of it can go.
page.check.purpose.tiny: a first example
page.check.purpose.no-path: with no path
page.check.purpose.one-line: a single row or column
page.check.purpose.oblong: not square
page.check.purpose.loop: with a loop
page.check.purpose.two-ways: with two ways out of the start
page.check.purpose.up-left: where the path must go up or left
page.check.purpose.random: with random walls
page.check.purpose.large: a large maze
page.check.purpose.open: an open floor
page.check.purpose.corridor: one long corridor, where recursion goes very deep
page.check.limit: The limit is {limit}.
page.check.exit: It ended with “{exit}”.
page.check.input: Input
page.check.output: The program printed
page.check.answer: The answer
page.check.errors: Its error output
page.check.nothing: (nothing)
page.check.more: "… {n} more lines …"
page.check.report: Open {report} for pictures. The input is in {input}.
page.check.read: "The lesson: {lesson}"
page.check.lesson: Read about it in “{title}”.
page.check.playground: Open this maze in the playground
page.check.too-large: This maze is too large for the playground.
page.check.saved: "To try it again, give your program this file:"
page.check.picture.yours: Your path.
page.check.picture.crossed: Your path, up to its first wrong cell.
page.check.picture.right: A right path.
page.check.picture.maze: The maze.
page.homework.number: "{title}, no. {n}"
