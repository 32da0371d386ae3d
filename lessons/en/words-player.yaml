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
