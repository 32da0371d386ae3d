page.player.first: First step
page.player.back: Back
page.player.play: Play
page.player.pause: Pause
page.player.forward: Forward
page.player.step: Step
page.player.speed: Speed
page.player.link: Link
page.player.maze: Maze
page.player.excerpt: An excerpt, {n} of {steps} steps. The step numbers are the true ones.
page.playground: Playground
