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
page.rules.order: 邻格按{order}的顺序尝试。
page.rules.stack.marks: 栈顶出栈，再让它所有能走且未标记的邻格入栈。入栈时做标记。
page.rules.queue.marks: 队首出队，再让它所有能走且未标记的邻格入队。入队时做标记。
page.rules.any.marks: 走向第一个能走且未标记的邻格，没有就后退。进入时做标记，标记一直保留。
page.rules.backtrack.marks: 依次尝试每个能走且未标记的邻格；到了终点或方向试完就返回。进入时做标记，返回时撤销。
page.exercise: 动手模拟
page.exercise.keys: 点击格子作答，也可以用方向键和回车键。
page.exercise.right: 答对了。
page.exercise.progress: 第 {n} 题，共 {total} 题
page.exercise.score: 完成！{total} 题中，你一次答对了 {right} 题。
page.exercise.again: 重新开始
page.exercise.no-script: 这个练习需要 JavaScript。也可以打印练习纸，在纸上完成。
page.ask.stack.pop: 接下来哪个格子出栈？
page.ask.stack.push: 当前格是 {current}。接下来哪个格子入栈？
page.ask.queue.pop: 接下来哪个格子出队？
page.ask.queue.push: 当前格是 {current}。接下来哪个格子入队？
page.ask.any.move: 当前格是 {current}。接下来前进或退回到哪个格子？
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
page.worksheet: 练习纸：{title}
page.worksheet.key: 参考答案：{title}
page.worksheet.print: 可供打印：
page.worksheet.name: 姓名
page.worksheet.start: 格子记作 (行, 列)。起点是 {start}，终点是 {goal}。
page.worksheet.visits: 按第一次被访问的次序给格子编号。
page.worksheet.path: 画出搜索得到的路径。
page.worksheet.table: 填写下表。
page.worksheet.moves: 路径长度：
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
page.looks-like.wrapped: 看起来是下标绕回去了：路径从网格的一边出去，又从对面进来。要先检查四条边界；在 Python 里，下标 −1 表示最后一项，不会报错。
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
page.check.picture.yours: 你的路径。如果有走错的格子，第一个用叉号标出。
page.check.picture.right: 一条正确的路径。
page.check.picture.maze: 迷宫。
