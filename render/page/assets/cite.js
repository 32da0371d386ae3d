// The Cite dialog. Its text names the picture by an address that anyone can open, or else by the name that it is saved under.
/* global Mazebook, Engine, Download, CiteSubject, citationText */
{
  const { find, all } = Mazebook;
  const dialog = find(document, "dialog.citation", HTMLDialogElement);
  const form = find(dialog, "form", HTMLFormElement);
  const preview = find(dialog, ".preview", HTMLElement);
  const download = find(dialog, ".download", HTMLAnchorElement);
  const copyImage = find(dialog, "[name=copy-image]", HTMLButtonElement);
  const copyText = find(dialog, "[name=copy-text]", HTMLButtonElement);
  const text = find(dialog, "textarea", HTMLTextAreaElement);
  const status = find(dialog, "[role=status]", HTMLElement);
  /** @type {(key: string, values?: Record<string, string>) => string} */
  const say = (key, values) => Mazebook.say(`cite.${key}`, values);
  const choice = (/** @type {string} */ name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

  const onThisMachine = location.protocol === "file:" || /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
  /** Where others can open the book, if anywhere. */
  const published = document.documentElement.dataset.baseUrl || (onThisMachine ? "" : new URL(Mazebook.root || ".", location.href).href);

  /** @type {CiteSubject} */
  let subject;
  /** @type {{choices: string, stored: string, file?: File, pending: boolean, saved: boolean} | undefined} */
  let picture;
  let textNeedsFile = false;

  /** Rules out the choices that don't fit the others, and returns those that are left. */
  const chosen = () => {
    const latex = choice("format").value === "latex";
    if (latex) choice("type").value = "png";
    find(form, "[value=svg]", HTMLInputElement).disabled = latex;
    const { value: view } = choice("view");
    find(form, "[name=views]", HTMLElement).hidden = !subject.isStep;
    Object.assign(find(form, "[name=codes]", HTMLFieldSetElement), { hidden: !subject.isStep || !Engine.present, disabled: view !== "slide" });
    return { view: subject.isStep ? view : "figure", type: choice("type").value, theme: choice("theme").value, code: choice("code").value };
  };

  const show = () => {
    if (!picture) return;
    const { stored, file, pending, saved } = picture;
    // With no engine, a page on disk can only open its file, and the browser then saves that under its own name.
    const canOnlyOpen = !file && !pending && stored !== "";
    const name = canOnlyOpen ? stored.slice(stored.lastIndexOf("/") + 1) : (file?.name ?? "…");
    const format = choice("format").value;
    const page = published && subject.link && published + subject.link;
    textNeedsFile = format === "latex" || !published || !stored;

    const notes = textNeedsFile ? [say("needs-file", { name })] : [];
    if (format === "latex") notes.push(say("needs-packages", { packages: `\\usepackage{${page ? "graphicx,hyperref" : "graphicx"}}` }));
    if (format === "latex" && /\p{Script=Han}/u.test(subject.heading + name)) notes.push(say("needs-xelatex", { packages: "\\usepackage{ctex}" }));
    const { credit = "", licence = "" } = dialog.dataset;
    const image = textNeedsFile ? name : published + stored;
    copyText.disabled = textNeedsFile && !file && !canOnlyOpen;
    text.value = copyText.disabled ? "" : citationText[format]({ image, page, heading: subject.heading, alt: subject.alt, credit, licence, notes });

    find(dialog, ".needs", HTMLElement).textContent = textNeedsFile ? say(canOnlyOpen ? "open-and-save" : "needs-file", { name }) : say("needs-nothing");
    find(dialog, ".unlinked", HTMLElement).hidden = published !== "";
    download.textContent = say(canOnlyOpen ? "open" : "download");
    download.setAttribute("aria-disabled", String(!file && !canOnlyOpen));
    if (canOnlyOpen) download.href = Mazebook.root + stored;
    if (file) download.download = name;
    else download.removeAttribute("download");
    copyImage.hidden = canOnlyOpen || !window.ClipboardItem || choice("type").value !== "png";
    copyImage.disabled = !file;
    copyText.textContent = say(textNeedsFile && !saved && !canOnlyOpen ? "save-and-copy" : "copy");
    preview.setAttribute("aria-busy", String(pending));
  };

  const update = async () => {
    const wanted = chosen();
    status.textContent = "";
    if (picture?.choices === JSON.stringify(wanted)) return show();
    /** @type {NonNullable<typeof picture>} */
    const own = (picture = { choices: JSON.stringify(wanted), stored: subject.stored(wanted), pending: true, saved: false });
    const display = (/** @type {string} */ src) => preview.replaceChildren(Object.assign(new Image(), { src, alt: subject.alt }));
    if (own.stored) display(Mazebook.root + own.stored);
    show();
    const result = await subject.file(wanted, dialog).catch(Mazebook.reason);
    if (own !== picture) return;
    own.pending = false;
    if (result instanceof File) {
      URL.revokeObjectURL(download.href);
      own.file = result;
      download.href = URL.createObjectURL(result);
      if (!own.stored) display(download.href);
    } else if (!own.stored) {
      preview.replaceChildren();
      status.textContent = result;
    }
    show();
  };

  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button.cite");
    if (!button) return;
    subject = new CiteSubject(button, dialog.dataset);
    picture = undefined;
    if (Engine.present) choice("code").value = Mazebook.code();
    find(dialog, ".subject", HTMLElement).textContent = subject.heading;
    preview.replaceChildren();
    update();
    dialog.showModal();
  });
  form.addEventListener("change", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const button of all(dialog, "[name=close]")) button.addEventListener("click", () => dialog.close());

  // A drag that only begins or only ends on the backdrop is no click on it.
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => (onBackdrop = event.target === dialog));
  dialog.addEventListener("pointerup", (event) => (onBackdrop &&= event.target === dialog));
  dialog.addEventListener("click", () => {
    if (onBackdrop) dialog.close();
    onBackdrop = false;
  });

  download.addEventListener("click", (event) => {
    if (download.getAttribute("aria-disabled") === "true") return event.preventDefault();
    if (picture) picture.saved = true;
    show();
  });
  copyImage.addEventListener("click", async () => {
    const copied = navigator.clipboard.write([new ClipboardItem({ "image/png": picture?.file ?? "" })]);
    status.textContent = await copied.then(() => say("copied"), () => say("not-copied"));
  });
  copyText.addEventListener("click", async () => {
    text.select();
    try {
      await navigator.clipboard.writeText(text.value);
      status.textContent = say("copied");
    } catch {
      status.textContent = say("select");
    }
    if (!textNeedsFile || !picture?.file || picture.saved) return;
    Download.save(picture.file, picture.file.name);
    picture.saved = true;
    show();
  });
}
