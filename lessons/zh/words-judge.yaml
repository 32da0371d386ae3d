page.trace.title: "{maze} 上的执行过程：{title}"
page.trace.step: 步骤
page.trace.visit: 次序
page.trace.action: 操作
page.trace.any.popped: 出栈
page.trace.any.pushed: 入栈
page.trace.queue.popped: 出队
page.trace.queue.pushed: 入队
page.trace.any.after: 操作后的栈（栈顶在右）
page.trace.queue.after: 操作后的队列（队首在左）
page.trace.calls.after: 尚未返回的调用（最新的在右）
page.trace.bfs-dirs.pushed: 入队（附方向和步数）
page.trace.priority.popped: 取出
page.trace.priority.pushed: 加入或降低代价
page.trace.priority.after: 操作后的队列（附已有代价，先取的在左）
page.trace.a-star.after: 操作后的队列（附代价 + 估计值，先取的在左）
page.rules.order: 邻格按{order}的顺序尝试。
page.rules.stack.marks: 栈顶出栈，再让它所有能走且未标记的邻格入栈。入栈时做标记。
page.rules.queue.marks: 队首出队，再让它所有能走且未标记的邻格入队。入队时做标记。
page.rules.any.marks: 走向第一个能走且未标记的邻格，没有就后退。进入时做标记，标记一直保留。
page.rules.backtrack.marks: 每层调用依次尝试每个能走且未标记的邻格，对它发起调用。进入时做标记，返回时撤销。
page.rules.any.fences: 粗线是两个格子之间的墙。
page.rules.any.diagonal: 斜着走时，可以从两堵对角相接的墙之间穿过。
page.rules.any.diagonal-fences: 斜着走时，拐角的两侧至少要有一侧不被墙挡住。
page.rules.any.costs: 格子角上的数字是进入它的代价，其余格子的代价是 1；这种搜索不考虑代价。
page.rules.priority.costs: 格子角上的数字是进入它的代价，其余格子的代价是 1。
page.rules.any.no-costs: 每走一步的代价都是 1。
page.rules.any.estimate: 格子的估计值是它与终点相差的行数加列数。
page.rules.any.diagonal-estimate: 格子的估计值是它与终点相差的行数和列数中较大的一个。
page.rules.overestimate.begin: 这个程序把起点以外的估计值都乘以 3，所以已经取出的格子也可能再次加入。开始时把起点加入队列，已有代价为 0。
page.rules.any.begin: 开始时标记起点，让它入栈。
page.rules.queue.begin: 开始时标记起点，让它入队。
page.rules.priority.begin: 开始时把起点加入队列，已有代价为 0。
page.rules.calls.begin: 开始时标记起点，对它发起调用。
page.rules.no-marks.begin: 开始时让起点入栈。
page.rules.mark-late.begin: 开始时让起点入队。
page.rules.start-unmarked.begin: 开始时对起点发起调用，但不标记它，所以后面的调用还能再进入起点一次。
page.rules.calls.marks: 每层调用依次尝试每个能走且未标记的邻格，对它发起调用。进入时做标记，标记一直保留。
page.rules.bfs-dirs.marks: 队首出队，再让它所有能走且未标记的邻格入队。入队时做标记，并记下进入它的方向（右 R、下 D、左 L、上 U；斜向写两个字母，上下在前）和离起点的步数。
page.rules.priority.marks: 取出已有代价最小的格子；相同时取先加入的。能走的邻格如果是新的，或者从这里过去代价更小，就加入队列；代价更小的走法取代原来的一项，算作新加入。
page.rules.a-star.marks: 取出已有代价加估计值最小的格子；相同时取估计值小的，再相同就取先加入的。能走的邻格如果是新的，或者从这里过去代价更小，就加入队列；代价更小的走法取代原来的一项，算作新加入。
page.rules.no-marks.marks: 栈顶出栈，再让它所有能走的邻格入栈。从不做标记。
page.rules.mark-late.marks: 队首出队，再让它所有能走且未标记的邻格入队，已经在队列里的也一样。出队时才做标记，重复的格子出队时照样处理。
page.rules.marks-first.marks: 队首出队，再让它所有能走且未标记的邻格入队。入队时做标记。程序先读标记、后查边界，所以一尝试界外的邻格就当场崩溃，得不到路径。
page.rules.wrong-end.marks: 出队的是队尾而不是队首，再让它所有能走且未标记的邻格入队。入队时做标记。
page.rules.no-unmark.marks: 每层调用依次尝试每个能走且未标记的邻格，对它发起调用。进入时做标记，标记一直保留。
page.rules.stack.stop: 终点一出栈就停止（只是入栈还不算）；栈空了也停止。
page.rules.queue.stop: 终点一出队就停止（只是入队还不算）；队列空了也停止。
page.rules.priority.stop: 终点一被取出就停止（只是加入还不算）；队列空了也停止。
page.rules.path.stop: 前进就是入栈，后退就是出栈。终点一入栈就停止；栈空了也停止。
page.rules.calls.stop: 邻格试完，调用就返回。一进入终点就停止；第一层调用返回了也停止。
page.rules.backtrack.stop: 终点上的调用记下一条路径后返回；其余的调用试完邻格后返回。第一层调用返回时停止。
page.rules.extra-pop.stop: 终点一出栈就停止（只是入栈还不算）。如果栈空了，程序会再出栈一次而崩溃，得不到路径；这次出栈不占一行。
page.rules.any.exhaust: 把终点当作普通格子，直到栈空才停止。
page.rules.extra-pop.exhaust: 把终点当作普通格子。栈空以后，程序会再出栈一次而崩溃，得不到路径；这次出栈不占一行。
page.rules.any.limit: 这个程序可能永不结束，所以 {limit} 步之后就叫停，算作没有路径；每次加入（包括起点）、取出和回推一格各算一步。
page.rules.stack.visit: 每次出栈算一次访问。
page.rules.queue.visit: 每次出队算一次访问。
page.rules.priority.visit: 每次取出算一次访问。
page.rules.path.visit: 每次入栈算一次访问，起点也算。
page.rules.calls.visit: 每次调用算一次访问。
page.rules.any.path: 格子最后一次被加入时正在访问的格子是它的前驱；从终点沿前驱回推，就得到路径。
page.rules.bfs-dirs.path: 从终点按记下的方向倒着走，就得到路径。
page.rules.path.path: 结束时的栈就是路径。
page.rules.calls.path: 结束时尚未返回的调用就是路径。
page.rules.backtrack.path: 要画的是找到的最短路径；一样长时画先找到的。
page.rules.any.rows: 表中每次访问占一行。
page.rules.path.rows: 表中每次入栈、每次出栈各占一行。
page.rules.calls.rows: 表中每次进入、每次返回各占一行，第一层调用也不例外。
page.rules.backtrack.rows: 表中每次进入、每找到一条路径（写出是第几条和它的长度）、每次返回各占一行，第一层调用也不例外。
page.exercise: 动手模拟
page.exercise.keys: 点击格子或它的卡片作答。也可以先按 →，再用方向键和回车键。
page.exercise.right: 答对了。
page.exercise.progress: 第 {n} 题，共 {total} 题
page.exercise.score: 完成！{total} 题中，你一次答对了 {right} 题。
page.exercise.again: 重新开始
page.exercise.no-script: 这个练习需要 JavaScript。也可以打印练习纸，在纸上完成。
page.exercise.cannot: 练习需要一个正确的算法，至少走一步、至多 {steps} 个步骤，迷宫不超过 {side}×{side}。
page.ask.stack.pop: 接下来哪个格子出栈？
page.ask.stack.push: 当前格是 {current}。接下来哪个格子入栈？
page.ask.queue.pop: 接下来哪个格子出队？
page.ask.queue.push: 当前格是 {current}。接下来哪个格子入队？
page.ask.any.move: 当前格是 {current}。接下来前进或退回到哪个格子？
page.ask.priority.pop: 接下来从队列里取出哪个格子？
page.ask.priority.push: 当前格是 {current}。接下来哪个格子加入队列，或者代价变小？
page.why.any.wall: "{cell} 是墙。"
page.why.any.here: "{cell} 就是当前格。"
page.why.any.far: "{cell} 和 {current} 不相邻。"
page.why.any.marked: "{cell} 已经标记过了。"
page.why.any.later: "{cell} 可以走，但按顺序，另一个能走的邻格排在它前面。"
page.why.any.tried: 这层调用已经试过 {cell} 了，同一个方向不会试第二次。
page.why.any.too-soon: 还不到后退的时候，{current} 还有邻格没试。
page.why.any.at-goal: 已经到了终点，这层调用应当返回上一层。
page.why.stack.not-held: "{cell} 不在栈里。"
page.why.stack.buried: "{cell} 在栈里，但不是栈顶。"
page.why.queue.not-held: "{cell} 不在队列里。"
page.why.queue.buried: "{cell} 在队列里，但还有格子比它等得更久。"
page.why.queue.back: "{cell} 在队尾，而出队的总是队首。"
page.why.any.fence: "{current} 和 {cell} 之间有墙。"
page.why.priority.marked: "{cell} 已经到达过，从 {current} 过去代价不会更小。"
page.why.priority.later: 会轮到 {cell} 的，但按顺序，另一个邻格排在它前面。
page.why.priority.not-held: "{cell} 不在队列里。"
page.why.priority.buried: "{cell} 在队列里，但还有格子的已有代价更小。"
page.why.a-star.buried: "{cell} 在队列里，但还有格子的代价加估计值更小。"
page.why.priority.newer: "{cell} 并列第一，但另一个格子比它先加入。"
page.why.priority.further: "{cell} 的代价加估计值并列最小，但另一个格子的估计值更小。"
page.worksheet: 练习纸：{title}
page.worksheet.key: 参考答案：{title}
page.worksheet.print: 可供打印：
page.worksheet.name: 姓名
page.worksheet.start: 格子记作 (行, 列)。起点是 {start}，终点是 {goal}。
page.worksheet.visits: 按第一次被访问的次序给格子编号。
page.worksheet.path: 画出路径，每个格子里画一个箭头。
page.worksheet.table: 填写下表。
page.worksheet.moves: 路径长度：
page.worksheet.directions: 写出每个格子记下的方向，并圈出路径上的格子。
page.worksheet.costs: 写出结束时每个已到达格子的已有代价，并圈出路径上的格子。
page.worksheet.part-table: 填写下表的前 {n} 行。
page.worksheet.visit-count: 访问次数：
page.worksheet.path-count: 路径条数：
page.worksheet.cost: 路径代价：
page.worksheet.letters: 路径的方向序列：
page.worksheet.no-path: 没有路径
page.verdict.right: 正确：这条路径共 {moves} 步。
page.verdict.right-none: 正确：确实没有路径。
page.verdict.right-count: 正确：共 {paths} 条路径。
page.verdict.crashed: 程序崩溃了。
page.verdict.slow: 程序超时，已被终止。
page.verdict.memory: 程序占用的内存太多，已被终止。
page.verdict.flood: 程序的输出太多，已被终止。
page.verdict.no-answer: 答案里既没有格子，也没有“no path”。
page.verdict.no-answer-count: 答案是空的。最后一行应当是路径的条数。
page.verdict.not-cells: 第 {line} 行“{text}”不是格子。一个格子是两个数：先行后列。
page.verdict.not-number: 最后一行“{text}”里应当只有一个数，即路径的条数。
page.verdict.both: 第 {line} 行说“no path”，别的行却给出了格子。
page.verdict.format: 路径是对的，但第 {line} 行是“{text}”，而评测系统要求一字不差地写成“{wanted}”。
page.verdict.format-extra: 路径是对的，但后面不能再有内容，而第 {line} 行是“{text}”。
page.verdict.missed: 答案是“no path”，其实有一条 {best} 步的路径。
page.verdict.start: 路径从 {cell} 开始，但起点是 {start}。
page.verdict.off-grid: 第 {move} 步从 {from} 走到 {cell}，出界了。
page.verdict.wall: 第 {move} 步穿过了 {cell} 处的墙。
page.verdict.fence: 第 {move} 步穿过了 {from} 和 {cell} 之间的墙。
page.verdict.jump: 第 {move} 步从 {from} 跳到 {cell}，这不是一步能走到的。
page.verdict.repeat: 第 {move} 步又走到了 {cell}，而路径不能重复经过同一个格子。
page.verdict.end: 路径停在 {from}，但终点是 {goal}。
page.verdict.longer: 路径走得通，但用了 {moves} 步，其实 {best} 步就够了。
page.verdict.dearer: 路径走得通，但代价是 {cost}，其实 {least} 就够了。
page.verdict.count: 答案是 {counted}，其实有 {paths} 条路径。
page.verdict.there-is-none: 这个迷宫根本没有路径。
page.looks-like.stack: 看起来是把队列用成了栈：这条路径和深度优先搜索给出的一模一样。格子要从队首取出，不能从入队的那一端取。
page.looks-like.start: 看起来是没有标记起点：搜索退回起点，又从另一个方向走了出去。开始之前要先标记起点。
page.looks-like.unmark: 看起来是没有撤销标记：第一条路径留下的标记挡住了其余的路径。调用返回时要撤销标记。
page.looks-like.late: 看起来是标记得太晚：更大的迷宫都通过了，可一到空旷的地方，队列里就塞满了重复的格子。要在入队时标记，不要等到出队。
page.looks-like.swapped: 看起来是行和列弄反了。无论是迷宫的大小还是格子的坐标，都是先行后列。
page.looks-like.from-one: 看起来是从 1 开始编号了。左上角的格子是 (0, 0)。
page.looks-like.reversed: 看起来是路径倒过来了。沿前驱回推得到的是从终点到起点的顺序，输出之前要先反转。
page.looks-like.wrapped: 看起来是下标绕回去了：搜索从网格的一边出去，又从对面进来。要先检查四条边界；在 Python 里，下标 −1 表示最后一项，不会报错。
page.check.title: 程序检查：{task}
page.check.passed: 正确：种子 {seed} 的 {total} 个测试点全部通过，用时 {seconds} 秒。
page.check.wrong: 错误。
page.check.case: 第 {n} 个测试点（共 {total} 个，种子 {seed}）没有通过：{size}，{purpose}。
page.check.shrunk: 迷宫已经缩到最小，再去掉任何一行、一列或一堵墙都不会出错。
page.check.part-shrunk: 缩小迷宫的时间用完了，更小的迷宫也可能出错。
page.check.not-shrunk: 它已经不能再去掉任何一行、一列或一堵墙。
page.check.purpose.tiny: 最简单的例子
page.check.purpose.no-path: 没有路径
page.check.purpose.one-line: 只有一行或一列
page.check.purpose.oblong: 行数和列数不等
page.check.purpose.loop: 有环
page.check.purpose.two-ways: 起点有两个出口
page.check.purpose.up-left: 路径必须向上或向左走
page.check.purpose.random: 墙是随机的
page.check.purpose.large: 大迷宫
page.check.purpose.open: 一片空地
page.check.purpose.corridor: 一条很长的走廊，递归会非常深
page.check.limit: 上限是 {limit}。
page.check.exit: 结束状态是“{exit}”。
page.check.input: 输入
page.check.output: 程序的输出
page.check.answer: 答案
page.check.errors: 错误输出
page.check.nothing: （空）
page.check.more: "…… 省略 {n} 行 ……"
page.check.report: 打开 {report} 可以看图。输入保存在 {input}。
page.check.read: 相关课文：{lesson}
page.check.lesson: 详见《{title}》。
page.check.playground: 在练习场里打开这个迷宫
page.check.too-large: 这个迷宫太大，练习场放不下。
page.check.saved: 想再试一次，就把这个文件输入给你的程序：
page.check.picture.yours: 你的路径。
page.check.picture.crossed: 你的路径，画到第一个走错的格子为止。
page.check.picture.right: 一条正确的路径。
page.check.picture.maze: 迷宫。
page.homework.number: "{title}（第 {n} 份）"
