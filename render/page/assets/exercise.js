// "You are the algorithm". It knows no search: it compares each pick with a recorded step.
/* global Mazebook */

/**
 * @typedef {object} Quiz
 * @property {{step: number, prompt: string, current: string, answer: number, why: number[]}[]} questions
 * @property {string[]} reasons
 */
{
  const { find, all } = Mazebook;

  /** @type {(phrase: string | undefined, values: Record<string, string | number>) => string} */
  const fill = (phrase, values) => (phrase ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

  /**
   * Lets the arrow keys move among the cells, of which one is in the tab order.
   * @param {HTMLElement} grid
   * @param {HTMLElement[]} cells
   */
  const steer = (grid, cells) => {
    const columns = Number(grid.dataset.columns);
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    cells[0].tabIndex = 0;
    cells.forEach((cell, i) => {
      cell.addEventListener("focus", () => cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1)));
      cell.addEventListener("keydown", (event) => {
        const move = moves[event.key];
        if (!move) return;
        event.preventDefault();
        const sameRow = Math.floor((i + move) / columns) === Math.floor(i / columns);
        if (sameRow || Math.abs(move) === columns) cells[i + move]?.focus();
      });
    });
  };

  /** @param {HTMLElement} exercise */
  const start = (exercise) => {
    const run = Mazebook.runOf(exercise);
    /** @type {Quiz} */
    const { questions, reasons } = JSON.parse(find(exercise, "script.quiz", HTMLScriptElement).text);
    const project = Mazebook.projector(find(exercise, ".stage", HTMLElement), run);
    const prompt = find(exercise, ".prompt", HTMLElement);
    const feedback = find(exercise, ".feedback", HTMLElement);
    const cells = all(exercise, ".cells button");
    const hint = feedback.textContent ?? "";
    const total = questions.length;
    let asked = 0;
    let right = 0;
    let missed = false;

    /** @param {string} said */
    const ask = (said) => {
      const question = questions.at(asked);
      missed = false;
      prompt.textContent = question?.prompt ?? fill(exercise.dataset.score, { right, total });
      feedback.textContent = said;
      feedback.classList.remove("wrong");
      cells.forEach((cell) => cell.classList.remove("wrong"));
      find(exercise, ".progress", HTMLElement).textContent = question ? fill(exercise.dataset.progress, { n: asked + 1, total }) : "";
      const shown = question ? question.step - 2 : run.frames.length - 1;
      project(shown);
      Mazebook.offer(exercise, run, run.frames[shown], `${exercise.dataset.steps}/${shown + 1}`);
    };

    cells.forEach((cell, pick) => {
      cell.addEventListener("click", () => {
        const question = questions.at(asked);
        if (!question) return;
        if (pick === question.answer) {
          right += missed ? 0 : 1;
          asked++;
          ask(`${exercise.dataset.right} ${run.frames[question.step - 1].caption}`);
          return;
        }
        missed = true;
        feedback.textContent = fill(reasons[question.why[pick]], { cell: cell.ariaLabel ?? "", current: question.current });
        feedback.classList.add("wrong");
        cell.classList.add("wrong");
      });
    });
    find(exercise, "[name=again]", HTMLElement).addEventListener("click", () => {
      asked = right = 0;
      ask(hint);
    });
    steer(find(exercise, ".cells", HTMLElement), cells);
    ask(hint);
  };

  all(document, ".exercise").forEach(start);
}
