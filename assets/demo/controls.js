// A message's buttons and selects, and the keyboard's place among them.

import { element } from "./dom.js";
import { applicationEmoji, standardEmoji } from "./emoji.js";
import { isHeld } from "./hold.js";

/** @import { Button, Row, Select } from "./api.js" */
/** @typedef {(control: string, value: ?string) => Promise<unknown>} Press */
/** @typedef {{ row: number, column: number, isAside: boolean }} Place */

export class ControlsView {
  node = element("div", { className: "controls", onkeydown: moveByArrows });
  /**
   * Where the keyboard last was. It outlasts the computer's turn, in which no square is enabled.
   * @type {Place | undefined}
   */
  #place;

  /**
   * @param {Row[]} rows
   * @param {Press} press
   */
  show(rows, press) {
    const focused = this.#places().find(({ control }) => control === document.activeElement);
    this.#place = focused ?? this.#place;
    const controls = (/** @type {Row} */ row) =>
      row.kind === "select" ? [select(row, press)] : row.buttons.map((face) => button(face, press));
    this.node.replaceChildren(
      ...rows.map((row) => element("div", { className: "row" }, ...controls(row))),
    );
  }

  /**
   * Puts the keyboard back where it was, or as near as it can, but never from a board onto More.
   * @returns {boolean} Whether there was such a place.
   */
  refocus() {
    const was = this.#place;
    if (!was) return false;
    const enabled = this.#places().filter(({ control }) => control.matches(":enabled"));
    const distance = (/** @type {Place} */ { row, column }) =>
      Math.abs(row - was.row) + Math.abs(column - was.column);
    const near =
      enabled.find(({ isAside, column }) => was.isAside && isAside && column === was.column) ??
      enabled.filter(({ isAside }) => !isAside).sort((a, b) => distance(a) - distance(b))[0];
    if (near?.control instanceof HTMLElement) near.control.focus({ preventScroll: true });
    return near !== undefined;
  }

  /** Under a board's rows comes one that is no part of a turn: Back, More, Skip. */
  #places() {
    const rows = [...this.node.children];
    return rows.flatMap((line, row) => {
      const isAside = row > 1 && row === rows.length - 1;
      return [...line.children].map((control, column) => ({ control, row, column, isAside }));
    });
  }
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Goes to the nearest enabled button in an arrow's direction, which beats tabbing across a board.
 * @param {KeyboardEvent} event
 */
function moveByArrows(event) {
  const [arrow, from] = [ARROWS[event.key], event.target];
  if (!arrow || !(from instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const origin = from.getBoundingClientRect();
  const ahead = [...(from.closest(".controls")?.querySelectorAll("button") ?? [])].flatMap((to) => {
    const { top, left } = to.getBoundingClientRect();
    const [down, right] = [top - origin.top, left - origin.left];
    const along = down * arrow[0] + right * arrow[1];
    const aside = Math.abs(down * arrow[1] + right * arrow[0]);
    return along > 1 && !to.disabled ? [{ to, cost: along + 10 * aside }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.to.focus();
}

/**
 * @param {Button} face
 * @param {Press} press
 */
function button({ id, label, emoji, style, enabled }, press) {
  const face = emoji ? applicationEmoji(emoji) : standardEmoji(label);
  const node = element(
    "button",
    { className: style, disabled: !enabled },
    element("span", {}, face),
  );
  node.onclick = async () => {
    if (isHeld()) return;
    node.classList.add("waiting");
    await press(id, null);
    node.classList.remove("waiting");
  };
  return node;
}

/**
 * @param {Select} row
 * @param {Press} press
 */
function select({ id, placeholder, items, chosen }, press) {
  const options = items.map(({ label, value }) => element("option", { value }, label));
  const prompt = element("option", { value: "", disabled: true, hidden: true }, placeholder);
  const menu = element("select", { ariaLabel: placeholder }, prompt, ...options);
  menu.value = chosen ?? "";
  menu.onchange = async () => {
    if (!isHeld()) await press(id, menu.value);
    // If the bot took the choice, it has replaced this menu by now or soon will.
    menu.value = chosen ?? "";
  };
  return menu;
}
