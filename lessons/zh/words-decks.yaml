page.downloads: 讲课素材：
page.downloads.gif: 主要演示（GIF）
page.downloads.deck: 本课幻灯片（PowerPoint，{code}）
page.lecture.opening: 本课的问题
page.lecture.question: 第 {n} 题
page.lecture.answer: 第 {n} 题答案
page.lecture.exercise: 动手运行：{title}。它按什么顺序访问各个格子？
page.lecture.picture: 图：{alt}（{file}）
