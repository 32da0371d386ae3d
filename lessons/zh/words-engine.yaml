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
