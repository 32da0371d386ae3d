// A player is the one owner of its state. Controls, keys, links and edits only tell it what is wanted;
// it fetches that, and then changes the picture and every word about it together.
/* global Mazebook, Engine, Reel, Face, Setup */
/* exported Player */

/**
 * @typedef {object} Wish
 * @property {string} setup the reader's own maze, or "" for the page's
 * @property {number} step Infinity for the last, whatever the maze
 */

/** Its element sends "mazebook:wish" when something else is wanted, and "mazebook:frame" once that is shown. */
class Player {
  /** @type {Map<string, Player>} */
  static all = new Map();
  static millisecondsPerStep = 1600;

  /** @type {Wish} */
  #wish = { setup: "", step: 1 };
  #playing = false;
  #timer = 0;
  #catchUp = Mazebook.keepingUp((stale) => this.#fulfil(stale));
  #project;
  #face;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.stage = Mazebook.find(element, ".stage", HTMLElement);
    /** The run that the page came with. */
    this.own = Mazebook.runOf(element);
    /** The run and frame in the picture. A playground has no frame at first. */
    this.run = this.own;
    this.frame = /** @type {Frame | undefined} */ (this.own.frames[0]);
    this.#project = Reel.projector(this.stage);
    this.#face = new Face(this);
    this.#face.write();
    Player.all.set(element.id, this);
  }

  /** @returns {Readonly<Wish>} */
  get wish() {
    return this.#wish;
  }

  get playing() {
    return this.#playing;
  }

  /** The steps that can be shown, or null for all of them. */
  get reel() {
    const every = Engine.present && (!this.run.excerpt || this.#face.everyStep);
    return every ? null : this.run.frames.filter((frame) => Engine.present || frame.stored).map((frame) => frame.step);
  }

  /** The fragment that opens what is shown. */
  get hash() {
    const target = `#${this.element.id.split("/").map(encodeURIComponent).join("/")}/${this.frame?.step ?? 1}`;
    return this.run === this.own ? target : `${target}?${Setup.drawingOf(this.run.ref)}`;
  }

  /**
   * The page's own setup with other walls and ends, under a name that says so. It is "" if nothing differs.
   * A playground has no setup of its own, so there only the name is put in.
   * @param {string} drawing
   */
  revised(drawing) {
    if (!this.own.ref) return String(new Setup(drawing).with({ name: Mazebook.say("playground.your-maze") }));
    const own = new Setup(this.own.setup ?? "");
    const setup = own.with(new Setup(drawing).drawing);
    if (!drawing || !this.own.setup || String(setup) === String(own)) return "";
    const budget = this.own.steps < Number(Setup.quickBudget) ? own.get("budget") || Setup.quickBudget : own.get("budget");
    return String(setup.with({ budget, name: Mazebook.say("player.changed-name", { maze: own.get("name") }) }));
  }

  /**
   * @param {Partial<Wish>} wish
   * @param {boolean} playing
   */
  want(wish, playing = false) {
    clearTimeout(this.#timer);
    this.#wish = { ...this.#wish, ...wish };
    this.#playing = playing;
    this.#face.expect();
    this.element.dispatchEvent(new Event("mazebook:wish", { bubbles: true }));
    this.#catchUp();
  }

  /**
   * Shows a step that a link names, or says why another is shown.
   * @param {Wish} wish
   */
  open(wish) {
    if (Engine.present && this.reel?.includes(wish.step) === false) this.#face.everyStep = true;
    this.want(wish);
  }

  /**
   * The step that lies some frames on from the one wanted.
   * @param {number} by
   * @param {number[] | null} among
   */
  beside(by, among = this.reel) {
    const step = Math.min(this.#wish.step, this.run.steps);
    if (!among) return Math.max(1, Math.min(this.run.steps, step + by));
    const further = by > 0 ? among.filter((other) => other > step) : among.filter((other) => other < step).reverse();
    return further[Math.min(Math.abs(by), further.length) - 1] ?? step;
  }

  /** @type {(by: number, among?: number[]) => void} */
  move(by, among) {
    this.want({ step: this.beside(by, among) });
  }

  /** The picture stays at the frame that it shows. */
  pause() {
    if (!this.#playing) return;
    this.#playing = false;
    clearTimeout(this.#timer);
    this.#face.expect();
    if (this.frame && this.#wish.step !== this.frame.step) {
      this.#wish = { ...this.#wish, step: this.frame.step };
      this.#catchUp();
    }
  }

  toggle() {
    if (this.#playing) this.pause();
    else this.want({ step: this.#wish.step >= this.run.steps ? 1 : this.beside(1) }, true);
  }

  /** Scrolls as little as it can to show the caption, the picture and the buttons. Where not all fit, the later win. */
  reveal() {
    if (this.stage.offsetHeight > innerHeight) return; // stacked panels, past which the other two stay in view
    for (const part of [".caption", ".stage", ".controls"]) Mazebook.find(this.element, part, HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /** @param {() => boolean} stale */
  async #fulfil(stale) {
    const wish = this.#wish;
    const began = performance.now();
    try {
      const run = !wish.setup ? this.own : wish.setup === this.run.ref ? this.run : await Reel.search(wish.setup, this.own, this.stage);
      if (stale()) return;
      const reel = Engine.present ? null : this.reel;
      const step = reel ? (reel.findLast((other) => other <= wish.step) ?? reel[0]) : Math.max(1, Math.min(run.steps, wish.step));
      const onward = this.#playing ? this.#stride : step < (this.frame?.step ?? 0) ? -1 : 1;
      const next = run === this.run ? this.beside(onward) : undefined;
      const frame = await this.#project(run, step, next);
      if (!frame) return;
      [this.run, this.frame] = [run, frame];
      const settled = wish === this.#wish;
      if (settled && wish.step !== Infinity) this.#wish = { ...wish, step };
      if (settled && step === run.steps) this.#playing = false;
      this.#face.write(settled, wish.step === step || wish.step === Infinity ? "" : Face.missing(wish.step, step, run));
      if (settled && this.#playing) this.#playOn(performance.now() - began);
      this.element.dispatchEvent(new Event("mazebook:frame", { bubbles: true }));
    } catch (error) {
      if (stale() || wish !== this.#wish) return;
      if (Engine.superseded(error)) return this.#catchUp(); // by a look ahead at the run before
      this.#playing = false;
      this.#wish = { setup: this.run === this.own ? "" : this.run.ref, step: this.frame?.step ?? 1 };
      this.#face.fail(Mazebook.reason(error), () => this.want(wish));
      this.element.dispatchEvent(new Event("mazebook:frame", { bubbles: true }));
    }
  }

  /** Past thirty frames a second, playing faster means passing over steps. */
  get #stride() {
    return Math.ceil((this.#face.speed / Player.millisecondsPerStep) * 32);
  }

  /** @param {number} spent milliseconds that went on getting this frame */
  #playOn(spent) {
    const wait = (this.#stride * Player.millisecondsPerStep) / this.#face.speed - spent;
    this.#timer = setTimeout(() => this.want({ step: this.beside(this.#stride) }, true), wait);
  }
}
