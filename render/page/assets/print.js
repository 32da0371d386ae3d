// Unfolds answers and programs for paper, and folds them again. The pictures are left alone:
// a browser waits for lazy pictures before it prints, but not for those that a script asks for then.
{
  /** @type {HTMLDetailsElement[]} */
  let unfolded = [];

  addEventListener("beforeprint", () => {
    unfolded = [...unfolded, ...[...document.querySelectorAll("details")].filter((details) => !details.open)];
    for (const details of unfolded) details.open = true;
  });

  addEventListener("afterprint", () => {
    for (const details of unfolded.splice(0)) details.open = false;
  });

  document.querySelector(".print-offer button")?.addEventListener("click", () => print());
}
