# Captions and interface words. {name} is filled in; {n:cell|cells} picks a form by the number n.
# In a key like step.X.push, X is an algorithm's id, or its container (stack, queue, path, calls), or "any".
# The most particular key wins. Everything but page.* is drawn into the frames or stored in them.

title.stack-dfs: Stack DFS
title.path-dfs: Path DFS
title.recursive-dfs: Recursive DFS
title.backtrack: Backtracking
title.bfs: BFS
title.bfs-dirs: BFS with directions
title.dijkstra: Dijkstra
title.a-star: A*
title.bfs-recursive-listing: BFS
title.digits: The digits puzzle
title.compare: Side by side
title.extra-pop: Wrong empty test
title.no-marks: No marks
title.marks-first: Marks before bounds
title.mark-late: Marking too late
title.wrong-end: Taking from the wrong end
title.start-unmarked: Start not marked
title.no-unmark: No unmarking
title.overestimate: Estimate too high

slide.comma: ", "
slide.space: " "
slide.nothing: nothing
slide.exhaust: "{title}, to the end"
slide.mistake: "Mistake: {title}"
slide.subject: "{maze}, order {order}"
slide.subject-diagonal: "{maze}, order {order} with diagonals"
slide.excerpt: an excerpt
slide.counter: step {step} of {steps}
slide.beside: "{title}: {action}."
slide.counts: "{visits}\_{visits:visit|visits}, {held}\_held, {paths}\_{paths:path|paths}" # \_ is a space that does not break
slide.credit: Mazebook, CC BY 4.0

label.stack.container: stack
label.queue.container: queue
label.priority.container: priority queue
label.priority.front: lowest first
label.path.container: stack
label.calls.container: call stack
label.any.found: paths found
label.digits.found: solutions found
label.top: top
label.front: front
label.back: back
label.order: order

legend.any.current: current
legend.any.waiting: held
legend.stack.waiting: on the stack
legend.queue.waiting: in the queue
legend.priority.waiting: in the queue
legend.path.waiting: on the stack
legend.calls.waiting: call in progress
legend.digits.waiting: in use
legend.any.done: done
legend.path.done: done, still marked
legend.calls.done: done, still marked
legend.any.answer: path
legend.digits.answer: solution
legend.any.undone: just unmarked
legend.digits.undone: taken back
legend.any.wall: wall
legend.any.refused: rejected
legend.any.back: going back
legend.digits.current: newest
legend.any.parent: to parent
legend.any.direction: move taken
legend.any.distance: distance
legend.priority.distance: cost so far
legend.mixed.distance: moves or cost
legend.any.estimate: cost + estimate
legend.any.price: cost to enter

direction.R: right
direction.D: down
direction.L: left
direction.U: up
direction.DR: down-right
direction.DL: down-left
direction.UL: up-left
direction.UR: up-right

refusal.edge: "{dir} (off grid)"
refusal.wall: "{dir} (wall)"
refusal.marked: "{dir} (marked)"
refusal.no-cheaper: "{dir} (no cheaper)"
refusal.digit: "{digit}"
refusal.any.list: "Rejected at {cell}: {list}."
refusal.digits.list: "Skipped, as in use: {list}."

step.stack.start: Mark the start {cell} and push it. The stack holds the cells that wait for their turn.
step.stack.push: "{cell} is open and unmarked, so mark it, note its parent {from} and push it."
step.stack.push-goal: "{cell} is the goal, but we test for that on popping. For now, mark it and push it."
step.stack.pop: Pop {cell}. It is on top, so it is the newest of the waiting cells.
step.stack.pop-dead: Pop {cell}, the top of the stack. It has no new neighbour, so nothing is pushed.
step.stack.pop-goal: Pop {cell}. It is the goal, so the search stops.
step.stack.pop-past-goal: Pop {cell}. It is the goal, but this run goes on until the stack is empty.
step.stack.end: The path has {moves} {moves:move|moves}, found in {visits} {visits:visit|visits}. It is a path, but DFS does not promise the shortest.
step.stack.end-none: No path. The stack is empty, so every cell that can be reached is marked, and the goal is not among them.

step.queue.start: Mark the start {cell} and put it in the queue. Its distance is 0.
step.queue.push: "{cell} is new. Mark it, note its parent {from}, and queue it at the back, with distance {further}."
step.queue.push-goal: "{cell} is the goal, at distance {further}. We test on leaving the queue, so it waits its turn."
step.queue.pop: Take {cell} from the front, because it has waited longest. Its distance is {distance}.
step.queue.pop-dead: Take {cell} from the front, at distance {distance}. It has no new neighbour, so nothing joins.
step.queue.pop-goal: Take {cell} from the front. It is the goal, at distance {distance}, so the search stops.
step.queue.end: The path has {moves} {moves:move|moves}, found in {visits} {visits:visit|visits}. None is shorter, because every nearer cell left the queue before the goal did.
step.queue.end-none: No path. The queue is empty, so every cell that can be reached is marked, and the goal is not among them.
step.queue.end-costs: The path has {moves} {moves:move|moves}, the fewest possible, and costs {cost}. BFS counts moves, not costs, so a longer path may cost less.
step.any.end-costs: The path has {moves} {moves:move|moves} and costs {cost}. This search pays no heed to costs, so another path may cost less.

step.priority.start: The start {cell} costs nothing to reach, so it joins the priority queue at 0.
step.priority.push: "{cell} is new. Reaching {from} cost {distance}, and this move costs {price}, so it joins the queue at {cost}."
step.priority.push-goal: "{cell} is the goal, reached for {cost}. We test on leaving the queue, so it waits its turn."
step.priority.cheaper: A cheaper way to {cell}! Through {from} it costs {cost}, not {before}, so it gets a new parent and a new place in the queue.
step.priority.pop: Take {cell}, since no waiting cell is cheaper. Its cost, {cost}, is now final.
step.priority.pop-dead: Take {cell}, at a cost of {cost}. It gives no neighbour a cheaper way, so nothing joins.
step.priority.pop-goal: Take {cell}. It is the goal, and no waiting cell is cheaper, so the search stops.
step.priority.end: The path costs {cost}, in {moves} {moves:move|moves}, and took {visits} {visits:visit|visits}. None is cheaper, because every cheaper cell left the queue before the goal did.
step.priority.end-none: No path. The queue is empty, so every cell that can be reached has a cost, and the goal is not among them.

step.a-star.start: The start {cell} costs 0 to reach, and the rest will cost at least {estimate}, so it joins the priority queue at {total}.
step.a-star.push: "{cell} is new. It costs {cost} to reach and at least {estimate} more to finish, so it joins the queue at {total}."
step.a-star.push-goal: "{cell} is the goal, reached for {cost}. A cheaper way may yet turn up, so it waits its turn."
step.a-star.cheaper: A cheaper way to {cell}! Through {from} it costs {cost}, not {before}, so it gets a new parent and rejoins the queue at {total}.
step.a-star.pop: Take {cell}. Its total is {cost} + {estimate} = {total}, and no waiting cell's is lower.
step.a-star.pop-dead: Take {cell}, at {cost} + {estimate} = {total}. It gives no neighbour a cheaper way, so nothing joins.
step.a-star.pop-goal: Take {cell}. It is the goal, and no waiting cell can lead there for less than {cost}, so the search stops.
step.a-star.end: The path costs {cost}, in {moves} {moves:move|moves}, and took {visits} {visits:visit|visits}. None is cheaper, because no estimate was too high.

step.any.hop-goal: Now build the path. Only the way back was stored, so begin at the goal, {cell}.
step.any.hop: The parent of {from} is {cell}, so go there and add it to the path.
step.any.hop-start: The parent of {from} is the start, {cell}, so the walk back is over. Reverse it to get the path.

step.bfs-dirs.push: "{cell} is new. Mark it, store the move {code} and the count {further}, and queue it at the back."
step.bfs-dirs.hop: We entered {from} by the move {code}, so go the opposite way, {dir}, to {cell}.
step.bfs-dirs.hop-start: We entered {from} by the move {code}, so go {dir}, to the start. Reverse the walk to get the path.

step.path.start: Mark the start {cell} and push it. The stack will always be the path from the start to where we stand.
step.path.push: Go {dir} to {cell}, the first open, unmarked neighbour of {from}. Mark it and push it.
step.path.push-goal: Go {dir} to {cell} and push it. The goal is now on top of the stack.
step.path.pop: "{cell} has no way on, so pop it and go back to {current}. Its mark stays, to keep us out."
step.path.pop-start: Even the start {cell} has no way on, so pop it too.
step.path.end: The goal is on top, so the stack, read from the bottom, is a path of {moves} {moves:move|moves}. DFS does not promise the shortest.
step.path.end-none: No path. We backed out of every cell that can be reached, and none was the goal.

step.calls.start: Mark the start {cell} and make the first call. Each call remembers which direction it will try next.
step.calls.push: "{cell} is open and unmarked, so mark it and call explore on it. The call at {from} waits."
step.calls.push-goal: "{cell} is open and unmarked, so mark it and call explore on it. This is the goal."
step.calls.pop: "{cell} has no direction left, so its call returns to {current}. Its mark stays."
step.calls.end: The call at the goal hands the path up through all the waiting calls. It has {moves} {moves:move|moves}; DFS does not promise the shortest.
step.calls.end-none: No path. The first call has tried every direction, and no call reached the goal.

step.backtrack.pop: "{cell} has no direction left. Return to {current} and unmark {cell}, so that other paths may use it."
step.backtrack.pop-goal: A path ends at the goal, so return to {current}. Unmark the goal, so that other paths can reach it.
step.backtrack.found: "We have reached the goal, and the call stack is the way here: a path of {moves} {moves:move|moves}. That makes {paths} so far, and the best of them has {best}."
step.backtrack.end: "The first call has returned, so every route was tried: {paths} {paths:path|paths} in {visits} {visits:call|calls}. The shortest has {moves} {moves:move|moves}."
step.backtrack.found-costs: "We have reached the goal, and the call stack is the way here: a path of {moves} {moves:move|moves}, which costs {cost}. That makes {paths} so far."
step.backtrack.end-costs: "Every route was tried: {paths} {paths:path|paths} in {visits} {visits:call|calls}. This one has the fewest moves, {moves}. It costs {cost}, and another may cost less."

step.any.end-budget: Cut short. The budget of {visits} {visits:call|calls} ran out with {paths} {paths:path|paths} found, so the answer is incomplete.
step.any.end-deep: Cut short. The recursion grew too deep after {visits} calls, with {paths} {paths:path|paths} found, so the answer is incomplete.

step.digits.start: The first call finds all nine boxes empty. Each call fills one box, trying the digits from 1 up.
step.digits.push: "{digit} is free, so mark it, write it in box {box}, and call fill for the next box."
step.digits.push-wrong: Write {digit} in the last box and test the sum. {a} + {b} is not {c}.
step.digits.push-right: Write {digit} in the last box and test the sum. {a} + {b} is {c}!
step.digits.pop: The call has nothing left to try. Take {digit} out of box {box} and unmark it, so that another box may use it.
step.digits.found: "{a} + {b} = {c} uses each digit once, so it is solution number {paths}. It took {visits} calls to get here."
step.digits.end: "Every arrangement has been tried: {paths} solutions in {visits} calls."

action.any.push: push {cell}
action.any.pop: pop {cell}
action.queue.push: enqueue {cell}
action.queue.pop: dequeue {cell}
action.priority.push: enqueue {cell} at {total}
action.priority.pop: take {cell}, at {total}
action.any.cheaper: lower the cost of {cell} from {before} to {cost}
action.calls.push: call {cell}
action.calls.pop: return from {cell}
action.any.found: count path {paths}, of {moves} {moves:move|moves}
action.any.hop: follow the path back to {cell}
action.any.hop-goal: start back from the goal
action.any.end: done, with a path of {moves} {moves:move|moves}
action.backtrack.end: done, with {paths} {paths:path|paths}, the shortest of {moves} {moves:move|moves}
action.any.end-costs: done, with a path that costs {cost}
action.backtrack.end-costs: done, with {paths} {paths:path|paths}; this one costs {cost}
action.digits.start: call fill
action.digits.push: write {digit} in box {box}
action.digits.pop: take {digit} out of box {box}
action.digits.found: solution {paths} found
action.digits.end: done, {paths} solutions
action.any.end-none: done, with no path
action.any.end-budget: cut short, out of budget
action.any.end-deep: cut short, too deep
action.any.end-limit: we stop it here
action.any.end-crash: the program crashes

fault.any.parting: Here the wrong program parts from the right one.
fault.any.twice: "{cell} is already waiting, but it has no mark to say so. Now it is there twice."
fault.calls.twice: "{cell} is already on the path, but it has no mark to say so. The search steps onto it again."
fault.any.false-path: This route passes through the start twice, so it is no path, yet it is counted.
fault.any.stray: It has read the mark of {stray}, which is off the grid, before testing the bounds.
fault.any.empty: The stack is empty, but the test lets the loop go round once more, and there is nothing to pop.
fault.any.endless: It keeps returning to cells that it has met before.
fault.no-marks.parting: The search has met {cell} before, but no mark says so, and it is pushed again.
fault.no-unmark.parting: "{other} still has the mark of an earlier route, so the wrong program turns it down."
fault.wrong-end.parting: "{other} has waited longest, but the wrong program takes {cell}, the newest, from the back."
fault.overestimate.parting: With its estimates tripled, the wrong program takes {cell}, which is near the goal, and leaves {other} waiting.

alt.frame: "{title} on the {size} maze {maze}, step {step}. The {container} holds {held}."
alt.compare: Searches side by side on the {size} maze {maze}, step {step}.
alt.puzzle: Nine boxes set out as a sum, the digits in use and the call stack, step {step}.

picture.maze.title: The maze “{maze}”
picture.maze.shows: "{size}, with {open} open {open:cell|cells}. The start S is {start} and the goal G is {goal}."
picture.graph.title: "{maze} as a graph"
picture.graph.shows: Each of the {open} open cells is a node, and a line joins two nodes that are one move apart.
picture.adjacency.title: "{maze} as adjacency lists"
picture.adjacency.shows: The {open} nodes are numbered from 0. Each row on the right lists the neighbours of one node.
picture.regions.title: The regions of {maze}
picture.regions.shows: Each open cell shows the number of the fill that reached it. No move leads from one region to another.
picture.tree.title: The search tree of {title} on {maze}
picture.tree.shows: "{nodes} nodes, each joined to the one that pushed it; the columns count moves from the start. A tick ends a path, a cross is a dead end, and an outlined node was found but never visited."
picture.summary.title: "{title} on {maze}, order {order}, at a glance"
picture.summary.shows: Cells are numbered in the order of their first visit, and the line is the path that the search gives. An outlined cell was found but never visited. The search made {visits} {visits:visit|visits}.
picture.region.title: "{title} on {maze}: the cells visited"
picture.region.shows: The search visited the blue region, in {visits} visits, and the amber cells were still waiting. The line is its path, which costs {cost}.
picture.array.title: The maze “{maze}” as an array
picture.array.shows: The numbers that a program holds, and the same {size} cells as a picture. The start S is {start} and the goal G is {goal}.
picture.stack.title: A stack, step by step
picture.stack.shows: "Each column is the stack after one push or pop. Letters go in and come out at the top, so the newest leaves first: {taken}."
picture.queue.title: A queue, step by step
picture.queue.shows: "Each row is the queue after one push or pop. Letters join at the back, on the right, and leave from the front, so the oldest leaves first: {taken}."
picture.paths.title: Every path through {maze}
picture.paths.shows: The {paths} {paths:path|paths} in the order found, each above its number of moves. The shortest are ticked.
picture.chart.title: Visits on open grids
picture.chart.shows: Corner to corner, from 2×2 to {side}×{side}. Each line of the scale is ten times the last. Backtracking curves upward even so, while BFS and stack DFS stay near the bottom.
