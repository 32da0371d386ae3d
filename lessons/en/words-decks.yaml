page.downloads: "For your lecture:"
page.downloads.deck: key frames (PowerPoint)
page.downloads.gif: the main run (GIF)
