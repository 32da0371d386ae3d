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
