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
