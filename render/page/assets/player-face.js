// A player's controls and words. They are written from the player's state, and never read back for it.
/* global Mazebook, Engine, Place, Setup */
/* exported Face */

class Face {
  /** A wait shorter than this many milliseconds is not worth a word. */
  static patience = 250;
  /** A larger maze is too small to draw on or to project, unless it is shown alone. */
  static mostCellsBesideContainer = 100;

  /** @type {(wanted: number, shown: number, run: Run) => string} */
  static missing = (wanted, shown, run) =>
    Mazebook.say(wanted < 1 || wanted > run.steps ? "player.no-such-step" : "player.no-frame", { wanted, shown, steps: run.steps.toLocaleString("en") });

  /** @type {(name: string, area: EngineBox) => string} */
  static #style = (name, area) => Object.entries(area).map(([side, pixels]) => `--${name}-${side}:${pixels};`).join("");

  /** @type {(grid: EngineBox, panel: EngineBox, panels: number) => EngineBox} a grid with its row and column numbers, and the signs on its edge */
  static #around = (grid, panel, panels) => {
    const [left, top, right, bottom] = panels === 1 ? [104, 78, 40, 26] : [84, 60, 16, 14];
    const [x, y] = [Math.max(panel.x, grid.x - left), Math.max(panel.y, grid.y - top)];
    return { x, y, width: grid.x + grid.width + right - x, height: grid.y + grid.height + bottom - y };
  };

  #player;
  #slider;
  #every;
  #slow = 0;
  /** @type {Run | undefined} the run that the panels and the legend were made for */
  #dressedFor;
  /** @type {boolean | undefined} the reader's choice, if they have made one */
  #closeUp;

  /** @param {Player} player */
  constructor(player) {
    const { element } = player;
    this.#player = player;
    this.#slider = Mazebook.find(element, "[type=range]", HTMLInputElement);
    this.#every = /** @type {HTMLInputElement | null} */ (element.querySelector("[name=every]"));

    /** @type {Record<string, () => void>} */
    const actions = {
      first: () => player.want({ step: 1 }),
      back: () => player.move(-1),
      play: () => player.toggle(),
      forward: () => player.move(1),
      last: () => player.want({ step: Infinity }),
      link: () => this.#copyLink(),
      "close-up": () => this.#showCloseUp((this.#closeUp = !element.matches(".close-up"))),
    };
    for (const [name, action] of Object.entries(actions)) this.#part(`[name=${name}]`).addEventListener("click", action);
    this.#part(".cite").addEventListener("click", () => player.pause());
    this.#slider.addEventListener("input", () => player.want({ step: player.reel?.[this.#slider.valueAsNumber - 1] ?? this.#slider.valueAsNumber }));
    this.#every?.addEventListener("change", () => player.want({ step: player.reel?.findLast((step) => step <= player.wish.step) ?? player.wish.step }));
    this.#part("[name=speed]").addEventListener("change", () => player.playing && player.want({ step: player.beside(1) }, true));
    // The first picture came with the page, so no request of ours sees it fail.
    const first = Mazebook.find(player.stage, "img", HTMLImageElement);
    first.addEventListener("error", () => player.want({}), { once: true });
    if (first.currentSrc && first.complete && !first.naturalWidth) queueMicrotask(() => player.want({}));
    if (player.own.frames.some((frame) => !frame.stored)) this.#part(".controls").addEventListener("pointerenter", Engine.warm);
    document.addEventListener("mazebook:code", () => this.#revealLitLine());
    const resized = new ResizeObserver(() => this.#revealLitLine());
    for (const listings of Mazebook.all(element, ".listings")) resized.observe(listings);
  }

  /** @param {string} selector */
  #part(selector) {
    return Mazebook.find(this.#player.element, selector, HTMLElement);
  }

  get speed() {
    return Number(Mazebook.find(this.#player.element, "[name=speed]", HTMLSelectElement).value);
  }

  /** Whether the reader has asked for more than the run's excerpt. */
  get everyStep() {
    return this.#every?.checked ?? false;
  }

  set everyStep(checked) {
    if (this.#every) this.#every.checked = checked;
  }

  /** Shows what is wanted on the controls, while its frame is on the way. */
  expect() {
    const { wish, run, frame, element } = this.#player;
    this.#writeControls();
    if (wish.step === frame?.step && (wish.setup || this.#player.own.ref) === run.ref) return;
    this.#slow ||= setTimeout(() => element.setAttribute("aria-busy", "true"), Face.patience);
  }

  #writeControls() {
    const { wish, run, reel, playing } = this.#player;
    const step = Math.min(wish.step, run.steps);
    this.#slider.max = String(reel?.length ?? run.steps);
    this.#slider.valueAsNumber = reel ? reel.findLastIndex((other) => other <= step) + 1 : step;
    this.#part("[name=play]").textContent = Mazebook.say(playing ? "player.pause" : "player.play");
    // A screen reader can't keep up with Play.
    this.#part(".caption").setAttribute("aria-live", playing ? "off" : "polite");
  }

  /**
   * Writes everything about the frame but its picture.
   * @param {boolean} settled nothing later is wanted
   * @param {string} notice
   */
  write(settled = true, notice = "") {
    const { element, run, own, frame, hash } = this.#player;
    this.#writeControls();
    this.#part(".notice").replaceChildren(notice);
    if (settled) {
      clearTimeout(this.#slow);
      this.#slow = 0;
      element.removeAttribute("aria-busy");
    }
    if (!frame) return;
    if (run !== this.#dressedFor) this.#dress(run, frame.shape ?? run.shape);
    const parts = frame.caption.split(/(\(-?\d+, -?\d+\))/);
    this.#part(".caption").replaceChildren(...parts.map((part, i) => (i % 2 ? Mazebook.make("span", "cell", part) : part)));
    this.#part(".counter").textContent = frame.counter;
    this.#slider.setAttribute("aria-valuetext", frame.counter);
    Mazebook.all(this.#player.stage, ".count").forEach((count, i) => (count.textContent = frame.counts?.[i] ?? ""));
    this.#light(frame);
    const playground = `${document.documentElement.dataset.playground}#${new Setup(run.ref).with({ step: String(frame.step) })}`;
    Mazebook.show(element, { run, frame, link: run === own ? run.page + hash : playground });
  }

  /** @type {(reason: string, retry: () => void) => void} */
  fail(reason, retry) {
    this.write(true, `${reason} `);
    const again = Object.assign(Mazebook.make("button", "", Mazebook.say("player.retry")), { type: "button", onclick: retry });
    this.#part(".notice").append(again);
  }

  /** @param {Frame} frame */
  #light({ listing, anchor }) {
    const { all } = Mazebook;
    for (const line of all(this.#player.element, ".line.ran")) line.classList.remove("ran", "now");
    for (const pre of all(this.#player.element, ".listings pre")) {
      if (!pre.classList.toggle("running", pre.dataset.listing === listing)) continue;
      const lines = all(pre, `[data-anchors~="${anchor}"]`);
      for (const line of lines) line.classList.add("ran");
      lines.at(-1)?.classList.add("now");
    }
    this.#revealLitLine();
  }

  /** Scrolls a listing that is taller than its room, and never the page. */
  #revealLitLine() {
    const line = Mazebook.all(this.#player.element, ".line.now").find((candidate) => candidate.offsetParent);
    const pre = line?.closest("pre");
    if (!line || !pre) return;
    const above = line.getBoundingClientRect().top - pre.getBoundingClientRect().top;
    if (above < 0 || above + line.offsetHeight > pre.clientHeight) pre.scrollTop += above - (pre.clientHeight * 2) / 3;
  }

  /**
   * Gives the stage a panel for each search, as the template "panels" does, and rewrites the heading and legend.
   * @type {(run: Run, shape: Shape | undefined) => void}
   */
  #dress(run, shape) {
    const { make, all, find } = Mazebook;
    const { element, stage } = this.#player;
    if (!shape) return;
    this.#dressedFor = run;
    const holder = find(stage, ".panels", HTMLElement);
    const first = find(holder, ".panel", HTMLElement);
    while (holder.children.length > shape.panels.length) holder.lastElementChild?.remove();
    while (holder.children.length < shape.panels.length) find(holder.appendChild(/** @type {HTMLElement} */ (first.cloneNode(true))), "img", HTMLImageElement).alt = "";
    const { width, height, y } = shape.panels[0];
    const across = shape.panels.filter((panel) => panel.y === y).length;
    holder.style.cssText = `--figure-width:${shape.width};--width:${width};--height:${height};--across:${across};--down:${Math.ceil(shape.panels.length / across)}`;
    all(holder, ".panel").forEach((panel, i) => {
      const [area, grid] = [shape.panels[i], shape.grids?.[i]];
      panel.style.cssText = `--x:${area.x};--y:${area.y};${grid ? Face.#style("grid", grid) + Face.#style("near", Face.#around(grid, area, shape.panels.length)) : ""}`;
      find(panel, ".name", HTMLElement).textContent = run.names[i];
      Object.assign(find(panel, "img", HTMLImageElement), { width: shape.width, height: shape.height });
    });
    element.classList.toggle("several", shape.panels.length > 1);
    const { rows, cols } = new Setup(run.setup ?? "");
    this.#part("[name=close-up]").hidden = !shape.grids;
    this.#showCloseUp(Boolean(shape.grids) && (this.#closeUp ?? (!run.setup || rows * cols > Face.mostCellsBesideContainer)));
    element.setAttribute("aria-label", run.heading);
    this.#part(".counter").style.setProperty("--digits", String(run.steps.toLocaleString("en").length)); // so that the slider keeps its length
    this.#part(".heading strong").textContent = run.heading;
    this.#part(".legend").replaceChildren(...run.legend.map(({ look, text }) => make("li", "", make("span", `swatch ${look}`), text)));
    for (const swatch of all(element, ".swatch")) swatch.setAttribute("aria-hidden", "true");
  }

  /** @param {boolean} on whether the maze alone fills the stage, while it is being changed or presented */
  #showCloseUp(on) {
    this.#part("[name=close-up]").setAttribute("aria-pressed", String(this.#player.element.classList.toggle("close-up", on)));
  }

  async #copyLink() {
    const { own } = this.#player;
    this.#player.pause();
    const published = document.documentElement.dataset.baseUrl;
    const here = published ? published + own.page : location.href.split("#")[0];
    const address = here + Place.address(this.#player);
    const field = Object.assign(Mazebook.make("input", ""), { readOnly: true, value: address });
    field.setAttribute("aria-label", Mazebook.say("player.link"));
    const said = Mazebook.make("span", "");
    this.#part(".notice").replaceChildren(said, field);
    field.select();
    try {
      await navigator.clipboard.writeText(address);
      said.textContent = Mazebook.say("player.copied");
    } catch {
      said.textContent = Mazebook.say("player.copy-by-hand");
    }
  }
}
