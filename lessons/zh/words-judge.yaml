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
