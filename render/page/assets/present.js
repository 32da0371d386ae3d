// Present: a player fills the screen, and obeys the keys that presenters' clickers send.
/* global Mazebook */
/* exported Present */

const Present = (() => {
  /** @type {Player | undefined} */
  let presenting;

  /** @type {(player: Player, on: boolean) => void} */
  const set = (player, on) => {
    const { element } = player;
    presenting = on ? player : undefined;
    // The page keeps its length, and so its place.
    document.body.style.minHeight = on ? `${document.body.offsetHeight}px` : "";
    element.classList.toggle("presenting", on);
    element.classList.remove("blank");
    Mazebook.find(element, "[name=present]", HTMLElement).textContent = Mazebook.say(on ? "player.leave" : "player.present");
    element.focus({ preventScroll: true });
    // Where there is no full screen, as on an iPhone, the player still fills the window.
    if (on) element.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    if (!on) element.scrollIntoView({ block: "nearest" });
  };

  /** @type {[string[], (player: Player) => void][]} */
  const keys = [
    [["PageDown", "ArrowDown", " ", "Enter"], (player) => player.move(1)],
    [["PageUp", "ArrowUp", "Backspace"], (player) => player.move(-1)],
    [["b", "B", "."], (player) => player.element.classList.toggle("blank")],
    [["F5"], (player) => player.toggle()], // a clicker's start button, which would reload the page
    [["Escape"], (player) => set(player, false)],
  ];

  document.addEventListener("fullscreenchange", () => presenting && !document.fullscreenElement && set(presenting, false));
  document.addEventListener("mazebook:wish", () => presenting?.element.classList.remove("blank"));
  document.addEventListener("keydown", (event) => {
    const action = keys.find(([names]) => names.includes(event.key))?.[1];
    const isControl = event.target instanceof Element && event.target.matches("button, a, select, input:not([type=range])");
    const forControl = isControl && [" ", "Enter"].includes(event.key);
    if (!presenting || !action || forControl || event.defaultPrevented || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    action(presenting);
  });

  return {
    /** @param {Player} player */
    offer(player) {
      Mazebook.find(player.element, "[name=present]", HTMLElement).addEventListener("click", () => set(player, presenting !== player));
      player.element.addEventListener("click", (event) => {
        if (presenting !== player || !(event.target instanceof Element)) return;
        if (player.element.matches(".blank")) player.element.classList.remove("blank");
        else if (event.target.matches(".player:not(.editing) .stage img")) player.move(1);
      });
    },
  };
})();
