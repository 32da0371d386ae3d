// The Cite dialog, for the picture or the player's frame in view.
/* global Mazebook */

/**
 * @typedef {object} Citation
 * @property {string} image
 * @property {string} file the image, as LaTeX can reach it
 * @property {string} page
 * @property {string} heading
 * @property {string} alt
 * @property {string} credit
 */
{
  const { find, all } = Mazebook;
  const dialog = find(document, "dialog.citation", HTMLDialogElement);
  const form = find(dialog, "form", HTMLFormElement);
  const download = find(dialog, ".download", HTMLAnchorElement);
  const copyImage = find(dialog, "[name=copy-image]", HTMLButtonElement);
  const text = find(dialog, "textarea", HTMLTextAreaElement);
  const status = find(dialog, "[role=status]", HTMLElement);
  const baseURL = document.documentElement.dataset.baseUrl ?? "";
  const onDisk = location.protocol === "file:";

  /** @type {Record<string, string>} */
  const texNames = { "\\": "\\textbackslash{}", "~": "\\textasciitilde{}", "^": "\\textasciicircum{}", "<": "\\textless{}", ">": "\\textgreater{}", "|": "\\textbar{}" };
  /** @type {Record<string, (raw: string) => string>} */
  const escape = {
    markdown: (raw) => raw.replace(/[\\`*_[\]<>&$~|]/g, "\\$&"),
    html: (raw) => raw.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`),
    latex: (raw) => raw.replace(/[\\~^<>|&%$#_{}]/g, (c) => texNames[c] ?? `\\${c}`),
    url: (raw) => raw.replaceAll("(", "%28").replaceAll(")", "%29"),
  };

  /** @type {Record<string, (c: Citation) => string>} */
  const formats = {
    markdown: (c) =>
      `![${escape.markdown(c.alt)}](${escape.url(c.image)})\n\n[${escape.markdown(c.heading)}](${escape.url(c.page)}). ${escape.markdown(c.credit)}\n`,
    html: (c) =>
      `<figure>\n  <img src="${escape.html(c.image)}" alt="${escape.html(c.alt)}" style="max-width: 100%">\n` +
      `  <figcaption><a href="${escape.html(c.page)}">${escape.html(c.heading)}</a>. ${escape.html(c.credit)}</figcaption>\n</figure>\n`,
    latex: (c) =>
      `\\begin{figure}\n  \\centering\n  \\includegraphics[width=\\linewidth, alt={${escape.latex(c.alt)}}]{${c.file}}\n` +
      `  \\caption{\\href{${c.page.replace(/[%#&]/g, "\\$&")}}{${escape.latex(c.heading)}}. ${escape.latex(c.credit)}}\n\\end{figure}\n`,
  };

  let cited = document.body;

  const update = () => {
    const { figure = "", slide = "", name = "", heading = "", page = "" } = cited.dataset;
    const choices = new FormData(form);
    const view = slide ? String(choices.get("view")) : "figure";
    const path = view === "slide" ? slide : figure;
    const saved = `${slide ? `${name}-${view}` : name}.png`.replace(/[%#$&{}^~\\ ]/g, "_");
    const onPath = decodeURIComponent(path);
    find(dialog, "[name=views]", HTMLElement).hidden = !slide;
    find(dialog, ".subject", HTMLElement).textContent = heading;
    download.href = Mazebook.root + path;
    if (!onDisk) download.download = saved;
    status.textContent = "";
    text.value = formats[String(choices.get("format"))]({
      image: baseURL + path,
      // LaTeX can't fetch a URL, or read every file name: then it gets the downloaded file.
      file: baseURL || /[%#{}\\]/.test(onPath) ? saved : onPath,
      page: baseURL + page,
      heading,
      alt: find(cited, "img", HTMLImageElement).alt,
      credit: dialog.dataset.credit ?? "",
    });
  };

  for (const button of all(document, "button.cite")) {
    button.addEventListener("click", () => {
      cited = /** @type {HTMLElement} */ (button.closest("[data-figure]"));
      update();
      dialog.showModal();
    });
  }
  form.addEventListener("change", update);
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

  // From disk, a script may neither save nor read the image, so the one control left opens it.
  if (onDisk) download.textContent = download.dataset.open ?? "";
  copyImage.hidden = onDisk;
  copyImage.addEventListener("click", async () => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": fetch(download.href).then((response) => response.blob()) })]);
      status.textContent = dialog.dataset.copied ?? "";
    } catch {
      window.open(download.href);
    }
  });
  find(dialog, "[name=copy-text]", HTMLElement).addEventListener("click", async () => {
    text.select();
    try {
      await navigator.clipboard.writeText(text.value);
      status.textContent = dialog.dataset.copied ?? "";
    } catch {
      status.textContent = dialog.dataset.selected ?? "";
    }
  });
}
