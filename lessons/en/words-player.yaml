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
