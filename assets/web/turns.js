// The list of turns, and stepping through it.

import { byId, element } from "./dom.js";

/** @import { Frame } from "./messages.js" */

/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

/** The frames that are listed, the start first, and the place of the one that is shown. */
let listed = { frames: /** @type {Frame[]} */ ([]), shown: 0 };

/** @param {(frame: number) => void} show */
export function listenToTurns(show) {
  byId("first").onclick = () => show(0);
  byId("previous").onclick = () => show(Math.max(listed.shown - 1, 0));
  byId("next").onclick = () => show(listed.shown + 1);
  byId("last").onclick = () => show(Infinity);
  byId("turns").onclick = ({ target }) => {
    if (target instanceof HTMLButtonElement) show(Number(target.value));
  };
  new ResizeObserver(revealShown).observe(byId("turns"));
  addEventListener("keydown", ({ key, defaultPrevented, altKey, metaKey }) => {
    const id = KEYS[key];
    if (id && !defaultPrevented && !altKey && !metaKey) byId(id).click();
  });
}

/**
 * @param {Frame[]} frames
 * @param {number} shown
 */
export function drawTurns(frames, shown) {
  if (frames === listed.frames && shown === listed.shown) return;
  const list = byId("turns");
  if (frames !== listed.frames) list.replaceChildren(...frames.flatMap(item));
  listed = { frames, shown };
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  list.children[shown - 1]?.lastElementChild?.setAttribute("aria-current", "step");
  revealShown();
  // A button that is disabled outright would drop the keyboard's focus.
  byId("first").ariaDisabled = byId("previous").ariaDisabled = String(shown === 0);
  byId("next").ariaDisabled = byId("last").ariaDisabled = String(shown === frames.length - 1);
}

function revealShown() {
  const current = byId("turns").children[Math.max(listed.shown - 1, 0)];
  current?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * @param {Frame} frame
 * @param {number} at
 */
function item({ turn }, at) {
  if (!turn) return [];
  const number = turn.by === 0 ? `${turn.number}.` : at === 1 ? `${turn.number}…` : "";
  const button = element("button", { type: "button", tabIndex: -1, value: String(at) }, turn.text);
  return [
    element("li", { className: turn.by ? "black" : "white" }, element("span", {}, number), button),
  ];
}
