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
