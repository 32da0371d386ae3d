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
