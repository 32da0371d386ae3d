page.language: English
page.tag: en
page.book: Mazebook
page.skip: Skip to the text
page.site-nav: Site
page.lesson-nav: Lessons
page.lesson: Lesson {n}
page.on-this-page: On this page
page.previous: Previous
page.next: Next
page.licence: Text and pictures are free to reuse under CC BY 4.0. Every picture and number comes from code that ran.
page.gallery: Gallery
page.gallery.intro: Every run in the book. Open one to see each of its frames, and to cite any of them.
page.gallery.frames: "{n} {n:frame|frames}"
page.gallery.all: All frames
page.gallery.key: key frame
page.answer: Answer
page.orders.title: Orders, out of 24, that visit the cells in order of distance
page.ring.title: The queue's array on {maze}. An arrow marks the front.
page.ring.slot: Slot {n}
page.paper.title: The whole book
page.paper.link: The whole book on one page, to print or save as a PDF
page.paper.advice: This page holds the whole book. For a PDF, print it and choose “Save as PDF”.
page.paper.print: Print
page.paper.contents: Contents
page.paper.exercise: List the cells in the order in which the search first visits them.
