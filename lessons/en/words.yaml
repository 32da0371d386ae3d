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
step.backtrack.end-costs: "Every route was tried: {paths} {paths:path|paths} in {visits} {visits:call|calls}. This one has the fewest moves, {moves}. It costs {cost}{paths:|, and another may cost less}."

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
action.marks-first.end-crash: the program reads off the grid

fault.any.parting: Here the wrong program parts from the right one.
fault.any.twice: "{cell} is already waiting, but it has no mark to say so. Now it is there twice."
fault.calls.twice: "{cell} is already on the path, but it has no mark to say so. The search steps onto it again."
fault.any.false-path: This route passes through the start twice, so it is no path, yet it is counted.
fault.any.stray: It asks for the mark of {stray} before testing the bounds. What happens next depends on the language.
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
picture.graph.shows-costs: Each of the {open} open cells is a node, and a line joins two nodes that are one move apart. Entering a node costs 1, or the number on its tag.
picture.adjacency.title: "{maze} as adjacency lists"
picture.adjacency.shows: The {open} nodes are numbered from 0. Each row on the right lists the neighbours of one node.
picture.adjacency.shows-costs: The {open} nodes are numbered from 0. Each row on the right lists the neighbours of one node. Entering a node costs 1, or the number on its tag.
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
picture.queue.shows: "Each row is the queue after one enqueue or dequeue. Letters join at the back, on the right, and leave from the front, so the oldest leaves first: {taken}."
picture.paths.title: Every path through {maze}
picture.paths.shows: The {paths} {paths:path|paths} in the order found, each above its number of moves. The shortest are ticked.
picture.paths.shows-costs: The {paths} {paths:path|paths} in the order found, each above its cost. The cheapest are ticked.
picture.chart.title: Visits on open grids
picture.chart.shows: Corner to corner, from 2×2 to {side}×{side}. Each line of the scale is ten times the last. Backtracking curves upward even so, while BFS and stack DFS stay near the bottom.

page.language: English
page.tag: en
page.book: Mazebook
page.skip: Skip to the text
page.site-nav: Site
page.lesson-nav: Lessons
page.lesson: Lesson {n}
page.on-this-page: On this page
page.previous: Previous
page.next: Next
page.licence: Text and pictures are free to reuse under CC BY 4.0. Every picture and number comes from code that ran.
page.gallery: Gallery
page.gallery.intro: Every run in the book. Open one to see each of its frames, and to cite any of them.
page.gallery.frames: "{n} {n:frame|frames}"
page.gallery.all: All frames
page.gallery.key: key frame
page.answer: Answer
page.orders.title: Orders, out of 24, that visit the cells in order of distance
page.ring.title: The queue's array on {maze}. An arrow marks the front.
page.ring.slot: Slot {n}
page.paper.title: The whole book
page.paper.link: The whole book on one page, to print or save as a PDF
page.paper.advice: This page holds the whole book. For a PDF, print it and choose “Save as PDF”.
page.paper.print: Print
page.paper.contents: Contents
page.paper.exercise: List the cells in the order in which the search first visits them.

page.program: Download {name}
page.diff.right: only in the right program
page.diff.wrong: only in the wrong program
page.program.read: Read {name}
page.sample.input: Sample input
page.sample.output: Sample output
page.task.path: Write a program that finds a path through a maze.
page.task.shortest: Write a program that finds a shortest path through a maze.
page.task.count: Write a program that counts the paths through a small maze.
page.task.poj-3984: Write a program that solves POJ 3984.
page.task.input: "The input begins with the numbers of rows and columns. Then comes a line for each row: “.” is an open cell, “#” a wall, S the start and G the goal."
page.task.poj-3984.input: The input is five rows of five numbers, 0 for an open cell and 1 for a wall. Exactly one shortest path leads from the top left to the bottom right.
page.task.path.output: Print any path from S to G, one cell to a line, as its row and column counted from 0. If there is none, print “no path”.
page.task.shortest.output: Print any shortest path from S to G, one cell to a line, as its row and column counted from 0. If there is none, print “no path”.
page.task.count.output: Print the number of paths from S to G on the last line. A path uses no cell twice.
page.task.poj-3984.output: Print that path one cell to a line, exactly as in the sample, and nothing else.
page.task.check: Test it as below, with your own file’s name. Mazebook tries it on many mazes. If it fails, you get a small maze on which it does, and a picture of what went wrong.
page.task.cheapest: Write a program that finds a cheapest path through a maze.
page.task.cheapest.input: "The input begins with the numbers of rows and columns. Then comes a line for each row: “#” is a wall, S the start and G the goal. A digit is the cost of entering its cell, and any other open cell costs 1."
page.task.cheapest.output: Print any cheapest path from S to G, one cell to a line, as its row and column counted from 0. If there is none, print “no path”.

page.table.title: "{maze}, neighbour order {order}"
page.table.ranges: In brackets, the range over all 24 orders, where the order matters.
page.table.ranges-diagonal: "In brackets, the range over 24 of the 40,320 orders of eight moves: those in which each straight move is followed by the diagonal clockwise from it. Other orders may fall outside it."
page.table.order: Order
page.table.cost: Path cost
page.table.none-yet: none yet
page.table.no-ranges: Other orders were not tried for the longer searches.
page.table.algorithm: Algorithm
page.table.moves: Path length
page.table.visits: Visits
page.table.peak: Peak stack or queue
page.table.paths: Paths found
page.table.none: no path
page.table.unknown: unknown
page.table.cut: cut short
page.table.at-least: at least {n}
page.table.at-most: at most {n}
page.report: Searches on {maze}
page.report.maze: The maze as it was read
page.report.table: The results
page.missing: There is no such page
page.missing.pages: "It may have been renamed. These are the pages now:"

page.code-language: Language of the code
page.enlarged: The picture, enlarged
page.enlarged.close: Close
page.player.first: First step
page.player.back: Back
page.player.play: Play
page.player.pause: Pause
page.player.forward: Forward
page.player.last: Last step
page.player.step: Step
page.player.speed: Speed
page.player.link: Link
page.player.copy-link: Copy a link to this step
page.player.copied: Link copied.
page.player.copy-by-hand: Press Ctrl+C or ⌘C to copy this link.
page.player.maze: Maze
page.player.excerpt: An excerpt, {n} of {steps} steps. The step numbers are the true ones.
page.player.every-step: Go through every step instead
page.player.busy: Working…
page.player.no-such-step: There is no step {wanted}, since this run has {steps}. This is step {shown}.
page.player.no-frame: This copy of the book has no picture of step {wanted}. This is step {shown}.
page.player.not-loaded: "{file} could not be loaded."
page.player.retry: Try again
page.player.present: Present
page.player.close-up: Maze only
page.player.leave: Leave
page.player.change: Change this maze
page.player.no-engine: This copy of the book can't run searches in the page. Build it with make, or with a released mazebook program.
page.player.yours: Your maze, not the one in the text.
page.player.changed-name: "{maze} (changed)"
page.player.undo: Undo
page.player.restore: Back to the lesson's maze
page.player.restore-report: Back to the maze as read
page.player.further: Open in the playground
page.player.hint: Click or drag to add or remove walls. Drag S or G to move it.
page.player.hint-fences: Click or drag between cells to add or remove walls. Drag S or G to move it.
page.player.keys: Maze. The arrow keys choose a cell. Space adds or removes a wall, S and G put the start and goal there, and a digit sets its cost.
page.player.keys-fences: Maze. The arrow keys choose a cell. Shift with an arrow adds or removes the wall on that side, and S and G put the start and goal there.
page.player.brush: Draw
page.player.cell-wall: wall
page.player.cell-open: open
page.player.cell-cost: cost {cost}
page.player.cell-start: start
page.player.cell-goal: goal
page.playground: Playground
page.playground.no-script: The playground runs its searches in the page, so it needs JavaScript.
page.playground.your-maze: your maze
page.playground.searches: Searches
page.playground.searches-hint: up to {n} side by side
page.playground.wrong: Wrong programs
page.playground.order: Neighbour order
page.playground.own-order: its own
page.playground.rows: Rows
page.playground.cols: Columns
page.playground.one-cell: A maze needs two cells, for the start and the goal.
page.playground.costs: Costs
page.playground.diagonal: Diagonals
page.playground.fences: Thin walls
page.playground.random: A random maze
page.playground.random-tree: No loops
page.playground.random-loops: Loops
page.playground.random-scatter: Scattered
page.playground.clear: No walls
page.playground.file: File
page.playground.open: Open…
page.playground.save: Save
page.playground.type: Type a maze
page.playground.flags: Flags for reading it, as solve takes them
page.playground.read: Read
page.playground.read-with: Read it with {flags}
page.playground.saved-with: "Give these flags with {name} to get the same maze: {flags}"
page.playground.drop: Or paste or drop a maze anywhere on this page.
page.playground.too-large: This maze is {rows}×{cols}, and the playground takes up to {most}×{most}. Use mazebook draw for a larger one.
page.playground.huge-link: This link is too long to be a maze for the playground, so another is shown.
page.playground.huge-file: "{name} is too large to be a maze for the playground."
page.playground.damaged-link: The maze in this link could not be opened, so another is shown. The link may have been damaged or cut short. ({cause})
page.playground.table: The numbers
page.playground.tree: The search tree
page.playground.path: Check a path
page.playground.path-hint: Paste the path that your program printed, from the start to the goal, with rows and columns counted from 0.

page.cite: Cite
page.cite.title: Cite this picture
page.cite.view: Picture
page.cite.figure: Figure
page.cite.slide: Whole slide
page.cite.download: Download
page.cite.open: Open the image
page.cite.copy-image: Copy the image
page.cite.format: Citation
page.cite.copy: Copy the citation
page.cite.copied: Copied.
page.cite.select: Selected. Press Ctrl+C or ⌘C to copy.
page.cite.relative: Paths start at the book's top folder, the one with index.html.
page.cite.close: Close
page.cite.large: Large
page.cite.code: Code
page.cite.theme: Theme
page.cite.light: Light
page.cite.dark: Dark
page.cite.type: File
page.cite.save-and-copy: Download the image and copy the citation
page.cite.not-copied: The browser would not copy it. Use Download.
page.cite.needs-file: Put {name} in the same folder as your document.
page.cite.open-and-save: Open the image, and save it as {name} in the same folder as your document.
page.cite.needs-nothing: The citation takes the image from the published book.
page.cite.needs-packages: The preamble needs {packages}.
page.cite.needs-xelatex: For the Chinese, add {packages} and compile with xelatex.
page.cite.unlinked: There is no link to this page, since others could not open it.
page.engine.absent: This copy of the book can't draw new pictures. Build it with make, or with mazebook from a release archive.
page.engine.failed: The part of the book that draws new pictures failed ({cause}). Try again, or use a newer browser.
page.engine.no-tree: This search is too long to draw as a tree. Try a smaller maze.
page.outcome.moves: "{moves} {moves:move|moves}"
page.outcome.cost: cost {cost}
page.outcome.paths: "{paths} {paths:path|paths}, the shortest of {moves} {moves:move|moves}"
page.outcome.none: no path
page.outcome.cut: cut short after {visits} calls
page.outcome.deep: cut short, as the recursion goes too deep
page.outcome.endless: stopped, as it shows no sign of ending
page.outcome.crash: a crash
page.outcome.same: "{now}, as before"
page.outcome.moves-changed: "{before}, now {now}"
page.outcome.changed: "{before}; now {now}"
page.outcome.beside: "{title}: {outcome}."

page.downloads: "For your lecture:"
page.downloads.deck: this lesson as slides (PowerPoint, {code})
page.downloads.gif: the main run (GIF)
page.lecture.opening: The question
page.lecture.question: Question {n}
page.lecture.answer: Answer {n}
page.lecture.exercise: Run {title} by hand. In what order does it visit the cells?
page.lecture.picture: "Picture: {alt} ({file})"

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
