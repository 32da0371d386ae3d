// A tap enlarges any picture, and one that failed to load is asked for again.
/* global Mazebook */
{
  const { find } = Mazebook;
  const dialog = find(document, "dialog.zoom", HTMLDialogElement);
  const frame = find(dialog, "div", HTMLElement);

  /** @param {HTMLImageElement} image */
  const retry = (image) => image.complete && !image.naturalWidth && image.src && image.setAttribute("src", image.getAttribute("src") ?? "");
  addEventListener("online", () => [...document.images].forEach(retry));

  document.addEventListener("click", (event) => {
    const { target } = event;
    if (!(target instanceof Element) || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const link = target.closest("a");
    const image = link ? link.querySelector(".still img") : target;
    if (!(image instanceof HTMLImageElement) || !image.closest("main") || image.closest(".editing, .presenting, .exercise")) return;
    event.preventDefault();
    retry(image);
    const tapped = target instanceof HTMLImageElement ? target.getBoundingClientRect() : undefined;
    const large = Object.assign(Mazebook.make("img", image.className), { src: image.src, alt: image.alt });
    large.style.cssText = `--shown:${image.width};aspect-ratio:${image.width}/${image.height};--ratio:${image.width / image.height}`;
    frame.replaceChildren(large);
    dialog.showModal();
    // What was under the finger comes to the middle.
    const [x, y] = tapped ? [(event.clientX - tapped.left) / tapped.width, (event.clientY - tapped.top) / tapped.height] : [0, 0];
    frame.scrollTo(x * frame.scrollWidth - frame.clientWidth / 2, y * frame.scrollHeight - frame.clientHeight / 2);
  });
  // The second click of a double click lands here.
  dialog.addEventListener("click", (event) => event.detail < 2 && dialog.close());
}
