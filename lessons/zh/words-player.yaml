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
page.playground: 练习场
