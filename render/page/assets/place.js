// Starts the players, and keeps the reader's place: in the address, under the keys, and across languages.
// A link like #ring/bfs/15 opens the player ring/bfs at step 15.
/* global Mazebook, Memory, Engine, Player, Change, Present, Setup */
/* exported Place */

const Place = (() => {
  const { all, find } = Mazebook;
  const masthead = find(document, ".masthead", HTMLElement);

  /** @param {Element} element how many of its pixels' rows are in the window */
  const visible = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const covered = element.closest(".presenting") ? 0 : masthead.getBoundingClientRect().bottom;
    return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, covered, 0));
  };

  /** @type {Player | undefined} the one that the reader used last, whose step is in the address */
  let owner;
  let resting = 0;
  /** The fragment that was last written or followed. Any other is a link on its way to us. */
  let known = location.hash;
  let address = (/** @type {Player} */ player) => player.hash;

  // Browsers limit how often the address may change.
  const writeAddress = () => {
    if (resting || !owner?.frame || location.hash !== known || known === address(owner)) return;
    history.replaceState(null, "", address(owner));
    known = location.hash;
    resting = setTimeout(() => ((resting = 0), writeAddress()), 350);
  };

  /** @param {Player | undefined} player */
  const giveAddressTo = (player) => {
    owner = player;
    for (const other of Player.all.values()) if (other !== player) other.pause();
  };

  /** @param {Player} player of those that share a choice of maze, the one to show */
  const choose = ({ element }) => {
    const choice = element.closest(".choice");
    if (!choice) return;
    for (const other of all(choice, ".player")) other.classList.toggle("unchosen", other !== element);
    for (const tab of all(choice, ".tabs button")) tab.setAttribute("aria-pressed", String(tab.getAttribute("value") === element.id));
  };

  // A player that has left the window stops, and lets go of the keys.
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => !entry.isIntersecting && !visible(entry.target))) {
        Player.all.get(target.id)?.pause();
        all(target.parentElement ?? target, ":focus").find((focused) => target.contains(focused))?.blur();
      }
    },
    { rootMargin: `-${masthead.offsetHeight + 1}px 0px 0px`, threshold: [0, 0.01] },
  );

  /** @type {Map<Player, Change>} */
  const changes = new Map();

  /** @param {HTMLElement} element */
  const start = (element) => {
    const player = new Player(element);
    const change = element.querySelector(".tools") ? new Change(player) : undefined;
    if (change) changes.set(player, change);
    Present.offer(player);
    watcher.observe(element);
    const kept = !player.own.ref ? undefined : Mazebook.keep(element.id, () => {
      const { setup, step } = player.wish;
      return step === 1 && !setup && !change?.editing ? undefined : { drawing: setup && Setup.drawingOf(setup), step: step === Infinity ? 0 : step, editing: change?.editing };
    });
    if (kept) player.open({ setup: player.revised(String(kept.drawing)), step: Number(kept.step) || Infinity });
    if (change && kept?.editing) change.editing = Engine.present;
    element.addEventListener("mazebook:wish", () => visible(element) && giveAddressTo(player));
    element.addEventListener("mazebook:frame", writeAddress);
  };

  /** @type {(choice: HTMLElement, index: number) => void} */
  const offerChoice = (choice, index) => {
    const players = all(choice, ".player").flatMap(({ id }) => Player.all.get(id) ?? []);
    const kept = Mazebook.keep(`choice ${index}`, () => players.slice(1).find(({ element }) => !element.matches(".unchosen"))?.element.id);
    choose(players.find(({ element }) => element.id === kept) ?? players[0]);
    all(choice, ".tabs button").forEach((tab, i) => {
      tab.addEventListener("click", () => {
        choose(players[i]);
        giveAddressTo(players[i]);
        writeAddress();
      });
    });
  };

  /** Shows what the address names. */
  const follow = () => {
    known = location.hash;
    const { target, fields } = Memory.fragment();
    const [, id, step] = Player.all.has(target) ? ["", target] : (target.match(/^(.*)\/(\d+)$/) ?? []);
    const player = Player.all.get(id);
    if (player && !player.own.ref) return;
    giveAddressTo(undefined);
    if (!player) return;
    choose(player);
    const folded = player.element.closest("details");
    if (folded) folded.open = true;
    player.element.scrollIntoView({ block: "start" });
    player.reveal();
    player.element.focus({ preventScroll: true });
    if (step) player.open({ setup: player.revised(fields.has("maze") ? String(fields) : ""), step: Number(step) });
  };

  /** The player that the reader is looking at: the one last used if it is well in view, or else the most visible. */
  const inView = () => {
    const seen = [...Player.all.values()].filter(({ stage }) => visible(stage) > Math.min(stage.offsetHeight, innerHeight) / 3);
    return seen.find(({ element }) => element.matches(".presenting")) ?? seen.find((player) => player === owner) ?? seen.sort((a, b) => visible(b.stage) - visible(a.stage))[0];
  };

  document.addEventListener("keydown", (event) => {
    const target = event.target instanceof HTMLElement ? event.target : document.body;
    const focused = Player.all.get(target.closest(".player")?.id ?? "");
    const player = focused && visible(focused.element) ? focused : inView();
    const taken = target.closest("dialog, .exercise, textarea, select, input:not([type=range], [type=checkbox])") || (!focused && target.scrollWidth > target.clientWidth);
    if (!player || taken || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!focused && event.shiftKey) return; // it extends a selection
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const end = player === focused ? { Home: 1, End: Infinity }[event.key] : undefined;
    if (!by && !end) return;
    event.preventDefault();
    if (by) player.move(by, event.shiftKey ? player.run.keys : undefined);
    else player.want({ step: end });
  });

  const landmarks = () => all(document, "main [id]").filter((element) => element.offsetParent);

  /** The landmark that the reader is at: how far down the window it is, or what share of the way to the next is behind. */
  const spot = () => {
    const marks = landmarks();
    const tops = [...marks.map((mark) => mark.getBoundingClientRect().top), find(document, "footer", HTMLElement).getBoundingClientRect().top];
    const ahead = tops.findIndex((top) => top >= 0);
    const player = inView()?.element;
    const i = player ? marks.indexOf(player) : ahead < marks.length && tops[ahead] < innerHeight * 0.6 ? ahead : ahead - 1;
    if (scrollY === 0 || !marks[i]) return undefined;
    return { id: marks[i].id, top: player || tops[i] >= 0 ? tops[i] : 0, share: player || tops[i] >= 0 ? 0 : tops[i] / (tops[i] - tops[i + 1]) };
  };

  /** @param {ReturnType<typeof spot>} wanted */
  const returnTo = (wanted) => {
    const marks = landmarks();
    const i = marks.findIndex(({ id }) => id === wanted?.id);
    if (!wanted || i < 0) return;
    const [top, next] = [marks[i], marks[i + 1] ?? find(document, "footer", HTMLElement)].map((mark) => mark.getBoundingClientRect().top);
    scrollBy(0, top - wanted.top + wanted.share * (next - top));
  };

  // A link can be opened in many ways, and each begins with one of these.
  for (const use of ["pointerdown", "click", "contextmenu", "focus"]) {
    for (const link of document.querySelectorAll("a")) {
      if (!link.matches(".translation")) continue;
      link.addEventListener(use, () => {
        const [player, id] = [inView() ?? [...Player.all.values()].find(({ own }) => !own.ref), spot()?.id];
        link.hash = Memory.carry(player ? address(player) : id ? `#${encodeURI(id)}` : "");
      });
    }
  }

  for (const thumbnail of all(document, "a[data-step]")) {
    thumbnail.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      history.pushState(null, "", thumbnail.dataset.step);
      follow();
    });
  }

  const answers = [...document.querySelectorAll("details")];
  const opened = Mazebook.keep("opened", () => (answers.some(({ open }) => open) ? answers.map(({ open }) => Number(open)).join("") : undefined));
  if (opened) answers.forEach((answer, i) => (answer.open = opened[i] === "1"));
  all(document, ".player").forEach(start);
  all(document, ".choice").forEach(offerChoice);
  const keptSpot = Mazebook.keep("spot", spot);
  if (!Memory.resumed) follow();
  if (keptSpot && (Memory.resumed || Memory.carried)) {
    // The browser may yet scroll to the fragment, and the engine may yet make the part where the reader was.
    let settled = false;
    const settle = () => (settled = true);
    const hold = () => settled || returnTo(keptSpot);
    for (const use of ["wheel", "pointerdown", "keydown", "hashchange"]) addEventListener(use, settle, { once: true, passive: true });
    addEventListener("load", () => (setTimeout(hold), setTimeout(settle, 4000)));
    new ResizeObserver(hold).observe(document.body);
    hold();
  }
  addEventListener("hashchange", () => follow());
  addEventListener("pagehide", () => giveAddressTo(undefined));

  return {
    changes,

    /** @param {Player} player gives the fragment that opens what it shows */
    address: (player) => address(player),

    /**
     * Gives the address for good to a page's only player, which writes it in its own way.
     * @type {(player: Player, hash: (player: Player) => string) => () => void} it returns the way to write it now
     */
    devote(player, hash) {
      address = hash;
      const write = () => ((owner = player), writeAddress());
      player.element.addEventListener("mazebook:frame", write);
      return write;
    },
  };
})();
