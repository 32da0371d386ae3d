// "Change this maze": the tools under a player, what can be undone, and what the change did.
/* global Mazebook, Engine, Editor, Setup */
/* exported Change */

class Change {
  #player;
  #editor;
  /** @type {string[]} earlier wishes, the latest last */
  #history = [];

  /** @param {Player} player */
  constructor(player) {
    const { element } = player;
    this.#player = player;
    this.#editor = new Editor(player, {
      setup: () => this.setup,
      brush: () => (this.setup.hasCosts ? Mazebook.find(element, ".brushes :checked", HTMLInputElement).value : Setup.wall),
      draw: (setup, continued) => this.apply(player.revised(String(setup)), continued),
    });
    /** @type {(name: string, event: string, action: (event: Event) => void) => void} */
    const on = (name, event, action) => element.querySelector(`[name=${name}]`)?.addEventListener(event, action);
    on("change", "click", (click) => this.#toggle(click instanceof MouseEvent && click.detail === 0));
    on("undo", "click", () => this.undo());
    on("restore", "click", () => this.apply(""));
    for (const hint of ["pointerenter", "focus"]) on("change", hint, Engine.warm);
    element.addEventListener("keydown", (event) => {
      if (this.editing && (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z") {
        event.preventDefault();
        this.undo();
      }
    });
    for (const change of ["mazebook:wish", "mazebook:frame"]) element.addEventListener(change, () => this.#write());
  }

  get setup() {
    return new Setup(this.#player.wish.setup || (this.#player.own.setup ?? ""));
  }

  get editing() {
    return this.#player.element.matches(".editing");
  }

  set editing(editing) {
    this.#player.element.classList.toggle("editing", editing);
    this.#player.element.querySelector("[name=change]")?.setAttribute("aria-pressed", String(editing));
    this.#editor.refresh();
    this.#write();
  }

  /**
   * Shows how the search ends on another maze.
   * @param {string} setup
   * @param {boolean} continued it is undone together with the change before it
   */
  apply(setup, continued = false) {
    if (!continued && setup !== this.#player.wish.setup) this.#history.push(this.#player.wish.setup);
    this.#player.want({ setup, step: Infinity });
  }

  undo() {
    const setup = this.#history.pop();
    if (setup !== undefined) this.#player.want({ setup, step: Infinity });
  }

  /** @param {boolean} byKey */
  #toggle(byKey) {
    const { element, stage } = this.#player;
    if (!Engine.present) return void Mazebook.find(element, ".notice", HTMLElement).replaceChildren(Mazebook.say("player.no-engine"));
    this.editing = !this.editing;
    if (!this.editing) return;
    Engine.warm();
    if (byKey) Mazebook.find(stage, ".pad", HTMLElement).focus({ preventScroll: true });
    this.#player.reveal();
  }

  #write() {
    const { element, run, own, wish } = this.#player;
    const { setup } = this;
    const { find, say } = Mazebook;
    const changed = run !== own;
    element.classList.toggle("changed", changed && Boolean(own.ref));
    const outcome = find(element, ".outcome", HTMLElement);
    if (outcome.textContent !== (run.outcome ?? "")) outcome.textContent = run.outcome ?? "";
    find(element, ".hint", HTMLElement).textContent = say(setup.hasFences ? "player.hint-fences" : "player.hint");
    find(element, ".brushes", HTMLElement).hidden = !setup.hasCosts;
    // A disabled button would drop the keyboard's focus.
    find(element, "[name=undo]", HTMLElement).setAttribute("aria-disabled", String(!this.#history.length));
    element.querySelector("[name=restore]")?.setAttribute("aria-disabled", String(!wish.setup));
    element.querySelector("a.further")?.setAttribute("href", `${Mazebook.root}${document.documentElement.dataset.playground}#${setup}`);
  }
}
