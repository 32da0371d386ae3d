// Brings mazes into the playground, by file, drop, paste or typing, and saves them. The engine does the reading.
/* global Mazebook, Engine, Download, Setup, PlaygroundLink */
/* exported offerFiles */

/**
 * @param {HTMLFormElement} form
 * @param {{setup: () => Setup, take: (maze: Setup) => void, tell: (...parts: (Node | string)[]) => void}} playground
 */
function offerFiles(form, { setup, take, tell }) {
  const { find, say, make } = Mazebook;
  const mostBytes = 8 << 20;
  const chooser = find(form, "[name=file]", HTMLInputElement);
  const flagsField = find(form, "[name=flags]", HTMLInputElement);

  /** @type {(file: Blob, name: string, flags: string) => Promise<void>} */
  const read = async (file, name, flags) => {
    try {
      if (file.size > mostBytes) throw new Error(say("playground.huge-file", { name }));
      const reading = await Engine.read(await file.arrayBuffer(), { name, flags });
      const maze = new Setup(reading.setup);
      PlaygroundLink.checkSize(maze);
      take(maze);
      tell(reading.account);
    } catch (error) {
      const proposal = error instanceof Error && "proposal" in error ? String(error.proposal ?? "") : "";
      const accept = Object.assign(make("button", "", say("playground.read-with", { flags: proposal })), { type: "button", onclick: () => read(file, name, proposal) });
      tell(`${Mazebook.reason(error)} `, proposal && accept);
    }
  };

  /** @type {(data: DataTransfer | null) => void} */
  const receive = (data) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (file || text) read(file ?? new Blob([text ?? ""]), file?.name ?? "maze.txt", flagsField.value);
  };

  /** @type {(event: Event) => boolean} */
  const inField = ({ target }) => target instanceof Element && target.matches("textarea, input:is([type=text], [type=number], [readonly])");

  /** @type {(name: string, action: () => void) => void} */
  const onClick = (name, action) => find(form, `button[name=${name}]`, HTMLElement).addEventListener("click", action);
  onClick("open", () => chooser.click());
  onClick("read", () => read(new Blob([find(form, "[name=text]", HTMLTextAreaElement).value]), "maze.txt", flagsField.value));
  onClick("save", async () => {
    try {
      const { name, text, flags } = await Engine.text(String(setup()));
      Download.save(new Blob([text], { type: "text/plain" }), name);
      tell(flags && say("playground.saved-with", { name, flags }));
    } catch (error) {
      tell(Mazebook.reason(error));
    }
  });
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) read(file, file.name, flagsField.value);
    chooser.value = "";
  });
  document.addEventListener("paste", (event) => inField(event) || receive(event.clipboardData));
  // Text may be dropped on a field, and a picture dragged within the page is no maze.
  let draggedHere = false;
  document.addEventListener("dragstart", () => (draggedHere = true));
  document.addEventListener("dragend", () => (draggedHere = false));
  document.addEventListener("dragover", (event) => draggedHere || event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (draggedHere || (inField(event) && !event.dataTransfer?.files.length)) return;
    event.preventDefault();
    receive(event.dataTransfer);
  });
}
