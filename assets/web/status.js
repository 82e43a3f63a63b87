// What the page says: in its status line, in its tab, and to a screen reader.

import { byId, element, setText } from "./dom.js";
import { say } from "./words.js";

/** @import { Frame, Game } from "./messages.js" */

/** @type {Record<string, string>} */
const PROMPTS = {
  drop: "web-prompt-drop",
  pair: "web-prompt-pair",
  second: "web-prompt-second",
  counter: "web-prompt-counter",
  target: "web-prompt-target",
  victim: "web-prompt-victim",
  none: "web-sending",
};

/** @type {(game: Game) => boolean} */
export const isYourTurn = ({ mover, you }) => mover !== null && mover === you;

/**
 * @param {Game} game
 * @param {string} stage
 * @param {string[]} chosen
 */
export function describe(game, stage, chosen) {
  if (game.mover === null) return game.result ?? "";
  if (isYourTurn(game)) return say(PROMPTS[stage] ?? "", { square: chosen[0] ?? "" });
  return say(game.held ? "web-held" : "web-to-play", { player: game.players[game.mover].name });
}

/**
 * @param {Game} game
 * @param {Frame} frame
 */
export const describeTurn = ({ players }, { turn }) =>
  turn ? say("web-played", { player: players[turn.by].name, turn: turn.text }) : say("web-start");

/**
 * @param {string} text
 * @param {"plain" | "yours" | "notice" | "trouble"} tone
 */
export function drawStatus(text, tone) {
  setText(byId("status"), text);
  byId("status").className = tone;
}

/**
 * @param {Game} game
 * @param {boolean} isCalled
 */
export function drawTab({ players: [white, black] }, isCalled) {
  const title = `${isCalled ? `● ${say("web-your-turn")} · ` : ""}${white.name} – ${black.name}`;
  if (document.title === title) return;
  document.title = title;
  byId("icon").setAttribute("href", isCalled ? "icon-turn.svg" : "icon.svg");
}

/** @param {string} text */
export const speak = (text) => byId("spoken").replaceChildren(element("p", {}, text));
