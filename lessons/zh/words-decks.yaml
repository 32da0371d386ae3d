page.downloads: 讲课素材：
page.downloads.deck: 关键帧（PowerPoint）
page.downloads.gif: 主要演示（GIF）
