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
step.backtrack.end-costs: 每种走法都试过了：调用 {visits} 次，共 {paths} 条路径。这一条移动次数最少，长度为 {moves}；它的代价是 {cost}，别的路可能更便宜。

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

fault.any.parting: 从这一步起，错误的程序和正确的不一样了。
fault.any.twice: "{cell} 已经在等待了，却没有标记，于是又被加入一次。"
fault.calls.twice: "{cell} 已经在路径上了，却没有标记，于是搜索又踩了上去。"
fault.any.false-path: 这条路线两次经过起点，算不上路径，却被计入了。
fault.any.stray: 它还没检查边界，就去读 {stray} 的标记，而那一格在网格之外。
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
picture.adjacency.title: "{maze} 的邻接表"
picture.adjacency.shows: "{open} 个结点从 0 开始编号。右边的每一行列出一个结点的全部邻接点。"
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
picture.queue.shows: 每一行是一次入队（push）或出队（pop）之后的队列。从右边的队尾进，从左边的队首出，所以最早来的先出：{taken}。
picture.paths.title: "{maze} 的全部路径"
picture.paths.shows: "{paths} 条路径按找到的先后排列，下方是各自的长度，最短的打了勾。"
picture.chart.title: 没有墙的网格上的访问次数
picture.chart.shows: 从左上角到右下角，网格从 2×2 到 {side}×{side}。纵轴是对数刻度，每升一格就乘以 10；即便如此，回溯的曲线仍越来越陡，而 BFS 和栈式 DFS 一直贴近底部。
