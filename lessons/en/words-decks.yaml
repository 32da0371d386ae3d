page.downloads: "For your lecture:"
page.downloads.deck: this lesson as slides (PowerPoint, {code})
page.downloads.gif: the main run (GIF)
page.lecture.opening: The question
page.lecture.question: Question {n}
page.lecture.answer: Answer {n}
page.lecture.exercise: Run {title} by hand. In what order does it visit the cells?
page.lecture.picture: "Picture: {alt} ({file})"
