// What the other scripts share. They are classic scripts, since browsers refuse modules from file://.
/* exported Mazebook */

/**
 * @typedef {object} Frame
 * @property {number} step
 * @property {string} counter
 * @property {string} caption
 * @property {string} scene with the caption, the alt text
 * @property {string} [listing]
 * @property {number[]} [rows]
 * @property {string[]} [counts]
 */

/**
 * @typedef {object} Run
 * @property {string} folder from the top of the site
 * @property {string} figures the figure view's folder
 * @property {string} slides the slide view's folder
 * @property {string} name
 * @property {string} heading
 * @property {string} page
 * @property {Frame[]} frames
 */

const Mazebook = {
  root: document.documentElement.dataset.root ?? "",

  /**
   * Finds an element that the templates always provide.
   * @template {Element} T
   * @param {ParentNode} parent
   * @param {string} selector
   * @param {new () => T} type
   * @returns {T}
   */
  find(parent, selector, type) {
    const element = parent.querySelector(selector);
    if (!(element instanceof type)) throw new Error(`no ${selector}`);
    return element;
  },

  /** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
  all: (parent, selector) => [...parent.querySelectorAll(selector)].filter((e) => e instanceof HTMLElement),

  /** @type {(parent: ParentNode) => Run} */
  runOf: (parent) => JSON.parse(Mazebook.find(parent, "script.run", HTMLScriptElement).text),

  /** @type {(run: Run, view: string, frame: Frame) => string} */
  path: (run, view, frame) => `${run.folder}/${view}/${String(frame.step).padStart(4, "0")}.png`,

  /**
   * Tells cite.js which frame an element shows, and where to link for it.
   * @param {HTMLElement} element
   * @param {Run} run
   * @param {Frame} frame
   * @param {string} page
   */
  offer(element, run, frame, page) {
    Object.assign(element.dataset, {
      figure: Mazebook.path(run, run.figures, frame),
      slide: Mazebook.path(run, run.slides, frame),
      name: `${run.name}-step-${frame.step}`,
      heading: `${run.heading} · ${frame.counter}`,
      page,
    });
  },

  /**
   * Returns a function that shows the run's frame at an index. The old picture stays until the new
   * one is decoded, so nothing flickers; it resolves to false if a later call has overtaken it.
   * @param {HTMLElement} stage
   * @param {Run} run
   * @returns {(index: number) => Promise<boolean>}
   */
  projector(stage, run) {
    let shown = Mazebook.find(stage, "img", HTMLImageElement);
    let latest = 0;
    /** @type {Map<number, HTMLImageElement>} */
    const ready = new Map([[0, shown]]);

    /** @param {number} index */
    function load(index) {
      const frame = run.frames[index];
      const picture = ready.get(index) ?? /** @type {HTMLImageElement} */ (shown.cloneNode(true));
      if (!ready.has(index)) {
        picture.loading = "eager";
        picture.src = Mazebook.root + Mazebook.path(run, run.figures, frame);
        picture.alt = frame.scene + frame.caption;
        ready.set(index, picture);
      }
      return picture;
    }

    return async (index) => {
      const request = ++latest;
      const picture = load(index);
      if (picture !== shown) {
        // A missing file still takes its turn, and shows its alt text.
        await picture.decode().catch(() => {});
        if (request !== latest) return false;
        shown.replaceWith(picture);
        shown = picture;
      }
      for (const kept of ready.keys()) if (Math.abs(kept - index) > 2) ready.delete(kept);
      if (index > 0 && index + 1 < run.frames.length) load(index + 1);
      return true;
    };
  },
};
