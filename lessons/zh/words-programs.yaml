page.program: 下载 {name}
page.diff.right: 只在正确的程序里
page.diff.wrong: 只在错误的程序里
page.program.read: 查看 {name}
page.sample.input: 样例输入
page.sample.output: 样例输出
page.task.path: 编写程序，找出迷宫的一条路径。
page.task.shortest: 编写程序，找出迷宫的一条最短路径。
page.task.count: 编写程序，数出小迷宫里一共有几条路径。
page.task.poj-3984: 编写程序，解 POJ 3984。
page.task.input: "输入的第一行是行数和列数，随后每行对应迷宫的一行：“.”是空白格，“#”是墙，S 是起点，G 是终点。"
page.task.poj-3984.input: 输入共五行，每行五个数，0 是空白格，1 是墙。从左上角到右下角的最短路径恰好有一条。
page.task.path.output: 输出从 S 到 G 的任意一条路径，每行一个格子，写出行号和列号（从 0 数起）。没有路径则输出“no path”。
page.task.shortest.output: 输出从 S 到 G 的任意一条最短路径，每行一个格子，写出行号和列号（从 0 数起）。没有路径则输出“no path”。
page.task.count.output: 在最后一行输出从 S 到 G 的路径条数。一条路径不能重复经过同一个格子。
page.task.poj-3984.output: 输出这条路径，每行一个格子，格式与样例完全相同，不要输出别的内容。
page.task.check: 写好以后这样测试（换成你自己的文件名）。Mazebook 会用许多迷宫来运行它；如果出错，就给出一个让它出错的小迷宫，并画出错在哪里。
page.task.cheapest: 编写程序，找出迷宫里代价最小的一条路径。
page.task.cheapest.input: "输入的第一行是行数和列数，随后每行对应迷宫的一行：“#”是墙，S 是起点，G 是终点。数字是走进该格的代价，其他能走的格子代价都是 1。"
page.task.cheapest.output: 输出从 S 到 G 的任意一条代价最小的路径，每行一个格子，写出行号和列号（从 0 数起）。没有路径则输出“no path”。
