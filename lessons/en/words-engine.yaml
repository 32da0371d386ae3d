page.cite: Cite
page.cite.title: Cite this picture
page.cite.view: Picture
page.cite.figure: Figure
page.cite.slide: Whole slide
page.cite.download: Download
page.cite.open: Open the image
page.cite.copy-image: Copy the image
page.cite.format: Citation
page.cite.copy: Copy the citation
page.cite.copied: Copied.
page.cite.select: Selected. Press Ctrl+C or ⌘C to copy.
page.cite.relative: Paths start at the book's top folder, the one with index.html.
page.cite.close: Close
page.cite.large: Large
page.cite.code: Code
page.cite.theme: Theme
page.cite.light: Light
page.cite.dark: Dark
page.cite.type: File
page.cite.save-and-copy: Download the image and copy the citation
page.cite.not-copied: The browser would not copy it. Use Download.
page.cite.needs-file: Put {name} in the same folder as your document.
page.cite.open-and-save: Open the image, and save it as {name} in the same folder as your document.
page.cite.needs-nothing: The citation takes the image from the published book.
page.cite.needs-packages: The preamble needs {packages}.
page.cite.needs-xelatex: For the Chinese, add {packages} and compile with xelatex.
page.cite.unlinked: There is no link to this page, since others could not open it.
page.engine.absent: This copy of the book can't draw new pictures. Build it with make, or with mazebook from a release archive.
page.engine.failed: The part of the book that draws new pictures failed ({cause}). Try again, or use a newer browser.
page.engine.no-tree: This search is too long to draw as a tree. Try a smaller maze.
page.outcome.moves: "{moves} {moves:move|moves}"
page.outcome.cost: cost {cost}
page.outcome.paths: "{paths} {paths:path|paths}, the shortest of {moves} {moves:move|moves}"
page.outcome.none: no path
page.outcome.cut: cut short after {visits} calls
page.outcome.deep: cut short, as the recursion goes too deep
page.outcome.endless: stopped, as it shows no sign of ending
page.outcome.crash: a crash
page.outcome.same: "{now}, as before"
page.outcome.moves-changed: "{before}, now {now}"
page.outcome.changed: "{before}; now {now}"
page.outcome.beside: "{title}: {outcome}."
