# 图注和界面用语。{name} 处会填入实际的值；键名的规则见 en/words.yaml。

title.stack-dfs: 栈式 DFS
title.path-dfs: 路径栈 DFS
title.recursive-dfs: 递归 DFS
title.backtrack: 回溯
title.bfs: BFS
title.bfs-dirs: 记方向的 BFS
title.dijkstra: Dijkstra
title.a-star: A*
title.bfs-recursive-listing: BFS
title.digits: 填数字
title.compare: 并排对比
title.extra-pop: 判空条件写错
title.no-marks: 不做标记
title.marks-first: 先查标记后查边界
title.mark-late: 标记太晚
title.wrong-end: 从队尾取
title.start-unmarked: 起点没标记
title.no-unmark: 不撤销标记
title.overestimate: 估计偏高

slide.comma: 、
slide.space: ""
slide.nothing: 无
slide.exhaust: "{title}（搜到栈空）"
slide.mistake: 错误：{title}
slide.subject: "{maze}，顺序 {order}"
slide.subject-diagonal: "{maze}，顺序 {order}，可斜走"
slide.excerpt: 节选
slide.counter: 第 {step} 步，共 {steps} 步
slide.beside: "{title}：{action}。"
slide.counts: 访问 {visits} 次，暂存 {held} 格，路径 {paths} 条
slide.credit: Mazebook, CC BY 4.0

label.stack.container: 栈
label.queue.container: 队列
label.priority.container: 优先队列
label.priority.front: 小的先出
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
legend.priority.waiting: 在队列中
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
legend.priority.distance: 累计代价
legend.mixed.distance: 距离或累计代价
legend.any.estimate: 累计代价 + 估计
legend.any.price: 进入代价

direction.R: 右
direction.D: 下
direction.L: 左
direction.U: 上
direction.DR: 右下
direction.DL: 左下
direction.UL: 左上
direction.UR: 右上

refusal.edge: "{dir}（出界）"
refusal.wall: "{dir}（墙）"
refusal.marked: "{dir}（已标记）"
refusal.no-cheaper: "{dir}（不更便宜）"
refusal.digit: "{digit}"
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
step.queue.end-costs: 这条路径长度为 {moves}，移动次数最少，代价为 {cost}。BFS 只数移动次数，不看代价，所以绕远的路可能更便宜。
step.any.end-costs: 这条路径长度为 {moves}，代价为 {cost}。这种搜索不看代价，所以别的路可能更便宜。

step.priority.start: 到起点 {cell} 不花代价，所以它以 0 进入优先队列。
step.priority.push: "{cell} 是新格子。到 {from} 花了 {distance}，这次移动再花 {price}，所以它以 {cost} 入队。"
step.priority.push-goal: "{cell} 是终点，累计代价为 {cost}。出队时才检查终点，所以它也照常排队。"
step.priority.cheaper: 找到了去 {cell} 更便宜的路！经过 {from} 只要 {cost}，原来是 {before}。于是更新它的前驱，重新排队。
step.priority.pop: 取出 {cell}，因为等待的格子里没有比它更便宜的。它的代价 {cost} 就此确定。
step.priority.pop-dead: 取出 {cell}，累计代价为 {cost}。它没能给任何邻格带来更便宜的路，所以没有格子入队。
step.priority.pop-goal: 取出 {cell}。它就是终点，而且等待的格子里没有比它更便宜的，搜索到此结束。
step.priority.end: 访问 {visits} 次，得到一条代价为 {cost}、长度为 {moves} 的路径。更便宜的格子都比终点先出队，所以不会有更便宜的路径。
step.priority.end-none: 没有路径。队列已空，能到达的格子都有了代价，其中没有终点。

step.a-star.start: 到起点 {cell} 的代价是 0，剩下的路至少要花 {estimate}，所以它以 {total} 进入优先队列。
step.a-star.push: "{cell} 是新格子。到这里花了 {cost}，到终点至少还要 {estimate}，所以它以 {total} 入队。"
step.a-star.push-goal: "{cell} 是终点，累计代价为 {cost}。也许还有更便宜的路，所以它也照常排队。"
step.a-star.cheaper: 找到了去 {cell} 更便宜的路！经过 {from} 只要 {cost}，原来是 {before}。于是更新前驱，以 {total} 重新排队。
step.a-star.pop: 取出 {cell}。它的总和是 {cost} + {estimate} = {total}，等待的格子里没有更小的。
step.a-star.pop-dead: 取出 {cell}，总和为 {cost} + {estimate} = {total}。它没能给任何邻格带来更便宜的路，所以没有格子入队。
step.a-star.pop-goal: 取出 {cell}。它就是终点，而经过任何等待的格子到终点都不会少于 {cost}，搜索到此结束。
step.a-star.end: 访问 {visits} 次，得到一条代价为 {cost}、长度为 {moves} 的路径。估计从不偏高，所以不会有更便宜的路径。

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
step.backtrack.found: 到达终点，调用栈从底到顶就是来时的路，长度为 {moves}。至此找到 {paths} 条路径，目前的最好成绩是 {best}。
step.backtrack.end: 第一层调用已返回，每种走法都试过了：调用 {visits} 次，共 {paths} 条路径，最短的长度为 {moves}。
step.backtrack.found-costs: 到达终点，调用栈从底到顶就是来时的路，长度为 {moves}，代价为 {cost}。至此找到 {paths} 条路径。
step.backtrack.end-costs: 每种走法都试过了：调用 {visits} 次，共 {paths} 条路径。这一条移动次数最少，长度为 {moves}；它的代价是 {cost}{paths:|，别的路可能更便宜}。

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
action.priority.push: "{cell} 以 {total} 入队"
action.priority.pop: 取出 {cell}，值为 {total}
action.any.cheaper: "{cell} 的代价从 {before} 降到 {cost}"
action.calls.push: 进入 {cell}
action.calls.pop: 从 {cell} 返回
action.any.found: 记下第 {paths} 条路径，长度为 {moves}
action.any.hop: 沿路径回推到 {cell}
action.any.hop-goal: 从终点开始回推路径
action.any.end: 结束，路径长度为 {moves}
action.backtrack.end: 结束，共 {paths} 条路径，最短的长度为 {moves}
action.any.end-costs: 结束，路径代价为 {cost}
action.backtrack.end-costs: 结束，共 {paths} 条路径，这一条的代价为 {cost}
action.digits.start: 调用 fill
action.digits.push: 第 {box} 个方框填 {digit}
action.digits.pop: 从第 {box} 个方框收回 {digit}
action.digits.found: 找到第 {paths} 个解
action.digits.end: 结束，共 {paths} 个解
action.any.end-none: 结束，没有路径
action.any.end-budget: 调用次数达到上限，被中止
action.any.end-deep: 递归过深，被中止
action.any.end-limit: 我们只好在这里叫停
action.any.end-crash: 程序崩溃了
action.marks-first.end-crash: 程序读到了网格之外

fault.any.parting: 从这一步起，错误的程序和正确的不一样了。
fault.any.twice: "{cell} 已经在等待了，却没有标记，于是又被加入一次。"
fault.calls.twice: "{cell} 已经在路径上了，却没有标记，于是搜索又踩了上去。"
fault.any.false-path: 这条路线两次经过起点，算不上路径，却被计入了。
fault.any.stray: 它还没检查边界，就去读 {stray} 的标记。接下来会怎样，要看用的是哪种语言。
fault.any.empty: 栈已经空了，循环条件却又放行一次，此时已无格子可出栈。
fault.any.endless: 它总是回到已经到过的格子。
fault.no-marks.parting: "{cell} 早就遇到过了，却没有标记，于是再次入栈。"
fault.no-unmark.parting: "{other} 还留着先前那条路线的标记，于是被错误的程序排除了。"
fault.wrong-end.parting: 等得最久的是 {other}，错误的程序却从队尾取走了刚来的 {cell}。
fault.overestimate.parting: 估计放大到三倍以后，错误的程序取出了离终点近的 {cell}，把 {other} 晾在一边。

alt.frame: "{size} 的迷宫 {maze}，{title}，第 {step} 步。{container}中的格子：{held}。"
alt.compare: 几种搜索在 {size} 的迷宫 {maze} 上并排运行，第 {step} 步。
alt.puzzle: 排成竖式的九个方框、已占用的数字和调用栈，第 {step} 步。

picture.maze.title: 迷宫 {maze}
picture.maze.shows: 大小为 {size}，有 {open} 个空白格。起点 S 是 {start}，终点 G 是 {goal}。
picture.graph.title: 把 {maze} 画成图
picture.graph.shows: "{open} 个空白格各是一个结点，相邻的两个结点之间连一条边。"
picture.graph.shows-costs: "{open} 个空白格各是一个结点，相邻的两个结点之间连一条边。进入一个结点的代价是它标签上的数，没有标签的是 1。"
picture.adjacency.title: "{maze} 的邻接表"
picture.adjacency.shows: "{open} 个结点从 0 开始编号。右边的每一行列出一个结点的全部邻接点。"
picture.adjacency.shows-costs: "{open} 个结点从 0 开始编号。右边的每一行列出一个结点的全部邻接点。进入一个结点的代价是它标签上的数，没有标签的是 1。"
picture.regions.title: "{maze} 的连通区域"
picture.regions.shows: 每个空白格上的数字表示它是第几次填充填到的。从一个区域走不到另一个区域。
picture.tree.title: "{maze} 上的搜索树：{title}"
picture.tree.shows: 共 {nodes} 个结点，每个都连向发现它的结点；上方的数字是深度，即沿树从起点走来的移动次数。对勾是终点，叉号是死胡同，带边框的结点已发现但未访问。
picture.summary.title: "{maze} 上的搜索全貌：{title}，顺序 {order}"
picture.summary.shows: 数字是各格第一次被访问的次序，连线是得到的路径，带边框的格子已发现但没有访问。共访问 {visits} 次。
picture.region.title: "{title} 在 {maze} 上访问过的区域"
picture.region.shows: 蓝色是访问过的区域，共访问 {visits} 次；黄色的格子还在等待。连线是得到的路径，代价为 {cost}。
picture.array.title: 迷宫 {maze} 的数组
picture.array.shows: 左边是程序里存的数，右边是同样的 {size} 个格子画成的图。起点 S 是 {start}，终点 G 是 {goal}。
picture.stack.title: 栈的每一步
picture.stack.shows: 每一列是一次入栈（push）或出栈（pop）之后的栈。进出都在栈顶，所以最晚来的先出：{taken}。
picture.queue.title: 队列的每一步
picture.queue.shows: 每一行是一次入队（enqueue）或出队（dequeue）之后的队列。从右边的队尾进，从左边的队首出，所以最早来的先出：{taken}。
picture.paths.title: "{maze} 的全部路径"
picture.paths.shows: "{paths} 条路径按找到的先后排列，下方是各自的长度，最短的打了勾。"
picture.paths.shows-costs: "{paths} 条路径按找到的先后排列，下方是各自的代价，最便宜的打了勾。"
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
page.answer: 答案
page.orders.title: 24 种顺序中，有几种按距离由近到远访问格子
page.ring.title: 搜索 {maze} 时队列所用的数组，箭头指出队首。
page.ring.slot: 下标 {n}
page.paper.title: 全书
page.paper.link: 单页版全书，可打印或另存为 PDF
page.paper.advice: 本页包含全书内容。如需 PDF，请在打印时选择“另存为 PDF”。
page.paper.print: 打印
page.paper.contents: 目录
page.paper.exercise: 请按首次访问的先后，依次写出搜索访问的格子。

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

page.table.title: "{maze}，邻格顺序 {order}"
page.table.ranges: 若结果随顺序而变，括号里给出全部 24 种顺序下的范围。
page.table.ranges-diagonal: 八个方向共有 40,320 种顺序，这里只试了 24 种：每个直行方向之后，紧接它顺时针一侧的斜向。括号里是这 24 种顺序下的范围，其他顺序可能超出它。
page.table.order: 邻格顺序
page.table.cost: 路径代价
page.table.none-yet: 尚无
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
page.report: 迷宫 {maze} 上的搜索
page.report.maze: 读入的迷宫
page.report.table: 结果
page.missing: 没有这个页面
page.missing.pages: 它可能改了名字。现有的页面如下：

page.code-language: 代码语言
page.enlarged: 放大的图片
page.enlarged.close: 关闭
page.player.first: 回到第一步
page.player.back: 上一步
page.player.play: 播放
page.player.pause: 暂停
page.player.forward: 下一步
page.player.last: 跳到最后一步
page.player.step: 步骤
page.player.speed: 速度
page.player.link: 链接
page.player.copy-link: 复制这一步的链接
page.player.copied: 链接已复制。
page.player.copy-by-hand: 请按 Ctrl+C 或 ⌘C 复制这个链接。
page.player.maze: 迷宫
page.player.excerpt: 这是节选：共 {steps} 步，这里展示其中 {n} 步，步骤编号保持不变。
page.player.every-step: 改为逐步查看全部步骤
page.player.busy: 正在计算…
page.player.no-such-step: 这次运行只有 {steps} 步，没有第 {wanted} 步。现在显示的是第 {shown} 步。
page.player.no-frame: 这份书里没有第 {wanted} 步的图。现在显示的是第 {shown} 步。
page.player.not-loaded: 无法加载 {file}。
page.player.retry: 重试
page.player.present: 全屏演示
page.player.close-up: 只看迷宫
page.player.leave: 退出
page.player.change: 修改迷宫
page.player.no-engine: 这份书不能在页面里运行搜索。请用 make 或正式发布的 mazebook 程序重新生成。
page.player.yours: 这是你改过的迷宫，与正文中的不同。
page.player.changed-name: "{maze}（已修改）"
page.player.undo: 撤销
page.player.restore: 恢复课文中的迷宫
page.player.restore-report: 恢复读入的迷宫
page.player.further: 在练习场中打开
page.player.hint: 点击或拖动可以加墙、拆墙；拖动 S 或 G 可以移动起点、终点。
page.player.hint-fences: 在格子之间点击或拖动可以加墙、拆墙；拖动 S 或 G 可以移动起点、终点。
page.player.keys: 迷宫。用方向键选格子；空格键加墙或拆墙，S 和 G 键把起点、终点放到这里，数字键设置代价。
page.player.keys-fences: 迷宫。用方向键选格子；Shift 加方向键在那一侧加墙或拆墙，S 和 G 键把起点、终点放到这里。
page.player.brush: 画笔
page.player.cell-wall: 墙
page.player.cell-open: 空地
page.player.cell-cost: 代价 {cost}
page.player.cell-start: 起点
page.player.cell-goal: 终点
page.playground: 练习场
page.playground.no-script: 练习场在页面里运行搜索，因此需要启用 JavaScript。
page.playground.your-maze: 你的迷宫
page.playground.searches: 搜索算法
page.playground.searches-hint: 最多并排 {n} 个
page.playground.wrong: 有错的程序
page.playground.order: 邻居顺序
page.playground.own-order: 各自默认
page.playground.rows: 行数
page.playground.cols: 列数
page.playground.one-cell: 迷宫至少要有两格，才能放下起点和终点。
page.playground.costs: 代价
page.playground.diagonal: 可斜走
page.playground.fences: 薄墙
page.playground.random: 随机迷宫
page.playground.random-tree: 无环
page.playground.random-loops: 有环
page.playground.random-scatter: 散点
page.playground.clear: 清空
page.playground.file: 文件
page.playground.open: 打开…
page.playground.save: 保存
page.playground.type: 输入迷宫
page.playground.flags: 读入选项，与 solve 的相同
page.playground.read: 读入
page.playground.read-with: 用 {flags} 读入
page.playground.saved-with: 读入 {name} 时加上这些选项，才能得到同一个迷宫：{flags}
page.playground.drop: 也可以把迷宫粘贴或拖放到本页的任何位置。
page.playground.too-large: 这个迷宫有 {rows}×{cols} 格，而练习场最多支持 {most}×{most}。更大的迷宫请用 mazebook draw。
page.playground.huge-link: 这个链接太长，不是练习场能打开的迷宫，下面显示的是另一个迷宫。
page.playground.huge-file: "{name} 太大，不是练习场能打开的迷宫。"
page.playground.damaged-link: 无法打开链接里的迷宫，下面显示的是另一个迷宫。链接可能已损坏或被截断。（{cause}）
page.playground.table: 数据对比
page.playground.tree: 搜索树
page.playground.path: 检查一条路径
page.playground.path-hint: 把你的程序输出的路径粘贴到这里：从起点到终点，行号和列号都从 0 开始。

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
page.cite.large: 大图
page.cite.code: 代码
page.cite.theme: 配色
page.cite.light: 浅色
page.cite.dark: 深色
page.cite.type: 格式
page.cite.save-and-copy: 下载图片并复制引用
page.cite.not-copied: 浏览器不允许复制，请改用下载。
page.cite.needs-file: 请把 {name} 和你的文档放在同一个文件夹里。
page.cite.open-and-save: 请打开图片，另存为 {name}，和你的文档放在同一个文件夹里。
page.cite.needs-nothing: 引用直接使用网上这本书里的图片。
page.cite.needs-packages: 导言区需要 {packages}。
page.cite.needs-xelatex: 为了排出中文，请加上 {packages}，并用 xelatex 编译。
page.cite.unlinked: 别人打不开你电脑上的页面，所以引用里没有本页的链接。
page.engine.absent: 这份书不能现场绘图。请用 make 构建，或使用发行包里的 mazebook。
page.engine.failed: 现场绘图的部分出错了（{cause}）。请再试一次，或换用较新的浏览器。
page.engine.no-tree: 这次搜索太长，画不成一棵树。请换一个小一些的迷宫。
page.outcome.moves: "{moves} 步"
page.outcome.cost: 代价 {cost}
page.outcome.paths: "{paths} 条路径，其中最短的 {moves} 步"
page.outcome.none: 没有路径
page.outcome.cut: 调用 {visits} 次后提前中止
page.outcome.deep: 递归太深，提前中止
page.outcome.endless: 迟迟不结束，已中止
page.outcome.crash: 程序崩溃
page.outcome.same: "{now}，和原来一样"
page.outcome.moves-changed: 原来 {before}，现在 {now} 步
page.outcome.changed: 原来：{before}；现在：{now}
page.outcome.beside: "{title}：{outcome}。"

page.downloads: 讲课素材：
page.downloads.gif: 主要演示（GIF）
page.downloads.deck: 本课幻灯片（PowerPoint，{code}）
page.lecture.opening: 本课的问题
page.lecture.question: 第 {n} 题
page.lecture.answer: 第 {n} 题答案
page.lecture.exercise: 动手运行：{title}。它按什么顺序访问各个格子？
page.lecture.picture: 图：{alt}（{file}）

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
