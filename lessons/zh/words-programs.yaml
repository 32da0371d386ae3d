page.program: 下载 {name}
page.diff.right: 只在正确的程序里
page.diff.wrong: 只在错误的程序里
