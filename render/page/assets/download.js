// Makes download links save their file. From disk a browser would show it in place of the lesson, and a pack has no GIFs.
/* global Mazebook, Engine, Parcels */
/* exported Download */

const Download = {
  /** @type {(blob: Blob, name: string) => void} */
  save(blob, name) {
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

{
  /**
   * Starts to get a file, unless the browser can be left to save it.
   * @param {string} path from the top of the site
   * @returns {Promise<Blob> | undefined}
   */
  const contentOf = (path) => {
    const isFilm = path.startsWith("decks/") && path.endsWith(".gif");
    if (isFilm && Engine.present) return Engine.file(path);
    if (location.protocol !== "file:") return undefined;
    if (isFilm) return Parcels.open(path).then((data) => new Blob([data]));
    if (path.startsWith("programs/")) return Parcels.open("programs").then((data) => new Blob([JSON.parse(new TextDecoder().decode(data))[path]]));
    return undefined;
  };

  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest("a[download]");
    const top = new URL(Mazebook.root || ".", location.href).href;
    if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(top)) return;
    if (link.hasAttribute("aria-busy")) return event.preventDefault();
    const path = decodeURIComponent(link.href.slice(top.length));
    const content = contentOf(path);
    if (!content) return;
    event.preventDefault();
    link.setAttribute("aria-busy", "true");
    try {
      Download.save(await content, link.download || path.slice(path.lastIndexOf("/") + 1));
    } catch (error) {
      alert(/** @type {Error} */ (error).message);
    }
    link.removeAttribute("aria-busy");
  });
}
