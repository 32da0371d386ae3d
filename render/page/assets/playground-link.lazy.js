// The playground's address, which holds all that it shows: the setup, then the step and a pasted path.
/* global Mazebook, Engine, Setup */
/* exported PlaygroundLink */

const PlaygroundLink = (() => {
  const mostSide = Number(Mazebook.find(document, ".playground", HTMLElement).dataset.mostSide);
  const [longest, longestName] = [100_000, 80];
  const mostBudget = 20_000_000;

  /** The fields that a link leaves out while they have these values. */
  const unsaid = { budget: Setup.quickBudget, name: Mazebook.say("playground.your-maze") };

  /** @param {Setup} setup */
  const checkSize = ({ rows, cols }) => {
    if (Math.max(rows, cols) > mostSide) throw new Error(Mazebook.say("playground.too-large", { rows, cols, most: mostSide }));
  };

  return {
    unsaid,
    checkSize,

    /** @type {(player: Player, path: string) => string} */
    write({ run, frame }, path) {
      const setup = new Setup(run.ref);
      const [budget, name] = Object.entries(unsaid).map(([field, usual]) => (setup.get(field) === usual ? "" : setup.get(field)));
      const bare = setup.with({ budget, name, step: frame && frame.step < run.steps ? String(frame.step) : "" });
      const whole = `#${bare.with({ path })}`;
      return whole.length > longest ? `#${bare}` : whole; // a path too long for a link must not cost it the maze
    },

    /** Rejects with words for the reader. */
    async read() {
      if (location.hash.length > longest) throw new Error(Mazebook.say("playground.huge-link"));
      const given = new Setup(location.hash.slice(1));
      checkSize(given);
      const budget = Number(given.get("budget")) > mostBudget ? String(mostBudget) : given.get("budget") || unsaid.budget;
      const setup = given.with({ step: "", path: "", algo: given.get("algo") || "bfs", budget, name: given.get("name").slice(0, longestName) || unsaid.name });
      await Engine.text(String(setup)).catch((error) => {
        throw new Error(Mazebook.say("playground.damaged-link", { cause: Mazebook.reason(error) }));
      });
      return { setup, step: /^\d+$/.test(given.get("step")) ? Number(given.get("step")) : Infinity, path: given.get("path") };
    },
  };
})();
