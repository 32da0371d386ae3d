// What the playground shows under its player. Each part is made only while it is unfolded, once the maze has come to rest.
/* global Mazebook, Engine, Reel, Setup, Exercise */
/* exported offerExtras */

/**
 * @param {HTMLElement} extras
 * @param {Player} player
 * @returns {() => void} to be called when the pasted path has changed
 */
function offerExtras(extras, player) {
  const { find, all, make } = Mazebook;
  const rest = 200;
  // In the player's lane, so that the next edit interrupts them.
  const options = { lane: player.stage };
  const path = find(extras, "[name=path]", HTMLTextAreaElement);
  const projectExercise = Reel.projector(find(extras, ".exercise .stage", HTMLElement));

  /** @param {Run} run */
  const firstSearch = (run) => {
    const setup = new Setup(run.ref);
    return String(setup.with({ algo: setup.get("algo").split(",")[0] }));
  };

  /** @type {(holder: HTMLElement, picture: EnginePicture) => HTMLImageElement} */
  const imageFor = (holder, { blob, width, height, alt }) => {
    URL.revokeObjectURL(holder.querySelector("img")?.src ?? "");
    const bookSize = 0.4; // pictures are drawn for a projector
    return Object.assign(make("img", "drawn"), { src: URL.createObjectURL(blob), width: width * bookSize, height: height * bookSize, alt });
  };

  /** @type {Record<string, (made: HTMLElement, run: Run) => Promise<void>>} */
  const makers = {
    async table(made, run) {
      const { caption, note, head, rows } = await Engine.table(run.ref, options);
      /** @type {(entry: {text: string, aside?: string}, i: number) => HTMLElement} */
      const cell = ({ text, aside }, i) => Object.assign(make(i ? "td" : "th", "", `${text} `, aside ? make("small", "", aside) : ""), i ? {} : { scope: "row" });
      const heads = make("tr", "", ...head.map((text) => Object.assign(make("th", "", text), { scope: "col" })));
      const table = make("table", "", make("caption", "", caption), make("thead", "", heads), make("tbody", "", ...rows.map((row) => make("tr", "", ...row.map(cell)))));
      made.replaceChildren(Object.assign(make("div", "table numbers", table), { tabIndex: 0 }), make("p", "note", note ?? ""));
    },

    async path(made, run) {
      if (!path.value.trim()) return made.replaceChildren();
      const verdict = await Engine.judge(run.ref, path.value, options);
      made.replaceChildren(make("p", verdict.right ? "verdict right" : "verdict", verdict.message), imageFor(made, verdict));
    },

    async tree(made, run) {
      const setup = firstSearch(run);
      const tree = await Engine.still(setup, "tree", options);
      const holder = find(made, ".picture", HTMLElement);
      holder.replaceChildren(imageFor(holder, tree));
      find(made, "strong", HTMLElement).textContent = tree.heading;
      find(made, "span", HTMLElement).textContent = tree.caption;
      Object.assign(made.dataset, { run: setup, name: `${run.name}-tree`, heading: tree.heading, page: `${run.page}#${setup}` });
    },

    async exercise(made, run) {
      const own = await Reel.search(firstSearch(run), player.own, player.stage);
      /** @type {Quiz} */
      const quiz = await Engine.quiz(own.ref, options);
      Exercise.start(made, quiz, async (step) => {
        const frame = await projectExercise(own, step);
        if (frame) Mazebook.show(made, { run: own, frame, link: `${own.page}#${own.ref}&step=${step}` });
      });
    },
  };

  /** @type {(part: HTMLElement) => string} what a part is made from */
  const sourceOf = ({ dataset }) => player.wish.setup + (dataset.extra === "path" ? path.value : "");
  /** @type {WeakMap<HTMLElement, string>} */
  const madeFrom = new WeakMap();
  const outdated = () => all(extras, "details").filter((part) => part.classList.toggle("outdated", madeFrom.get(part) !== sourceOf(part)));

  let timer = 0;
  const renew = async () => {
    const part = outdated().find((candidate) => candidate.matches("[open]"));
    if (!part || player.wish.setup !== player.run.ref) return;
    const [source, made, problem] = [sourceOf(part), find(part, ".made", HTMLElement), find(part, ".problem", HTMLElement)];
    try {
      await makers[part.dataset.extra ?? ""](made, player.run);
      [made.hidden, problem.textContent] = [false, ""];
    } catch (error) {
      if (Engine.superseded(error)) return; // whatever did that will call again
      [made.hidden, problem.textContent] = [true, Mazebook.reason(error)];
    }
    madeFrom.set(part, source);
    renew();
  };
  const renewSoon = () => {
    clearTimeout(timer);
    if (outdated().length) timer = setTimeout(renew, rest);
  };

  extras.addEventListener("toggle", renewSoon, true);
  for (const change of ["mazebook:wish", "mazebook:frame"]) player.element.addEventListener(change, renewSoon);
  return renewSoon;
}
