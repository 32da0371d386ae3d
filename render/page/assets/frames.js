// Gets a run's frames, from the site's files or else from the engine, and puts them on a stage.
/* global Mazebook, Engine */
/* exported Reel */

/** @typedef {{width: number, height: number, panels: EngineBox[], grids: EngineBox[] | null}} Shape of a figure: a panel for each search, and a grid if it has a maze */

/**
 * @typedef {object} Frame
 * @property {number} step
 * @property {string} counter
 * @property {string} caption
 * @property {string} scene with the caption, the alt text
 * @property {string} [listing]
 * @property {string} [anchor] names the listing's lines that ran
 * @property {string[]} [counts]
 * @property {boolean} [stored] the site has its figure as a file
 * @property {Shape} [shape] if the engine drew it
 */

/**
 * @typedef {object} Run
 * @property {string} ref how the engine knows it: its ID in the site, or a setup
 * @property {string} [setup] if its maze can be changed
 * @property {number} steps
 * @property {number[]} keys
 * @property {boolean} [excerpt] its frames are a chosen few, which tell it better than all would
 * @property {string} folder from the top of the site; empty if the site has no such run
 * @property {string} figures the figure view's folder
 * @property {string} slides the slide view's folder
 * @property {string} name
 * @property {string} heading
 * @property {string} page
 * @property {string[]} names of its searches
 * @property {{look: string, text: string}[]} legend
 * @property {Shape} [shape]
 * @property {string} [outcome] of a run that the engine made
 * @property {Frame[]} frames
 */

const Reel = (() => {
  /** @typedef {{frame: Frame, picture: HTMLImageElement}} Loaded */

  /** @type {(run: Run, view: string, frame: Frame) => string} */
  const path = (run, view, frame) => `${run.folder}/${view}/${String(frame.step).padStart(4, "0")}.png`;

  /**
   * It does not wait for decode(), which would cost a screen refresh: the stage decodes as it paints.
   * @type {(src: string) => Promise<HTMLImageElement>}
   */
  const fetched = (src) =>
    new Promise((resolve, onerror) => {
      const picture = new Image();
      Object.assign(picture, { onload: () => resolve(picture), onerror, src });
    });

  /** @type {(run: Run, step: number, lane: object) => Promise<Loaded>} */
  const draw = async (run, step, lane) => {
    const { blob, counter, caption, alt, listing, anchor, counts, width, height, panels, grids } = await Engine.frame(run.ref, step, { lane });
    const scene = alt.slice(0, alt.length - caption.length);
    const picture = await fetched(URL.createObjectURL(blob));
    return { picture, frame: { step, counter, caption, scene, listing, anchor, counts, shape: { width, height, panels, grids } } };
  };

  /** @type {(run: Run, step: number) => Frame | undefined} */
  const stored = (run, step) => run.frames.find((frame) => frame.step === step && frame.stored);

  /** @type {(run: Run, step: number, lane: object) => Promise<Loaded>} */
  const load = async (run, step, lane) => {
    const frame = stored(run, step);
    if (!frame) return draw(run, step, lane);
    try {
      return { frame, picture: await fetched(Mazebook.root + path(run, run.figures, frame)) };
    } catch {
      if (Engine.present) return draw(run, step, lane);
      throw new Error(Mazebook.say("player.not-loaded", { file: decodeURIComponent(path(run, run.figures, frame)) }));
    }
  };

  return {
    path,

    /**
     * Searches a maze that the site does not have.
     * @param {string} setup
     * @param {Run} own the run that it takes the place of
     * @param {object} lane
     * @returns {Promise<Run>}
     */
    async search(setup, own, lane) {
      const run = await Engine.run(setup, { before: own.ref || undefined, lane });
      return {
        ...{ ref: setup, setup, steps: run.steps, keys: run.keys, heading: run.heading, legend: run.legend, outcome: run.change || run.outcome },
        ...{ names: run.results.map((result) => result.title), name: `mazebook-${run.id.replaceAll("/", "-")}` },
        ...{ folder: "", figures: own.figures, slides: own.slides, page: own.page, frames: [] },
      };
    },

    /**
     * Returns a function that shows a step in each picture of the stage. The old picture stays until the new one
     * has come, so nothing flickers. It gives null if a later call has overtaken it. A failure is not remembered.
     * @param {HTMLElement} stage
     * @returns {(run: Run, step: number, next?: number) => Promise<Frame | null>} next is the step to get ready
     */
    projector(stage) {
      const [mostKept, lull] = [4, 20];
      /** @type {Map<string, Promise<Loaded>>} */
      const kept = new Map();
      let latest = 0;

      /** @type {(run: Run, step: number) => Promise<Loaded>} */
      const get = (run, step) => {
        const key = `${step} ${run.ref}`;
        const loading = kept.get(key) ?? load(run, step, stage);
        loading.catch(() => kept.get(key) === loading && kept.delete(key));
        kept.delete(key);
        kept.set(key, loading);
        return loading;
      };

      const forget = () => {
        for (const [key, loading] of [...kept].slice(0, -mostKept)) {
          kept.delete(key);
          loading.then(({ picture }) => URL.revokeObjectURL(picture.src)).catch(() => {});
        }
      };

      return async (run, step, next) => {
        const request = ++latest;
        const loaded = await get(run, step).catch((error) => {
          if (request === latest) throw error;
        });
        if (!loaded || request !== latest) return null;
        const { frame, picture } = loaded;
        stage.querySelectorAll("img").forEach((image, i) => {
          Object.assign(image, { loading: "eager", decoding: "sync", src: picture.src, alt: i ? "" : frame.scene + frame.caption });
        });
        forget();
        // Looking ahead must not be what fetches the engine, nor hold up a reader who is dragging the slider.
        if (next && (frame.shape || stored(run, next))) {
          setTimeout(() => request === latest && get(run, next).then((ahead) => ahead.picture.decode()).catch(() => {}), lull);
        }
        return frame;
      };
    },
  };
})();
