// Steps through a run. A link like #ring/bfs/15 opens the player ring/bfs at step 15.
/* global Mazebook */
{
  const { find, all } = Mazebook;
  const millisecondsPerStep = 1600;

  /** @type {Map<string, (step: number) => void>} */
  const players = new Map();

  /**
   * Writes everything about a frame but its picture.
   * @param {HTMLElement} player
   * @param {Run} run
   * @param {Frame} frame
   */
  const describe = (player, run, frame) => {
    const hash = `#${player.id.split("/").map(encodeURIComponent).join("/")}/${frame.step}`;
    const caption = find(player, ".caption", HTMLElement);
    const unbroken = (/** @type {string} */ textContent) => Object.assign(document.createElement("span"), { className: "cell", textContent });
    caption.replaceChildren(...frame.caption.split(/(\(\d+, \d+\))/).map((part, i) => (i % 2 ? unbroken(part) : part)));
    Object.assign(find(player, ".counter", HTMLAnchorElement), { textContent: frame.counter, hash });
    find(player, "input", HTMLInputElement).setAttribute("aria-valuetext", frame.counter);
    all(player, ".counts dd").forEach((cell, i) => (cell.textContent = frame.counts?.[i] ?? ""));
    for (const listing of all(player, ".listings pre")) {
      const rows = (listing.dataset.listing === frame.listing && frame.rows) || [];
      listing.classList.toggle("running", listing.dataset.listing === frame.listing);
      all(listing, ".line").forEach((line, row) => {
        line.classList.toggle("ran", rows.includes(row));
        line.classList.toggle("now", rows.at(-1) === row);
      });
    }
    player.dataset.hash = hash;
    Mazebook.offer(player, run, frame, run.page + hash);
  };

  /** @param {HTMLElement} player */
  const start = (player) => {
    const run = Mazebook.runOf(player);
    const project = Mazebook.projector(find(player, ".stage", HTMLElement), run);
    const slider = find(player, "input", HTMLInputElement);
    const speed = find(player, "select", HTMLSelectElement);
    const play = find(player, "[name=play]", HTMLButtonElement);
    const last = run.frames.length - 1;
    let index = 0;
    let playing = false;
    let timer = 0;

    /**
     * @param {number} wanted
     * @param {boolean} keepPlaying
     */
    const go = async (wanted, keepPlaying = false) => {
      clearTimeout(timer);
      index = Math.max(0, Math.min(last, wanted));
      playing = keepPlaying && index < last;
      play.textContent = (playing ? play.dataset.pause : play.dataset.play) ?? "";
      slider.valueAsNumber = index;
      if (!(await project(index))) return;
      describe(player, run, run.frames[index]);
      if (playing) timer = setTimeout(() => go(index + 1, true), millisecondsPerStep / Number(speed.value));
      // Browsers limit how often the address may change, so it waits for a rest.
      else timer = setTimeout(() => history.replaceState(null, "", player.dataset.hash), 150);
    };

    /** @type {Record<string, () => void>} */
    const actions = {
      first: () => go(0),
      back: () => go(index - 1),
      forward: () => go(index + 1),
      last: () => go(last),
      play: () => (playing ? go(index) : go(index === last ? 0 : index + 1, true)),
    };
    /** @type {Record<string, string>} */
    const keys = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

    for (const button of player.querySelectorAll("button")) button.addEventListener("click", () => actions[button.name]?.());
    find(player, ".cite", HTMLElement).addEventListener("click", () => go(index));
    slider.max = String(last);
    slider.addEventListener("input", () => go(slider.valueAsNumber));
    player.addEventListener("keydown", (event) => {
      if (!keys[event.key] || event.target === speed || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      actions[keys[event.key]]();
    });
    players.set(player.id, (step) => go(Math.max(0, run.frames.findLastIndex((frame) => frame.step <= step))));
    describe(player, run, run.frames[0]);
  };

  /**
   * Of the players that share a choice of maze, shows this one.
   * @param {HTMLElement} player
   */
  const choose = (player) => {
    const choice = player.closest(".choice");
    if (!choice) return;
    for (const other of all(choice, ".player")) other.classList.toggle("unchosen", other !== player);
    for (const tab of all(choice, ".tabs button")) tab.setAttribute("aria-pressed", String(tab.getAttribute("value") === player.id));
  };

  /**
   * @param {string} fragment a player's id, with or without a step
   * @param {boolean} scroll
   */
  const open = (fragment, scroll) => {
    const [, id, step] = fragment.match(/^(.*?)(?:\/(\d+))?$/) ?? [];
    const player = document.getElementById(id);
    if (!player || !players.has(id)) return;
    choose(player);
    if (step) players.get(id)?.(Number(step));
    if (scroll) player.scrollIntoView({ block: "start" });
    player.focus({ preventScroll: true });
  };

  all(document, ".player").forEach(start);
  for (const choice of all(document, ".choice")) {
    choose(find(choice, ".player", HTMLElement));
    for (const tab of all(choice, ".tabs button")) {
      tab.addEventListener("click", () => choose(find(choice, `#${CSS.escape(tab.getAttribute("value") ?? "")}`, HTMLElement)));
    }
  }
  for (const thumbnail of all(document, "a[data-step]")) {
    thumbnail.addEventListener("click", (event) => {
      event.preventDefault();
      open(thumbnail.dataset.step ?? "", true);
    });
  }

  // A stray % in a typed address must not stop the script.
  const fragment = () => new URLSearchParams(`f=${location.hash.slice(1).replaceAll("+", "%2B")}`).get("f") ?? "";
  const reloaded = performance.getEntriesByType("navigation").some((entry) => /** @type {PerformanceNavigationTiming} */ (entry).type === "reload");
  addEventListener("hashchange", () => open(fragment(), true));
  open(fragment(), !reloaded);
}
