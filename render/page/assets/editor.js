// Draws on a player's maze with the mouse, a finger or the keys. It makes setups, and knows nothing of searches.
/* global Mazebook, Setup */
/* exported Editor */

/**
 * @typedef {object} Drawing what an editor works on
 * @property {() => Setup} setup as it is now
 * @property {() => string} brush a wall, or a cost
 * @property {(setup: Setup, continued: boolean) => void} draw continued is true for all but a stroke's first change
 */

/** @typedef {{cell: Cell, across?: Cell}} Spot a cell, or its edge towards a neighbour */

class Editor {
  /** @type {Record<string, Cell>} */
  static arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  /** How near to an edge a drag must pass to draw a thin wall there, in cells. */
  static reach = 0.25;

  #player;
  #drawing;
  /** @type {Spot} */
  #cursor = { cell: [0, 0] };
  /** @type {{pointer: number, from: number[], drawn: boolean, apply: (setup: Setup, spot: Spot) => Setup} | undefined} */
  #stroke;

  /**
   * @param {Player} player
   * @param {Drawing} drawing
   */
  constructor(player, drawing) {
    this.#player = player;
    this.#drawing = drawing;
    /** @type {<E extends Event>(handle: (event: E, pad: HTMLElement) => void) => (event: E) => void} */
    const onPad = (handle) => (event) => event.target instanceof HTMLElement && event.target.matches(".pad") && handle(event, event.target);
    const { stage, element } = player;
    stage.addEventListener("pointerdown", onPad((event, pad) => this.#press(event, pad)));
    // After drawing by hand the arrow keys still step. They choose cells only for a reader who came by the keys.
    stage.addEventListener("mousedown", onPad((event) => (event.preventDefault(), element.focus({ preventScroll: true }))));
    stage.addEventListener("pointermove", onPad((event, pad) => this.#drag(event, pad)));
    stage.addEventListener("lostpointercapture", () => (this.#stroke = undefined));
    stage.addEventListener("keydown", onPad((event) => this.#key(event)));
    for (const change of ["mazebook:wish", "mazebook:frame"]) element.addEventListener(change, () => this.refresh());
  }

  /** Lays a pad over each grid, and marks on it what has been drawn but not yet searched. */
  refresh() {
    const { stage, run, element } = this.#player;
    if (!run.setup || !element.matches(".editing")) return;
    const [shown, wanted] = [new Setup(run.setup), this.#drawing.setup()];
    if (!shown.inside(this.#cursor.across ?? this.#cursor.cell) || !shown.inside(this.#cursor.cell)) this.#cursor = { cell: [0, 0] };
    Mazebook.all(stage, ".window").forEach((pane, i) => {
      const pad = Mazebook.all(pane, ".pad")[0] ?? pane.appendChild(Mazebook.make("div", "pad"));
      pad.style.cssText = `--rows:${shown.rows};--cols:${shown.cols}`;
      pad.tabIndex = i ? -1 : 0;
      pad.setAttribute("role", "application");
      pad.setAttribute("aria-label", Mazebook.say(shown.hasFences ? "player.keys-fences" : "player.keys"));
      pad.replaceChildren(...this.#pending(shown, wanted), this.#mark("cursor", this.#cursor));
    });
  }

  /** @type {(shown: Setup, wanted: Setup) => HTMLElement[]} */
  #pending(shown, wanted) {
    if (shown.rows !== wanted.rows || shown.cols !== wanted.cols) return [];
    const before = shown.get("maze");
    const cells = [...wanted.get("maze")].flatMap((symbol, i) => {
      if (symbol === before[i]) return [];
      return [this.#mark(symbol === Setup.wall ? "pending wall" : "pending", { cell: [Math.floor(i / (shown.cols + 1)), i % (shown.cols + 1)] })];
    });
    const moved = /** @type {const} */ (["start", "goal"]).filter((end) => shown.get(end) !== wanted.get(end));
    return [...cells, ...moved.map((end) => this.#mark(`pending ${end}`, { cell: wanted.end(end) }))];
  }

  /** @type {(kind: string, spot: Spot) => HTMLElement} */
  #mark(kind, { cell, across = cell }) {
    const mark = Mazebook.make("span", `${kind} ${across[0] !== cell[0] ? "level" : across[1] !== cell[1] ? "upright" : ""}`);
    mark.style.cssText = `--row:${(cell[0] + across[0]) / 2};--col:${(cell[1] + across[1]) / 2}`;
    return mark;
  }

  /** @type {(event: PointerEvent, pad: HTMLElement, setup: Setup) => number[]} the pointer's row and column, with fractions */
  #locate(event, pad, { rows, cols }) {
    const { left, top, width, height } = pad.getBoundingClientRect();
    return [((event.clientY - top) / height) * rows, ((event.clientX - left) / width) * cols];
  }

  /** @type {(setup: Setup, point: number[], dragging: boolean) => Spot} */
  #spotAt(setup, [y, x], dragging) {
    /** @type {Cell} */
    const cell = [Math.floor(y), Math.floor(x)];
    const [down, right] = [y - cell[0] - 0.5, x - cell[1] - 0.5];
    const [near, far] = [Math.abs(down), Math.abs(right)].sort((a, b) => b - a);
    const central = near < 0.5 - Editor.reach;
    // A drag along a wall passes corners, where it must not draw the walls that cross it.
    if (!setup.hasFences || (dragging ? central || far > 0.5 - Editor.reach : central && setup.endAt(cell))) return { cell };
    /** @type {Cell} */
    const across = Math.abs(down) > Math.abs(right) ? [cell[0] + Math.sign(down), cell[1]] : [cell[0], cell[1] + (Math.sign(right) || 1)];
    return setup.inside(across) ? { cell, across } : { cell };
  }

  /**
   * What a stroke does depends on where it begins: it carries an end, or it builds, or it erases.
   * @type {(setup: Setup, first: Spot) => (setup: Setup, spot: Spot) => Setup}
   */
  #strokeFrom(setup, { cell, across }) {
    const [end, brush] = [setup.endAt(cell), this.#drawing.brush()];
    if (end && !across) return (now, spot) => (now.at(spot.cell) === Setup.wall ? now : now.move(end, spot.cell));
    if (setup.hasFences && brush === Setup.wall) {
      const fenced = !across || !setup.fenced(cell, across);
      return (now, spot) => (spot.across ? now.withFence(spot.cell, spot.across, fenced) : now);
    }
    const symbol = setup.at(cell) === brush ? Setup.open : brush;
    return (now, spot) => now.paint(spot.cell, symbol);
  }

  /** @type {(event: PointerEvent, pad: HTMLElement) => void} */
  #press(event, pad) {
    const setup = this.#drawing.setup();
    const from = this.#locate(event, pad, setup);
    const spot = this.#spotAt(setup, from, false);
    if (event.button !== 0 || this.#stroke || !setup.inside(spot.cell)) return;
    pad.setPointerCapture(event.pointerId);
    this.#cursor = spot;
    this.#stroke = { pointer: event.pointerId, from, drawn: false, apply: this.#strokeFrom(setup, spot) };
    this.#extend(setup, [spot]);
  }

  /** @type {(event: PointerEvent, pad: HTMLElement) => void} */
  #drag(event, pad) {
    const setup = this.#drawing.setup();
    const to = this.#locate(event, pad, setup);
    const spot = this.#spotAt(setup, to, Boolean(this.#stroke));
    if (setup.inside(spot.cell)) this.#cursor = spot;
    pad.classList.toggle("on-end", !spot.across && Boolean(setup.endAt(spot.cell)));
    if (this.#stroke?.pointer === event.pointerId) {
      // A quick hand skips cells, so the line between two events is filled in.
      const { from } = this.#stroke;
      const pieces = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / Editor.reach);
      const line = Array.from({ length: pieces }, (_, i) => from.map((start, axis) => start + ((to[axis] - start) * (i + 1)) / pieces));
      this.#stroke.from = to;
      this.#extend(setup, line.map((point) => this.#spotAt(setup, point, true)));
    }
    this.refresh();
  }

  /** @type {(setup: Setup, spots: Spot[]) => void} */
  #extend(setup, spots) {
    const stroke = this.#stroke;
    const drawn = stroke ? spots.filter(({ cell }) => setup.inside(cell)).reduce(stroke.apply, setup) : setup;
    if (!stroke || String(drawn) === String(setup)) return;
    this.#drawing.draw(drawn, stroke.drawn);
    stroke.drawn = true;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [setup, { cell }, arrow] = [this.#drawing.setup(), this.#cursor, Editor.arrows[event.key]];
    const key = event.key.toLowerCase();
    let drawn = setup;
    if (arrow) {
      /** @type {Cell} */
      const next = [cell[0] + arrow[0], cell[1] + arrow[1]];
      if (setup.inside(next) && event.shiftKey && setup.hasFences) drawn = setup.withFence(cell, next, !setup.fenced(cell, next));
      else if (setup.inside(next)) this.#cursor = { cell: next };
    } else if (key === " " || key === "enter") drawn = this.#strokeFrom(setup, { cell })(setup, { cell });
    else if (key === "s" || key === "g") drawn = setup.move(key === "s" ? "start" : "goal", cell);
    else if (/^[1-9]$/.test(key) && setup.hasCosts) drawn = setup.paint(cell, key);
    else return;
    event.preventDefault();
    if (String(drawn) !== String(setup)) this.#drawing.draw(drawn, false);
    this.#announce(drawn);
    this.refresh();
  }

  /** @param {Setup} setup */
  #announce(setup) {
    const { cell } = this.#cursor;
    const symbol = setup.at(cell);
    const kind = setup.endAt(cell) ?? (symbol === Setup.wall ? "wall" : symbol === Setup.open ? "open" : "cost");
    Mazebook.find(this.#player.element, ".spoken", HTMLElement).textContent = `(${cell.join(", ")}) ${Mazebook.say(`player.cell-${kind}`, { cost: symbol })}`;
  }
}
