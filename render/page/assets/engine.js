// The page's way to the engine: Mazebook's own Go, which loads at the first call. See render/live for the answers.
// A run is a setup, as in the playground's address, or the ID of one of the book's runs, such as "ring/bfs".
/* global Mazebook, EngineWorker */
/* exported Engine */

/**
 * @typedef {object} EngineOptions each but the lane defaults to the page's
 * @property {string} [lang]
 * @property {string} [code]
 * @property {string} [theme]
 * @property {unknown} [lane] a later call in the same lane supersedes this one, and interrupts its search
 */
/** @typedef {EngineOptions & {view?: string, format?: string}} PictureOptions figure, slide or large; png or svg */
/** @typedef {{x: number, y: number, width: number, height: number}} EngineBox in pixels */
/** @typedef {{blob: Blob, width: number, height: number, grids: EngineBox[], heading: string, caption: string, alt: string}} EnginePicture */
/** @typedef {EnginePicture & {step: number, counter: string, panels: EngineBox[], listing?: string, anchor?: string, counts?: string[]}} EngineFrame */
/**
 * @typedef {object} EngineRun
 * @property {string} id
 * @property {number} steps
 * @property {number[]} keys
 * @property {string} heading
 * @property {{look: string, text: string}[]} legend
 * @property {string} outcome
 * @property {string} change the outcome, set against that of the run before
 * @property {{title: string, outcome: string}[]} results one for each search
 */
/** @typedef {{caption: string, note: string, head: string[], rows: {text: string, aside?: string}[][]}} EngineTable */
/** @typedef {{setup: string, account: string}} EngineMaze */

const Engine = (() => {
  const meta = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=mazebook-engine]"));
  const explain = (cause = "") => new Error((meta.dataset.failure ?? "").replace("{cause}", () => cause));
  /** @type {EngineWorker | undefined} */
  let worker;
  const start = () => (worker ??= new EngineWorker(meta.content, meta.dataset.recipes ?? "", explain));

  /**
   * @template T
   * @param {string} op
   * @param {EngineOptions & Record<string, unknown>} fields
   * @param {string | Uint8Array | ArrayBuffer} [attachment]
   * @returns {Promise<T>}
   */
  const ask = async (op, { lane, lang = meta.dataset.language, code = document.documentElement.dataset.code, ...fields }, attachment) => {
    if (!meta.content) throw explain();
    const request = { op, lang, code, ...fields };
    const bytes = typeof attachment === "string" ? new TextEncoder().encode(attachment) : attachment && new Uint8Array(attachment);
    /** @type {EngineMessage} */
    const message = await new Promise((resolve, reject) => start().send({ request, bytes, lane, resolve, reject }));
    const reply = JSON.parse(message.reply || "{}");
    return message.type ? { ...reply, blob: new Blob([message.bytes ?? ""], { type: message.type }) } : reply;
  };

  return {
    /** False in a book from a program that was built without make. */
    present: meta.content !== "",
    warm: () => void (meta.content && start().start()),
    superseded: (/** @type {unknown} */ error) => error instanceof DOMException && error.name === "AbortError",

    /** @type {(run: string, options?: EngineOptions & {before?: string}) => Promise<EngineRun>} */
    run: (run, options) => ask("run", { run, ...options }),
    /** Step 0 is the last. @type {(run: string, step: number, options?: PictureOptions) => Promise<EngineFrame>} */
    frame: (run, step, options) => ask("frame", { run, step, ...options }),
    /** @type {(run: string, kind: string, options?: PictureOptions) => Promise<EnginePicture>} */
    still: (run, kind, options) => ask("still", { run, kind, ...options }),
    /** One of the book's stills, by its path. @type {(path: string, options?: PictureOptions) => Promise<EnginePicture>} */
    picture: (path, options) => ask("still", { name: path, ...options }),
    /** @type {(run: string, options?: EngineOptions) => Promise<EngineTable>} */
    table: (run, options) => ask("table", { run, ...options }),
    /** @type {(run: string, options?: EngineOptions) => Promise<Quiz>} */
    quiz: (run, options) => ask("quiz", { run, ...options }),
    /** @type {(options: EngineOptions & {rows: number, cols: number, kind: string, seed: number, costs?: boolean}) => Promise<EngineMaze>} */
    generate: ({ kind, ...options }) => ask("generate", { shape: kind, ...options }),
    /** @type {(run: string, options?: EngineOptions) => Promise<{name: string, text: string, flags: string}>} */
    text: (run, options) => ask("text", { run, ...options }),
    /** @type {(run: string, path: string, options?: PictureOptions & {task?: string}) => Promise<EnginePicture & {right: boolean, message: string}>} */
    judge: (run, path, options) => ask("judge", { run, ...options }, path),

    /**
     * Reads a maze file. If flags might cure a refusal, they are the error's `proposal`.
     * @param {string | Uint8Array | ArrayBuffer} file
     * @param {EngineOptions & {name?: string, flags?: string}} [options]
     * @returns {Promise<EngineMaze>}
     */
    async read(file, options) {
      /** @type {EngineMaze & {refusal?: string, proposal?: string}} */
      const reading = await ask("read", { ...options }, file);
      if (reading.refusal) throw Object.assign(new Error(reading.refusal), { proposal: reading.proposal });
      return reading;
    },

    /**
     * Gets a frame, picture or GIF of the book, and draws it if it can't be fetched.
     * @param {string} path from the top of the site, not escaped
     * @param {EngineOptions} [options]
     * @returns {Promise<Blob>}
     */
    async file(path, options) {
      const address = Mazebook.root + path.split("/").map(encodeURIComponent).join("/");
      const response = location.protocol === "file:" ? undefined : await fetch(address).catch(() => undefined);
      if (response?.ok) return response.blob();
      /** @type {EnginePicture} */
      const drawn = await ask("file", { name: path, ...options });
      return drawn.blob;
    },
  };
})();
