// The board: its squares, which are buttons, and the counters and rows that lie over them.

import { byId, element, setVariables } from "./dom.js";
import { RANKS, fileOf, isIn, rankOf, rowsIn, squareAt, squaresIn } from "./entry.js";
import { say } from "./words.js";

/** @import { Frame, Theme } from "./messages.js" */

/**
 * @typedef {object} Marks
 * @property {string} stage What is being chosen.
 * @property {string[]} chosen
 * @property {string[]} options
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, string>} */
const CONTENTS = { ".": "web-empty", w: "web-white", b: "web-black" };

/** @type {Map<string, HTMLElement>} */
const squares = new Map();
/** @type {Map<string, HTMLElement>} */
const counters = new Map();

/** @type {(square: string) => HTMLElement | undefined} */
export const counterOn = (square) => counters.get(square);

/** @type {(node: EventTarget | null) => string | undefined} */
export const squareOf = (node) =>
  node instanceof HTMLElement ? node.dataset["square"] : undefined;

/**
 * Each of a theme's values becomes a CSS variable, such as `--choice` or `--surface-3`.
 * @param {Theme} theme
 */
export function useTheme(theme) {
  const variables = Object.entries(theme).flatMap(([name, value]) =>
    Array.isArray(value) ? value.map((stop, at) => [`${name}-${at}`, stop]) : [[name, value]],
  );
  setVariables(document.documentElement, Object.fromEntries(variables));
}

/**
 * @param {(square: string) => void} choose
 */
export function listenToBoard(choose) {
  byId("squares").addEventListener("click", ({ target }) => {
    const square = squareOf(target);
    if (square) choose(square);
  });
  // The board is one stop for the Tab key, and the arrows move within it.
  byId("squares").addEventListener("focusin", ({ target }) => {
    for (const button of squares.values()) button.tabIndex = button === target ? 0 : -1;
  });
  byId("squares").addEventListener("keydown", (event) => {
    const [square, step] = [squareOf(event.target), ARROWS[event.key]];
    if (!square || !step) return;
    event.preventDefault();
    squares.get(squareAt(fileOf(square) + step[0], rankOf(square) + step[1]))?.focus();
  });
}

/**
 * @param {Frame} frame
 * @param {Marks} marks
 */
export function drawBoard(frame, { stage, chosen, options }) {
  const files = frame.board.length / RANKS;
  if (squares.size !== frame.board.length) layOut(files);
  const letterOn = (/** @type {string} */ square) =>
    frame.board.charAt(fileOf(square) * RANKS + rankOf(square));
  placeCounters(letterOn);
  placeRows(rowsIn(frame.rows));

  const last = squaresIn(frame.turn?.text ?? "");
  const [left, played, taken] = frame.turn?.text.includes("-")
    ? [last.slice(0, 1), last.slice(1, 2), last.slice(2)]
    : [[], last, []];
  const closed = [...squares.keys()].filter((at) => letterOn(at) === "." && !options.includes(at));
  // A drop may go nearly anywhere, so the few squares where it may not are marked instead.
  const crossesOut = ["drop", "pair", "second"].includes(stage) && closed.length < options.length;
  for (const [square, button] of squares) {
    const [letter, isOption] = [letterOn(square), options.includes(square)];
    const marks = {
      left: left.includes(square),
      played: played.includes(square),
      taken: taken.includes(square),
      chosen: chosen.includes(square) && letter !== ".",
      option: isOption,
      target: isOption && letter === "." && !crossesOut,
      victim: isOption && stage === "victim",
      closed: crossesOut && closed.includes(square),
    };
    for (const [name, isOn] of Object.entries(marks)) button.classList.toggle(name, isOn);
    counters.get(square)?.classList.toggle("lifted", marks.chosen && stage === "target");
    const facts = [
      CONTENTS[letter.toLowerCase()],
      letter !== letter.toLowerCase() && "web-frozen",
      rowsIn(frame.rows).some((row) => isIn(square, row)) && "web-in-row",
      marks.chosen && "web-chosen",
      isOption && (marks.victim ? "web-can-take" : "web-can-choose"),
    ];
    button.ariaLabel = [square, ...facts.flatMap((key) => (key ? say(key) : []))].join(", ");
  }
}

/** @param {number} files */
function layOut(files) {
  setVariables(byId("page"), { files });
  squares.clear();
  counters.clear();
  byId("counters").replaceChildren();
  const ranks = Array.from({ length: RANKS }, (_, fromTop) => {
    const cells = Array.from({ length: files }, (_, file) => {
      const square = squareAt(file, RANKS - 1 - fromTop);
      const button = element("button", { type: "button", tabIndex: square === "c3" ? 0 : -1 });
      button.dataset["square"] = square;
      squares.set(square, button);
      const labels = [];
      if (file === 0) labels.push(label("rank", square.charAt(1)));
      if (rankOf(square) === 0) labels.push(label("file", square.charAt(0)));
      return element("div", { role: "gridcell" }, button, ...labels);
    });
    return element("div", { role: "row" }, ...cells);
  });
  byId("squares").replaceChildren(...ranks);
}

/** @type {(className: string, text: string) => HTMLElement} */
const label = (className, text) => element("span", { className, ariaHidden: "true" }, text);

/**
 * A counter that has gone from one square slides to a neighbour that has gained one of its side.
 * @param {(square: string) => string} letterOn
 */
function placeCounters(letterOn) {
  const sideOn = (/** @type {string} */ square) => letterOn(square).toLowerCase();
  const gone = new Map([...counters].filter(([at, node]) => node.dataset["side"] !== sideOn(at)));
  for (const square of gone.keys()) counters.delete(square);
  for (const square of squares.keys()) {
    const side = sideOn(square);
    if (side === ".") continue;
    let counter = counters.get(square);
    if (!counter) {
      const [from = "", slid] =
        [...gone].find(([at, node]) => node.dataset["side"] === side && touch(at, square)) ?? [];
      gone.delete(from);
      counter = slid ?? byId("counters").appendChild(element("div", { className: "counter" }));
      counter.dataset["side"] = side;
      setVariables(counter, { x: fileOf(square), y: RANKS - 1 - rankOf(square) });
      counters.set(square, counter);
    }
    counter.classList.toggle("frozen", letterOn(square) !== side);
  }
  for (const counter of gone.values()) {
    counter.classList.add("gone");
    Promise.allSettled(counter.getAnimations().map(({ finished }) => finished)).then(() =>
      counter.remove(),
    );
  }
}

/** @type {(one: string, other: string) => boolean} */
const touch = (one, other) =>
  Math.abs(fileOf(one) - fileOf(other)) + Math.abs(rankOf(one) - rankOf(other)) === 1;

/**
 * A row that stays keeps its node, so that only a new one lights up.
 * @param {string[]} rows
 */
function placeRows(rows) {
  const layer = byId("rows");
  for (const node of [...layer.children]) if (!rows.includes(node.id)) node.remove();
  for (const row of rows.filter((row) => !document.getElementById(row))) {
    const [start = "", end = ""] = squaresIn(row);
    setVariables(layer.appendChild(element("div", { id: row })), {
      x: fileOf(start),
      y: RANKS - 1 - rankOf(end),
      across: fileOf(end) - fileOf(start) + 1,
      down: rankOf(end) - rankOf(start) + 1,
    });
  }
}
