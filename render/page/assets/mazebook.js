// What the other scripts share. They are classic scripts, since browsers refuse modules from file://.
/* global Memory */
/* exported Mazebook */

/**
 * What a player or an exercise shows.
 * @typedef {object} Shown
 * @property {Run} run
 * @property {Frame} frame
 * @property {string} link to this step, from the top of the site
 */

const Mazebook = (() => {
  /**
   * Finds an element that the templates always provide.
   * @template {Element} T
   * @param {ParentNode} parent
   * @param {string} selector
   * @param {new () => T} type
   * @returns {T}
   */
  const find = (parent, selector, type) => {
    const element = parent.querySelector(selector);
    if (!(element instanceof type)) throw new Error(`no ${selector}`);
    return element;
  };

  /** @type {(phrase: string | undefined, values: Record<string, string | number>) => string} */
  const fill = (phrase, values) =>
    (phrase ?? "").replace(/\{(\w+)(?::(.*?)\|(.*?))?\}/g, (_, name, one, many) => (one === undefined ? String(values[name]) : values[name] === 1 ? one : many));

  const root = document.documentElement.dataset.root ?? "";
  /** @type {Record<string, string>} */
  const words = JSON.parse(find(document, "script.words", HTMLScriptElement).text);
  /** @type {WeakMap<Element, Shown>} */
  const showing = new WeakMap();

  return {
    root,
    find,
    fill,

    /** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
    all: (parent, selector) => [...parent.querySelectorAll(selector)].filter((e) => e instanceof HTMLElement),

    /**
     * Makes an element.
     * @template {keyof HTMLElementTagNameMap} Tag
     * @param {Tag} tag
     * @param {string} className
     * @param {...(Node | string)} children
     */
    make(tag, className, ...children) {
      const element = document.createElement(tag);
      if (className) element.className = className;
      element.append(...children);
      return element;
    },

    /**
     * Returns the phrase page.KEY.
     * @type {(key: string, values?: Record<string, string | number>) => string}
     */
    say: (key, values = {}) => fill(words[key], values),

    /** @type {(error: unknown) => string} */
    reason: (error) => (error instanceof Error ? error.message : String(error)),

    /** The id of the reader's code language. */
    code: () => document.documentElement.dataset.code ?? "",

    /**
     * Returns a function that asks for the task to be done again. Requests made while it runs are merged into
     * one, so a drag shows as many frames as can be drawn. A slow run is not waited for, but told that it is stale.
     * @param {(stale: () => boolean) => Promise<void>} task
     */
    keepingUp(task) {
      const patience = 150;
      let [turn, busy, asked, timer] = [0, false, false, 0];
      const start = async () => {
        const own = ++turn;
        clearTimeout(timer);
        [busy, asked, timer] = [true, false, 0];
        try {
          await task(() => own !== turn);
        } finally {
          if (own === turn) busy = false;
          if (own === turn && asked) start();
        }
      };
      return () => {
        asked = true;
        if (busy) timer ||= setTimeout(start, patience);
        else start();
      };
    },

    /** @type {(parent: ParentNode) => Run} */
    runOf: (parent) => JSON.parse(find(parent, "script.run", HTMLScriptElement).text),

    /** @type {(element: Element, shown: Shown) => void} */
    show: (element, shown) => void showing.set(element, shown),

    /**
     * What the player or exercise round an element shows.
     * @param {Element} element
     * @returns {Shown | undefined}
     */
    shown: (element) => showing.get(element.closest(".player, .exercise") ?? element),

    /**
     * Returns what save gave when this page was last left by a reload or a link, or in another language.
     * @template T
     * @param {string} name
     * @param {() => T} save gives plain data
     * @returns {T | undefined}
     */
    keep: (name, save) => Memory.keep(name, save),
  };
})();
