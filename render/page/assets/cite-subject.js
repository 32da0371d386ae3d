// Works out what a Cite button is about, and gets that picture in any form.
/* global Mazebook, Engine, Reel */
/* exported CiteSubject */

/** @typedef {{view: string, type: string, theme: string, code: string}} CiteChoice */

class CiteSubject {
  /** @type {Record<string, string | undefined>} the site's own files of it, by view, as escaped paths from its top */
  #files = {};
  #run = "";
  #step = 0;
  #still = "";
  #name = "";
  #site;
  heading = "";
  alt = "";
  /** From the top of the site. */
  link = "";

  /**
   * @param {Element} button in a player, an exercise or a still
   * @param {DOMStringMap} site its language, and the theme and code language of its files; whether it is packed
   */
  constructor(button, site) {
    this.#site = site;
    const shown = Mazebook.shown(button);
    if (shown) {
      const { run, frame } = shown;
      [this.#run, this.#step, this.#name] = [run.ref, frame.step, `${run.name}-step-${frame.step}`];
      [this.heading, this.alt, this.link] = [`${run.heading} · ${frame.counter}`, frame.scene + frame.caption, shown.link];
      if (frame.stored) this.#files = { figure: Reel.path(run, run.figures, frame), slide: Reel.path(run, run.slides, frame) };
    } else {
      const still = /** @type {HTMLElement} */ (button.closest("[data-name]"));
      const { run = "", step = "0", still: kind = "", name = "", heading = "", page = "", figure, slide } = still.dataset;
      [this.#run, this.#step, this.#still, this.#name] = [run, Number(step), kind, name];
      [this.heading, this.alt, this.link] = [heading, Mazebook.find(still, "img", HTMLImageElement).alt, page];
      this.#files = { figure, slide };
    }
    if (site.packed) delete this.#files.slide;
  }

  /** Only a step has views. */
  get isStep() {
    return this.#step > 0;
  }

  /** The site's own file for a choice, if it has one. @param {CiteChoice} choice */
  stored({ view, type, theme, code }) {
    const asBuilt = type === "png" && theme === this.#site.theme && (view !== "slide" || code === this.#site.code);
    return (asBuilt && this.#files[view]) || "";
  }

  /**
   * Gets the picture, with a name that Markdown, HTML and LaTeX all take as it is. The name ends in a hash of the
   * content: a browser renames a second download of one name, and the citation would then show the first.
   * @param {CiteChoice} choice
   * @param {object} lane
   */
  async file(choice, lane) {
    const { view, type, theme, code } = choice;
    const blob = await this.#picture(choice, lane);
    const digest = new Uint8Array(await blob.arrayBuffer()).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0);
    const parts = [this.#name, this.isStep && view, this.#site.language, view === "slide" && code, theme === "dark" && theme, (digest >>> 7).toString(36)];
    return new File([blob], `${parts.filter(Boolean).join("-").replace(/[^\p{L}\p{N}]+/gu, "-")}.${type}`, { type: blob.type });
  }

  /**
   * @param {CiteChoice} choice
   * @param {object} lane
   */
  async #picture(choice, lane) {
    const stored = this.stored(choice);
    if (stored) return Engine.file(decodeURIComponent(stored), { lane });
    const options = { view: choice.view, format: choice.type, theme: choice.theme, code: choice.code, lane };
    if (this.isStep) return (await Engine.frame(this.#run, this.#step, options)).blob;
    if (this.#still) return (await Engine.still(this.#run, this.#still, options)).blob;
    return (await Engine.picture(decodeURIComponent(this.#files.figure ?? ""), options)).blob;
  }
}
