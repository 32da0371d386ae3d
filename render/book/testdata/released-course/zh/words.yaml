# 图注和界面用语。{name} 处会填入实际的值；键名的规则见 en/words.yaml。

title.stack-dfs: 栈式 DFS
title.path-dfs: 路径栈 DFS
title.recursive-dfs: 递归 DFS
title.backtrack: 回溯
title.bfs: BFS
title.bfs-dirs: 记方向的 BFS
title.bfs-recursive-listing: BFS
title.digits: 填数字
title.compare: 并排对比
title.extra-pop: 判空条件写错
title.no-marks: 不做标记
title.marks-first: 先查标记后查边界
title.mark-late: 标记太晚
title.start-unmarked: 起点没标记
title.no-unmark: 不撤销标记

slide.comma: 、
slide.space: ""
slide.nothing: 无
slide.exhaust: "{title}（搜到栈空）"
slide.mistake: 错误：{title}
slide.subject: "{maze}，顺序 {order}"
slide.excerpt: 节选
slide.counter: 第 {step} 步，共 {steps} 步
slide.beside: "{title}：{action}。"
slide.counts: 访问 {visits} 次，暂存 {held} 格，路径 {paths} 条
slide.credit: Mazebook, CC BY 4.0

label.stack.container: 栈
label.queue.container: 队列
label.path.container: 栈
label.calls.container: 调用栈
label.any.found: 已找到的路径
label.digits.found: 已找到的解
label.top: 栈顶
label.front: 队首
label.back: 队尾
label.order: 顺序

legend.any.current: 当前格
legend.any.waiting: 在栈或队列中
legend.stack.waiting: 在栈中
legend.queue.waiting: 在队列中
legend.path.waiting: 在栈中
legend.calls.waiting: 调用未返回
legend.digits.waiting: 已占用
legend.any.done: 已处理
legend.path.done: 已退出，标记保留
legend.calls.done: 已退出，标记保留
legend.any.answer: 路径
legend.digits.answer: 解
legend.any.undone: 撤销标记
legend.digits.undone: 收回
legend.any.wall: 墙
legend.any.refused: 排除
legend.any.back: 后退
legend.digits.current: 刚填入
legend.any.parent: 指向前驱
legend.any.direction: 进入方向
legend.any.distance: 距离

direction.R: 右
direction.D: 下
direction.L: 左
direction.U: 上

refusal.edge: "{dir}（出界）"
refusal.wall: "{dir}（墙）"
refusal.marked: "{dir}（已标记）"
refusal.any.list: 在 {cell} 处排除的方向：{list}。
refusal.digits.list: 跳过已占用的 {list}。

step.stack.start: 标记起点 {cell}，让它入栈。栈里放的是等待访问的格子。
step.stack.push: "{cell} 能走且未标记，于是标记它，记下前驱 {from}，入栈。"
step.stack.push-goal: "{cell} 是终点，不过要到出栈时才检查，现在照常标记、入栈。"
step.stack.pop: "{cell} 出栈。栈里数它来得最晚，后进先出。"
step.stack.pop-dead: 栈顶 {cell} 出栈。它没有新的邻格，所以没有格子入栈。
step.stack.pop-goal: "{cell} 出栈。它就是终点，搜索到此结束。"
step.stack.pop-past-goal: "{cell} 出栈。它是终点，但这一次要一直搜到栈空。"
step.stack.end: 访问 {visits} 次，得到一条长度为 {moves} 的路径。这条路走得通，但 DFS 不保证它最短。
step.stack.end-none: 没有路径。栈已空，能到达的格子都已标记，其中没有终点。

step.queue.start: 标记起点 {cell}，让它入队。它的距离是 0。
step.queue.push: "{cell} 是新格子：标记它，记下前驱 {from}，排到队尾。它的距离是 {further}。"
step.queue.push-goal: "{cell} 是终点，距离为 {further}。出队时才检查终点，所以它也照常排队。"
step.queue.pop: 队首 {cell} 等得最久，所以由它出队。它的距离是 {distance}。
step.queue.pop-dead: 队首 {cell} 出队，距离为 {distance}。它没有新的邻格，所以没有格子入队。
step.queue.pop-goal: 队首 {cell} 出队。它就是终点，距离为 {distance}，搜索到此结束。
step.queue.end: 访问 {visits} 次，得到一条长度为 {moves} 的路径。更近的格子都比终点先出队，所以不会有更短的路径。
step.queue.end-none: 没有路径。队列已空，能到达的格子都已标记，其中没有终点。

step.any.hop-goal: 现在还原路径。我们只记了来路，所以从终点 {cell} 往回走。
step.any.hop: "{from} 的前驱是 {cell}，于是退到那里，把它加入路径。"
step.any.hop-start: "{from} 的前驱就是起点 {cell}，回推结束。把顺序倒过来，就是路径。"

step.bfs-dirs.push: "{cell} 是新格子：标记它，记下方向 {code} 和距离 {further}，排到队尾。"
step.bfs-dirs.hop: 当初沿方向 {code} 进入 {from}，现在反过来向{dir}走，退到 {cell}。
step.bfs-dirs.hop-start: 当初沿方向 {code} 进入 {from}，现在向{dir}走，回到起点。把顺序倒过来，就是路径。

step.path.start: 标记起点 {cell}，让它入栈。此后，栈始终是从起点到当前格的路径。
step.path.push: 向{dir}走到 {cell}，它是 {from} 第一个能走且未标记的邻格。标记它，入栈。
step.path.push-goal: 向{dir}走到 {cell}，入栈。现在栈顶就是终点。
step.path.pop: "{cell} 无路可走，于是出栈，退回 {current}。标记保留，免得再走进来。"
step.path.pop-start: 连起点 {cell} 也无路可走了，于是它也出栈。
step.path.end: 栈顶是终点，所以从栈底读到栈顶，就是一条长度为 {moves} 的路径。DFS 不保证它最短。
step.path.end-none: 没有路径。能到达的格子都走过又退了出来，其中没有终点。

step.calls.start: 标记起点 {cell}，发起第一次调用。每层调用都记得自己接下来该试哪个方向。
step.calls.push: "{cell} 能走且未标记，于是标记它，对它调用 explore。{from} 这一层先等着。"
step.calls.push-goal: "{cell} 能走且未标记，于是标记它，对它调用 explore。这里就是终点。"
step.calls.pop: "{cell} 的方向都试完了，调用返回到 {current}。标记保留。"
step.calls.end: 路径从终点这层调用起逐层返回。路径长度为 {moves}，DFS 不保证它最短。
step.calls.end-none: 没有路径。第一层调用试完了所有方向，没有哪一层到达终点。

step.backtrack.pop: "{cell} 的方向都试完了。返回 {current}，并撤销 {cell} 的标记，好让别的路径也能经过它。"
step.backtrack.pop-goal: 到了终点就不再往前走，返回 {current}。撤销终点的标记，别的路径才能再到这里。
step.backtrack.found: 到达终点，调用栈里的格子就是第 {paths} 条路径，长度为 {moves}。目前的最好成绩是 {best}。
step.backtrack.end: 第一层调用已返回，每种走法都试过了：调用 {visits} 次，共 {paths} 条路径，最短的长度为 {moves}。

step.any.end-budget: 搜索被中止。调用次数已达上限 {visits}，此时找到 {paths} 条路径，结果不完整。
step.any.end-deep: 搜索被中止。调用 {visits} 次后递归过深，此时找到 {paths} 条路径，结果不完整。

step.digits.start: 第一次调用时，九个方框都空着。每层调用负责一个方框，从 1 开始逐个试。
step.digits.push: "{digit} 还没用过，于是标记它，填入第 {box} 个方框，再调用 fill 去填下一个。"
step.digits.push-wrong: 把 {digit} 填入最后一个方框，验算：{a} + {b} 不等于 {c}。
step.digits.push-right: 把 {digit} 填入最后一个方框，验算：{a} + {b} 正好等于 {c}！
step.digits.pop: 这层调用没有数字可试了。从第 {box} 个方框收回 {digit} 并撤销标记，别的方框才能用它。
step.digits.found: "{a} + {b} = {c}，每个数字恰好用了一次，这是第 {paths} 个解。至此已调用 {visits} 次。"
step.digits.end: 每种排法都试过了：调用 {visits} 次，共有 {paths} 个解。

action.any.push: "{cell} 入栈"
action.any.pop: "{cell} 出栈"
action.queue.push: "{cell} 入队"
action.queue.pop: "{cell} 出队"
action.calls.push: 进入 {cell}
action.calls.pop: 从 {cell} 返回
action.any.found: 找到第 {paths} 条路径，长 {moves}
action.any.hop: 回推到 {cell}
action.any.end: 结束，路径长 {moves}
action.backtrack.end: 结束，{paths} 条路径，最短的长 {moves}
action.any.end-none: 结束，没有路径
action.any.end-budget: 调用次数达到上限，被中止
action.any.end-deep: 递归过深，被中止
action.any.end-limit: 达到步数上限，被叫停
action.any.end-crash: 下标越界，程序崩溃

alt.frame: "{size} 的迷宫 {maze}，{title}，第 {step} 步。{container}中的格子：{held}。"
alt.compare: 几种搜索在 {size} 的迷宫 {maze} 上并排运行，第 {step} 步。
alt.puzzle: 排成竖式的九个方框、已占用的数字和调用栈，第 {step} 步。

picture.maze.title: 迷宫 {maze}
picture.maze.shows: 大小为 {size}，有 {open} 个空白格。起点 S 是 {start}，终点 G 是 {goal}。
picture.graph.title: 把 {maze} 画成图
picture.graph.shows: "{open} 个空白格各是一个结点，相邻的两个结点之间连一条边。"
picture.tree.title: "{maze} 上的搜索树：{title}"
picture.tree.shows: 共 {nodes} 个结点，每个都连向发现它的结点；上方的数字是深度，即沿树从起点走来的移动次数。对勾是终点，叉号是死胡同，带边框的结点已发现但未访问。
picture.summary.title: "{maze} 上的搜索全貌：{title}"
picture.summary.shows: 数字是各格第一次被访问的次序，连线是得到的路径，带边框的格子已发现但没有访问。共访问 {visits} 次。
picture.paths.title: "{maze} 的全部路径"
picture.paths.shows: "{paths} 条路径按找到的先后排列，下方是各自的长度，最短的打了勾。"
picture.chart.title: 没有墙的网格上的访问次数
picture.chart.shows: 从左上角到右下角，网格从 2×2 到 {side}×{side}。纵轴是对数刻度，每升一格就乘以 10；即便如此，回溯的曲线仍越来越陡，而 BFS 和栈式 DFS 一直贴近底部。

page.language: 中文
page.tag: zh-Hans
page.book: Mazebook
page.skip: 跳到正文
page.site-nav: 站点导航
page.lesson-nav: 课程导航
page.lesson: 第 {n} 课
page.on-this-page: 本页内容
page.previous: 上一篇
page.next: 下一篇
page.licence: 文字和图片可按 CC BY 4.0 许可自由使用。每张图、每个数字都来自实际运行的代码。
page.gallery: 图库
page.gallery.intro: 书中的演示都在这里。点开即可逐帧查看，也可以引用其中任意一帧。
page.gallery.frames: "{n} 帧"
page.gallery.all: 全部帧
page.gallery.key: 关键帧
page.downloads: 讲课素材：
page.downloads.deck: 关键帧（PowerPoint）
page.downloads.gif: 主要演示（GIF）
page.answer: 答案
page.program: 下载 {name}
page.diff.right: 只在正确的程序里
page.diff.wrong: 只在错误的程序里

page.player.first: 回到第一步
page.player.back: 上一步
page.player.play: 播放
page.player.pause: 暂停
page.player.forward: 下一步
page.player.step: 步骤
page.player.speed: 速度
page.player.link: 链接
page.player.maze: 迷宫
page.player.excerpt: 这是节选：共 {steps} 步，这里展示其中 {n} 步，步骤编号保持不变。

page.cite: 引用
page.cite.title: 引用这张图
page.cite.view: 图片
page.cite.figure: 仅插图
page.cite.slide: 整页幻灯片
page.cite.download: 下载
page.cite.open: 打开图片
page.cite.copy-image: 复制图片
page.cite.format: 引用代码
page.cite.copy: 复制引用代码
page.cite.copied: 已复制。
page.cite.select: 已选中，请按 Ctrl+C 或 ⌘C 复制。
page.cite.relative: 文件路径从本书的根目录（index.html 所在处）算起。
page.cite.close: 关闭

page.table.title: "{maze}，邻格顺序 {order}"
page.table.ranges: 若结果随顺序而变，括号里给出全部 24 种顺序下的范围。
page.table.no-ranges: 耗时较长的搜索没有尝试其他顺序。
page.table.algorithm: 算法
page.table.moves: 路径长度
page.table.visits: 访问次数
page.table.peak: 栈或队列最大长度
page.table.paths: 找到的路径数
page.table.none: 没有路径
page.table.unknown: 未知
page.table.cut: 被中止
page.table.at-least: 至少 {n}
page.table.at-most: 至多 {n}
page.orders.title: 24 种顺序中，有几种按距离由近到远访问格子
page.ring.title: 搜索 {maze} 时队列所用的数组，箭头指出队首。
page.ring.slot: 下标 {n}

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

page.report: 迷宫 {maze} 上的搜索
page.report.maze: 读入的迷宫
page.report.table: 结果
