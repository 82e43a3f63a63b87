// The two players: their names, their counters off the board, and their clocks.

import { byId, element, setText } from "./dom.js";
import { say } from "./words.js";

/** @import { Frame, Game, Side } from "./messages.js" */

/** With less than this, in milliseconds, a clock turns red and shows tenths. */
const SHORT = 20_000;
const DAY = 86_400;

const bars = ["near", "far"].map((id) => {
  const parts = {
    bar: byId(id),
    disc: element("span", { className: "disc", role: "img" }),
    name: element("bdi", { className: "name" }),
    rating: element("bdi", { className: "rating", dir: "ltr" }),
    score: element("span", { className: "score" }),
    hand: element("span", { className: "hand pebbles", role: "img" }),
    captives: element("span", { className: "captives pebbles", role: "img" }),
    made: element("span", { className: "made", role: "img" }),
    note: element("small", {}),
    time: element("span", { dir: "auto" }),
  };
  const clock = element("div", { className: "clock", role: "timer" }, parts.note, parts.time);
  parts.bar.append(
    parts.disc,
    element("div", { className: "who" }, parts.name, parts.rating, parts.score),
    element("div", { className: "trays" }, parts.hand, parts.captives, parts.made),
    clock,
  );
  return { ...parts, clock };
});

/**
 * The member's own side is the near one, and for an onlooker White.
 * @param {Game} game
 */
function seated({ you }) {
  /** @type {(at: number) => Side} */
  const sideAt = (at) => (at === (you ?? 0) ? 0 : 1);
  return bars.map((parts, at) => ({ ...parts, side: sideAt(at), other: sideAt(1 - at) }));
}

/**
 * @param {Game} game
 * @param {Frame} frame
 */
export function drawPlayers(game, frame) {
  for (const { side, other, ...parts } of seated(game)) {
    const { name, rating, score } = game.players[side];
    parts.bar.classList.toggle("to-move", game.mover === side);
    parts.disc.dataset["side"] = parts.hand.dataset["side"] = "wb".charAt(side);
    parts.captives.dataset["side"] = "wb".charAt(other);
    parts.disc.ariaLabel = say(side ? "web-black" : "web-white");
    setText(parts.name, name);
    setText(parts.rating, rating ?? "");
    setText(parts.score, score ?? "");
    fill(parts.hand, "web-hand", frame.hands[side]);
    fill(parts.captives, "web-captives", frame.lost[other]);
    fill(parts.made, "web-rows-made", frame.made[side]);
  }
}

/**
 * @param {HTMLElement} tray
 * @param {string} key
 * @param {number} count
 */
function fill(tray, key, count) {
  tray.hidden = count === 0;
  tray.ariaLabel = tray.title = say(key, { count });
  tray.dataset["count"] = String(count);
  while (tray.children.length > count) tray.lastElementChild?.remove();
  while (tray.children.length < count) tray.append(element("i", {}));
}

/**
 * @param {Game} game
 * @param {number} elapsed Since the clocks were read, in milliseconds.
 */
export function drawClocks(game, elapsed) {
  const { clocks, mover } = game;
  for (const { side, clock, note, time } of seated(game)) {
    clock.hidden = !clocks;
    if (!clocks) continue;
    const isRunning = clocks.running && side === mover;
    const left = Math.max(clocks.left[side] - (isRunning ? elapsed : 0), 0);
    clock.classList.toggle("running", isRunning);
    clock.classList.toggle("short", left < SHORT);
    setText(note, clocks.first && side === mover ? say("web-first-turn") : "");
    setText(time, written(left));
  }
}

/** @param {number} milliseconds */
function written(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (/** @type {number} */ count) => String(Math.floor(count) % 60).padStart(2, "0");
  if (milliseconds < SHORT) return `0:${two(seconds)}.${Math.floor(milliseconds / 100) % 10}`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  if (seconds < DAY) return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
  /** @type {(unit: string, count: number) => string} */
  const inUnit = (unit, count) =>
    Math.floor(count).toLocaleString(document.documentElement.lang, {
      style: "unit",
      unit,
      unitDisplay: "narrow",
    });
  return `${inUnit("day", seconds / DAY)} ${inUnit("hour", (seconds % DAY) / 3600)}`;
}
