// "You are the algorithm". It knows no search: it compares each pick with a recorded step.
/* global Mazebook, Reel */
/* exported Exercise */

/** @typedef {{left: number, top: number, width: number, height: number}} Share a box, in percent of the figure */

/**
 * @typedef {object} Question
 * @property {number} step the one asked for; the picture shows the step before
 * @property {string} prompt
 * @property {string} current
 * @property {number} answer a cell's index
 * @property {number[]} why for each cell, the index of the reason against it
 * @property {string} caption of the step
 * @property {{cell: number, box: Share}[]} cards in the drawn container
 */

/**
 * @typedef {object} Quiz
 * @property {string} key the same for the same run, in any language
 * @property {string} rules
 * @property {string[]} cells their names, row by row
 * @property {number} cols
 * @property {number} start
 * @property {number} steps
 * @property {Share} grid
 * @property {Question[]} questions
 * @property {string[]} reasons
 */

const Exercise = (() => {
  const { find, all, fill, make } = Mazebook;

  /** @type {(element: HTMLElement, box: Share) => void} */
  const place = (element, box) => Object.entries(box).forEach(([side, percent]) => element.style.setProperty(side, `${percent}%`));

  /**
   * Lets the arrow keys move among the cells, of which one is in the tab order.
   * @param {HTMLElement[]} cells
   * @param {number} columns
   */
  const steer = (cells, columns) => {
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    cells.forEach((cell, i) => {
      cell.onfocus = () => cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1));
      cell.onkeydown = (event) => {
        if (event.key === "Enter" && event.repeat) event.preventDefault(); // a held key is one answer
        const move = moves[event.key];
        if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        const sameRow = Math.floor((i + move) / columns) === Math.floor(i / columns);
        if (sameRow || Math.abs(move) === columns) cells[i + move]?.focus();
      };
    });
  };

  /**
   * Returns a test for the second half of a double click or tap. Not every browser counts taps.
   * @param {HTMLElement} stage
   * @returns {(click: MouseEvent) => boolean}
   */
  const echoes = (stage) => {
    const [soon, near] = [350, 24];
    let touched = false;
    /** @type {MouseEvent | undefined} */
    let last;
    stage.onpointerdown = (event) => (touched = event.pointerType !== "mouse");
    return (click) => {
      const before = last;
      last = click;
      if (!before || click.detail === 0) return false; // it came from the keyboard
      if (!touched) return click.detail > 1 && click.detail < 4;
      return click.timeStamp - before.timeStamp < soon && Math.hypot(click.pageX - before.pageX, click.pageY - before.pageY) < near;
    };
  };

  /**
   * Starts the quiz in an element that holds the template "exercise-body", in place of any earlier one.
   * @param {HTMLElement} exercise
   * @param {Quiz} quiz
   * @param {(step: number) => Promise<unknown> | void} show puts that step's figure on the element's stage
   */
  const start = (exercise, quiz, show) => {
    /** @param {string} selector */
    const part = (selector) => find(exercise, selector, HTMLElement);
    const [prompt, feedback, words] = [part(".prompt"), part(".feedback"), part(".live").dataset];
    const { key, questions, reasons } = quiz;
    const total = questions.length;
    const fresh = { key, asked: 0, right: 0, missed: false };
    let state = { ...fresh };
    const kept = Mazebook.keep(exercise.id, () => (state.asked || state.missed ? state : undefined));
    if (kept?.key === key && Number.isInteger(kept.asked) && kept.asked >= 0 && kept.asked <= total) state = { ...kept };

    /** @type {(said: string, wrong: boolean) => void} */
    const tell = (said, wrong) => {
      feedback.textContent = said;
      feedback.classList.toggle("wrong", wrong);
    };

    const isEcho = echoes(part(".stage"));
    /** @type {<E extends HTMLElement>(target: E, cell: number) => E} */
    const picking = (target, cell) => {
      target.onclick = (click) => {
        const question = questions.at(state.asked);
        cells[cell].focus({ preventScroll: true });
        if (isEcho(click) || !question) return;
        if (cell === question.answer) {
          state = { key, asked: state.asked + 1, right: state.right + (state.missed ? 0 : 1), missed: false };
          ask(`${words.right} ${question.caption}`);
          return;
        }
        state.missed = true;
        tell(fill(reasons[question.why[cell]], { cell: quiz.cells[cell], current: question.current }), true);
        for (const picked of [target, cells[cell]]) picked.classList.add("wrong");
      };
      return target;
    };

    const cells = quiz.cells.map((name, i) => {
      const cell = Object.assign(make("button", ""), { type: "button", tabIndex: i === quiz.start ? 0 : -1 });
      cell.setAttribute("aria-label", name);
      return picking(cell, i);
    });

    /** @param {string} said */
    const ask = (said) => {
      const question = questions.at(state.asked);
      prompt.textContent = question?.prompt ?? fill(words.score, { right: state.right, total });
      part(".progress").textContent = question ? fill(words.progress, { n: state.asked + 1, total }) : "";
      tell(said, false);
      cells.forEach((cell) => cell.classList.remove("wrong"));
      // The cards repeat the cells' buttons for a pointer, so other readers need not meet them.
      const cards = (question?.cards ?? []).map(({ cell, box }) => {
        const card = picking(make("span", "card"), cell);
        place(card, box);
        return card;
      });
      part(".cards").replaceChildren(...cards);
      Promise.resolve(show(question ? question.step - 1 : quiz.steps)).catch((error) => tell(Mazebook.reason(error), true));
    };

    // Every prompt lies unseen beneath the one that shows, so the grid stays put whichever of them wraps.
    const prompts = new Set([...questions.map((question) => question.prompt), fill(words.score, { right: total, total })]);
    all(exercise, ".ghost").forEach((ghost) => ghost.remove());
    for (const text of prompts) {
      const ghost = make("span", "ghost");
      ghost.dataset.text = text;
      prompt.after(ghost);
    }

    part(".rules").textContent = quiz.rules;
    place(part(".cells"), quiz.grid);
    part(".cells").style.gridTemplateColumns = `repeat(${quiz.cols}, minmax(0, 1fr))`;
    part(".cells").replaceChildren(...cells);
    steer(cells, quiz.cols);
    part("[name=again]").onclick = () => {
      state = { ...fresh };
      ask(words.hint ?? "");
    };
    ask(words.hint ?? "");
  };

  // Left and right reach an exercise in mid-window, as they do a player. Up and down are left to scroll the page.
  document.addEventListener("keydown", (event) => {
    const busy = event.target instanceof Element && event.target.closest(".cells, .player, dialog, input, textarea, select");
    if (!["ArrowLeft", "ArrowRight"].includes(event.key) || busy || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const stage = all(document, ".exercise .stage").find((one) => {
      const { top, bottom } = one.getBoundingClientRect();
      return top < innerHeight * 0.7 && bottom > innerHeight * 0.3;
    });
    const cell = stage?.querySelector('.cells [tabindex="0"]');
    if (!(cell instanceof HTMLElement)) return;
    event.preventDefault();
    cell.focus();
  });

  for (const exercise of all(document, ".exercise[data-steps]")) {
    const run = Mazebook.runOf(exercise);
    const project = Reel.projector(find(exercise, ".stage", HTMLElement));
    start(exercise, JSON.parse(find(exercise, "script.quiz", HTMLScriptElement).text), async (step) => {
      // A first question shows the page's own picture, which loads when it is scrolled to.
      const frame = step === 1 && !Mazebook.shown(exercise) ? run.frames[0] : await project(run, step, Math.min(step + 1, run.steps));
      if (frame) Mazebook.show(exercise, { run, frame, link: `${exercise.dataset.steps}/${step}` });
    });
  }

  return { start };
})();
