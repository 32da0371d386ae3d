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
page.rules.order: Neighbours are tried in the order {order}.
page.rules.stack.marks: Pop a cell, then push every open, unmarked neighbour. A cell is marked when it is pushed.
page.rules.queue.marks: Dequeue a cell, then enqueue every open, unmarked neighbour. A cell is marked when it is enqueued.
page.rules.any.marks: Go to the first open, unmarked neighbour, or go back if there is none. A cell is marked on entry and stays marked.
page.rules.backtrack.marks: Try each open, unmarked neighbour in turn; go back from the goal, or when none is left. A cell is marked on entry and unmarked on return.
page.exercise: You are the algorithm
page.exercise.keys: Click or tap a cell, or use the arrow keys and Enter.
page.exercise.right: Correct.
page.exercise.progress: Question {n} of {total}
page.exercise.score: Finished. You got {right} of {total} at the first try.
page.exercise.again: Start again
page.exercise.no-script: This exercise needs JavaScript. The worksheet is the same task on paper.
page.ask.stack.pop: Which cell is popped next?
page.ask.stack.push: We stand on {current}. Which cell is pushed next?
page.ask.queue.pop: Which cell is dequeued next?
page.ask.queue.push: We stand on {current}. Which cell is enqueued next?
page.ask.any.move: We stand on {current}. Which cell do we go to, or return to, next?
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
page.worksheet: "Worksheet: {title}"
page.worksheet.key: "Answer key: {title}"
page.worksheet.print: "On paper:"
page.worksheet.name: Name
page.worksheet.start: Cells are (row, column). The start is {start} and the goal is {goal}.
page.worksheet.visits: Number the cells in the order of their first visit.
page.worksheet.path: Draw the path that the search gives.
page.worksheet.table: Fill in the table.
page.worksheet.moves: "Moves in the path:"
