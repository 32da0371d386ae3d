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
