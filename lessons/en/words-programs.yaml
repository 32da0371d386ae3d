page.program: Download {name}
page.diff.right: only in the right program
page.diff.wrong: only in the wrong program
