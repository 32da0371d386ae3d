// The playground's settings. They hold nothing: each is written from the player's setup, and asks it for another.
/* global Mazebook, Engine, Player, Place, Setup, PlaygroundLink, offerFiles, offerExtras */
{
  const { find, all } = Mazebook;
  const page = find(document, ".playground", HTMLElement);
  const form = find(page, ".settings", HTMLFormElement);
  const message = find(page, ".message", HTMLElement);
  const path = find(page, "[name=path]", HTMLTextAreaElement);
  const player = /** @type {Player} */ (Player.all.get("run"));
  const change = /** @type {Change} */ (Place.changes.get(player));
  const field = (/** @type {string} */ name) => find(form, `[name=${name}]`, HTMLInputElement);
  const order = find(form, "[name=order]", HTMLSelectElement);
  const chips = /** @type {HTMLInputElement[]} */ (all(form, "[name=search]"));

  /** @param {...(Node | string)} parts */
  const tell = (...parts) => {
    message.replaceChildren(...parts);
    if (message.textContent) message.scrollIntoView({ block: "nearest" });
  };

  /** @param {Setup} setup */
  const apply = (setup) => {
    tell();
    change.apply(String(setup));
  };

  /** A maze that has been altered no longer goes by its name. @param {Setup} setup */
  const alter = (setup) => apply(new Setup(player.revised(String(setup))));

  /** The same searches on another maze. @param {Setup} maze */
  const onMaze = (maze) => change.setup.with({ ...maze.drawing, diagonal: maze.get("diagonal"), name: maze.get("name") });

  const searches = () => change.setup.get("algo").split(",");
  const withoutOrder = (/** @type {string} */ search) => search.replace(/-[rdlu]{4}$/i, "");

  const writeSettings = () => {
    const { setup } = change;
    const chosen = searches().map(withoutOrder);
    for (const chip of chips) {
      chip.checked = chosen.includes(chip.value);
      chip.disabled = !chip.checked && chosen.length >= Number(page.dataset.mostSearches);
    }
    const orders = new Set(searches().map((search) => search.slice(withoutOrder(search).length + 1) || setup.get("order")));
    order.value = orders.size === 1 ? [...orders][0].toUpperCase() : "";
    for (const side of /** @type {const} */ (["rows", "cols"])) if (field(side) !== document.activeElement) field(side).valueAsNumber = setup[side];
    [field("costs").checked, field("diagonal").checked, field("fences").checked] = [setup.hasCosts, setup.get("diagonal") === "1", setup.hasFences];
  };

  const resize = () => {
    const [rows, cols] = [field("rows"), field("cols")];
    cols.setCustomValidity(rows.valueAsNumber * cols.valueAsNumber === 1 ? Mazebook.say("playground.one-cell") : "");
    if (rows.reportValidity() && cols.reportValidity()) alter(change.setup.resized(rows.valueAsNumber, cols.valueAsNumber));
  };

  /** @type {Record<string, (input: HTMLInputElement) => void>} */
  const settings = {
    search({ value, checked }) {
      const wanted = checked ? [...searches(), value] : searches().filter((search) => withoutOrder(search) !== value);
      if (wanted.length) apply(change.setup.with({ algo: wanted.join(",") }));
      else writeSettings();
    },
    order: ({ value }) => apply(change.setup.with({ order: value, algo: searches().map(withoutOrder).join(",") })),
    rows: resize,
    cols: resize,
    costs: ({ checked }) => alter(change.setup.withCosts(checked)),
    diagonal: ({ checked }) => apply(change.setup.with({ diagonal: checked ? "1" : "" })),
    fences: ({ checked }) => alter(change.setup.withFences(checked)),
  };
  form.addEventListener("change", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    settings[input.name]?.(input);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  find(form, "[name=clear]", HTMLElement).addEventListener("click", () => alter(change.setup.cleared()));
  for (const button of all(form, "[name=random]")) {
    button.addEventListener("click", async () => {
      const { rows, cols, hasCosts: costs } = change.setup;
      const [kind, [seed]] = [button.getAttribute("value") ?? "", crypto.getRandomValues(new Uint32Array(1))];
      try {
        const made = await Engine.generate({ rows, cols, kind, seed, costs, lane: player.stage });
        alter(change.setup.with(new Setup(made.setup).drawing));
      } catch (error) {
        if (!Engine.superseded(error)) tell(Mazebook.reason(error));
      }
    });
  }

  offerFiles(form, { setup: () => change.setup, take: (maze) => apply(onMaze(maze)), tell });
  const pathChanged = offerExtras(find(page, ".extras", HTMLElement), player);
  const writeAddress = Place.devote(player, () => PlaygroundLink.write(player, path.value));
  path.addEventListener("input", () => {
    pathChanged();
    writeAddress();
  });
  for (const event of ["mazebook:wish", "mazebook:frame"]) player.element.addEventListener(event, writeSettings);

  const first = new Setup(page.dataset.first ?? "").with(PlaygroundLink.unsaid);
  const follow = async () => {
    /** @type {Awaited<ReturnType<typeof PlaygroundLink.read>>} */
    let linked = { setup: player.wish.setup ? change.setup : first, step: Infinity, path: "" };
    form.inert = true;
    try {
      if (location.hash.includes("=")) linked = await PlaygroundLink.read();
      tell();
    } catch (error) {
      tell(Mazebook.reason(error));
    }
    form.inert = false;
    path.value = linked.path;
    player.want({ setup: String(linked.setup), step: linked.step });
    if (chips.some((chip) => chip.checked && chip.closest(".wrong"))) find(form, ".wrong", HTMLDetailsElement).open = true;
    // Whoever follows a link with a path has come for the verdict.
    if (linked.path) find(page, "#path", HTMLDetailsElement).open = true;
    page.classList.toggle("judging", linked.path !== "");
  };
  find(player.element, "[name=speed]", HTMLSelectElement).value = "16";
  addEventListener("hashchange", () => (location.hash.includes("=") ? follow() : writeAddress()));
  follow();
}
