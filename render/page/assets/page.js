// Keeps the reader's place across languages, and readies the page for print.
/* global Mazebook */
{
  const { all } = Mazebook;

  /** The player in view at its step, or else the last landmark that the reader has reached. */
  const place = () => {
    const landmarks = all(document, "main [id]").filter((element) => element.offsetParent);
    const reached = landmarks.findLast((element) => element.getBoundingClientRect().top < innerHeight / 3);
    if (!reached || scrollY === 0) return "";
    return reached.dataset.hash ?? `#${encodeURI(reached.id)}`;
  };

  for (const link of all(document, "a.translation")) {
    link.addEventListener("click", () => Object.assign(link, { hash: place() }));
  }

  addEventListener("beforeprint", () => {
    for (const image of document.images) image.loading = "eager";
  });
}
