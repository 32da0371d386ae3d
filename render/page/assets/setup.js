// A maze and its searches, in the text that story.ParseSetup reads. Every change gives a new Setup.
/* exported Setup */

/** @typedef {[row: number, col: number]} Cell */

class Setup {
  static wall = "x";
  static open = ".";
  /** Backtracking's calls on a maze that is being drawn on: enough for an open 5×5, and soon spent. */
  static quickBudget = "100000";
  /** The bits of a cell's digit in "fences". */
  static fence = { right: 1, below: 2 };

  /** @param {string} text */
  static drawingOf = (text) => String(new Setup("").with(new Setup(text).drawing));

  #fields;

  /** @param {string} text */
  constructor(text) {
    this.#fields = new URLSearchParams(text);
    const rows = this.#grid("maze");
    this.rows = rows.length;
    this.cols = rows[0].length;
  }

  toString() {
    return String(this.#fields).replaceAll("%2C", ",");
  }

  /** @param {string} field */
  get(field) {
    return this.#fields.get(field) ?? "";
  }

  /** @param {Record<string, string>} changes an empty value removes its field */
  with(changes) {
    const fields = new URLSearchParams(this.#fields);
    for (const [field, value] of Object.entries(changes)) {
      if (value) fields.set(field, value);
      else fields.delete(field);
    }
    return new Setup(String(fields));
  }

  /** The fields that drawing on the maze can change. */
  get drawing() {
    return Object.fromEntries(["maze", "start", "goal", "fences"].map((field) => [field, this.get(field)]));
  }

  get hasCosts() {
    return /\d/.test(this.get("maze"));
  }

  get hasFences() {
    return this.#fields.has("fences");
  }

  /** @param {string} field */
  #grid(field) {
    return this.get(field).split("-").map((row) => [...row]);
  }

  /** @type {(field: string, grid: string[][]) => Setup} */
  #withGrid(field, grid) {
    return this.with({ [field]: grid.map((row) => row.join("")).join("-") });
  }

  /** @type {(field: string, cell: Cell, symbol: string) => Setup} */
  #withSymbol(field, [row, col], symbol) {
    const grid = this.#grid(field);
    grid[row][col] = symbol;
    return this.#withGrid(field, grid);
  }

  /** @param {Cell} cell */
  inside([row, col]) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** @param {Cell} cell */
  at([row, col]) {
    return this.get("maze")[row * (this.cols + 1) + col];
  }

  /** @param {"start" | "goal"} end */
  end(end) {
    return /** @type {Cell} */ (this.get(end).split(",").map(Number));
  }

  /** @param {Cell} cell */
  endAt(cell) {
    return /** @type {const} */ (["start", "goal"]).find((end) => this.get(end) === String(cell));
  }

  /**
   * Makes a cell a wall, open, or open at a cost. The start and the goal stay as they are.
   * @type {(cell: Cell, symbol: string) => Setup}
   */
  paint(cell, symbol) {
    return this.endAt(cell) ? this : this.#withSymbol("maze", cell, symbol === Setup.open && this.hasCosts ? "1" : symbol);
  }

  /**
   * Puts the start or the goal on a cell, which is opened if it is a wall.
   * @type {(end: "start" | "goal", cell: Cell) => Setup}
   */
  move(end, cell) {
    return this.endAt(cell) ? this : (this.at(cell) === Setup.wall ? this.paint(cell, Setup.open) : this).with({ [end]: String(cell) });
  }

  /** @type {(a: Cell, b: Cell) => {owner: Cell, bit: number, bits: number}} */
  #edge(a, b) {
    const [row, col] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
    return { owner: [row, col], bit: a[0] === b[0] ? Setup.fence.right : Setup.fence.below, bits: Number(this.#grid("fences")[row][col]) };
  }

  /** @type {(a: Cell, b: Cell) => boolean} whether a thin wall parts two neighbours */
  fenced(a, b) {
    const { bit, bits } = this.#edge(a, b);
    return (bits & bit) !== 0;
  }

  /** @type {(a: Cell, b: Cell, fenced: boolean) => Setup} */
  withFence(a, b, fenced) {
    const { owner, bit, bits } = this.#edge(a, b);
    return this.#withSymbol("fences", owner, String(fenced ? bits | bit : bits & ~bit));
  }

  /** @param {boolean} wanted */
  withCosts(wanted) {
    return this.with({ maze: wanted ? this.get("maze").replaceAll(Setup.open, "1") : this.get("maze").replace(/\d/g, Setup.open) });
  }

  /** @param {boolean} wanted thin walls take the place of the others */
  withFences(wanted) {
    return wanted ? this.cleared().with({ fences: this.get("maze").replace(/[^-]/g, "0") }) : this.with({ fences: "" });
  }

  /** Takes away every wall and cost. */
  cleared() {
    return this.with({ maze: this.get("maze").replace(/[^-]/g, this.hasCosts ? "1" : Setup.open), fences: this.get("fences").replace(/\d/g, "0") });
  }

  /**
   * Cuts the maze or adds open cells. An end that is cut off, or was on the last row or column, is on the last one after.
   * @type {(rows: number, cols: number) => Setup}
   */
  resized(rows, cols) {
    /** @type {(field: string, filling: string) => string[][]} */
    const fitted = (field, filling) => {
      const grid = this.#grid(field);
      return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (__, col) => grid[row]?.[col] ?? filling));
    };
    /** @type {(at: number, before: number, after: number) => number} */
    const follow = (at, before, after) => (at > 0 && at === before - 1 ? after - 1 : Math.min(at, after - 1));
    let setup = this.#withGrid("maze", fitted("maze", this.hasCosts ? "1" : Setup.open)).with({ start: "", goal: "" });
    if (this.hasFences) setup = setup.#withGrid("fences", fitted("fences", "0"));
    for (const end of /** @type {const} */ (["start", "goal"])) {
      const [row, col] = this.end(end);
      /** @type {Cell[]} */
      const places = [[follow(row, this.rows, rows), follow(col, this.cols, cols)], [rows - 1, cols - 1], [0, 0]];
      setup = places.reduce((placed, cell) => (placed.get(end) ? placed : placed.move(end, cell)), setup);
    }
    return setup;
  }
}
