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
