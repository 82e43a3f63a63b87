// The row of buttons: what the game offers, or else a question to answer.

import { byId, element } from "./dom.js";
import { say } from "./words.js";

/** @import { Act, Action, Game, Offer } from "./messages.js" */

/** @type {Record<Action, string>} */
const LABELS = {
  claim: "web-claim",
  undo: "web-undo",
  draw: "web-draw",
  resign: "web-resign",
  "next-level": "web-next-level",
  ready: "web-ready",
  rematch: "web-rematch",
};
/** @type {Record<Offer["kind"], string>} */
const QUESTIONS = { draw: "web-draw-offer", undo: "web-undo-offer", rematch: "web-rematch-offer" };

/** What the row was drawn for. It is left alone until that changes, so that no press is lost. */
let drawnFor = "";

/**
 * @param {Game} game
 * @param {(act: Act) => void} act
 */
export function drawActions({ game, actions, offers }, act) {
  const subject = JSON.stringify([game, actions, offers]);
  if (subject === drawnFor) return;
  drawnFor = subject;

  function offerActions() {
    const buttons = actions.map((kind) => {
      const isOffered = offers.some((offer) => offer.kind === kind);
      const key = isOffered ? "web-offered" : LABELS[kind];
      const node = button(key, kind === "resign" ? askToResign : () => act({ kind }));
      return Object.assign(node, { disabled: isOffered, className: kind });
    });
    replaceRow(buttons);
  }

  function askToResign() {
    const resign = button("web-resign", () => act({ kind: "resign" }));
    resign.className = "danger";
    ask("web-resign-question", resign, button("web-cancel", offerActions));
  }

  const offer = offers.findLast(({ own }) => !own);
  if (!offer) return offerActions();
  /** @param {boolean} accept */
  const answer = (accept) => () =>
    offer.kind === "rematch"
      ? act({ kind: accept ? "rematch" : "decline-rematch" })
      : act({ kind: "answer", offer: offer.number, accept });
  const accept = Object.assign(button("web-accept", answer(true)), { className: "accept" });
  ask(QUESTIONS[offer.kind], accept, button("web-decline", answer(false)));
}

/** @type {(key: string, onclick: () => void) => HTMLButtonElement} */
const button = (key, onclick) => element("button", { type: "button", onclick }, say(key));

/**
 * @param {string} key
 * @param {HTMLElement[]} answers
 */
function ask(key, ...answers) {
  replaceRow([element("span", { className: "question", role: "alert" }, say(key)), ...answers]);
}

/** @param {HTMLElement[]} nodes */
function replaceRow(nodes) {
  const row = byId("actions");
  const hadFocus = row.contains(document.activeElement);
  row.replaceChildren(...nodes);
  // The last button never ends a game by itself.
  if (hadFocus) nodes.at(-1)?.focus();
}
