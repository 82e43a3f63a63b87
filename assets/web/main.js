// The page's state: the game as the server last gave it, and what the member is doing with it.

import { drawActions } from "./actions.js";
import { counterOn, drawBoard, listenToBoard, useTheme } from "./board.js";
import { byId, element, setText } from "./dom.js";
import { listenToDrags } from "./drag.js";
import { isDropping, nextSquares, preview, stageOf } from "./entry.js";
import { drawClocks, drawPlayers } from "./players.js";
import { connect } from "./socket.js";
import { listenToSoundSwitch, play } from "./sound.js";
import { describe, describeTurn, drawStatus, drawTab, isYourTurn, speak } from "./status.js";
import { drawTurns, listenToTurns } from "./turns.js";
import { say, useWords } from "./words.js";

/** @import { Act, FromPage, Game, ToPage } from "./messages.js" */

const NOTICE_LASTS = 6000;

/** @type {Game | undefined} */
let game;
/** When its clocks were read. */
let readAt = 0;
/** The squares of the turn that is being entered, or that is on its way. @type {string[]} */
let chosen = [];
/** The frame that has been stepped back to. @type {number | undefined} */
let steppedTo;
/** The key of the text that says why the page is not connected. */
let trouble = "web-connecting";
let notice = { text: "", timer: 0 };
/** @type {(message: FromPage) => void} */
let send = () => {};

const canPlay = () => game && isYourTurn(game) && !trouble && steppedTo === undefined;
const isSending = () => game && chosen.length > 0 && stageOf(game.legal, chosen) === "none";

function draw() {
  byId("page").classList.toggle("empty", !game);
  byId("page").classList.toggle("offline", Boolean(trouble));
  if (!game) return drawStatus(say(trouble), "plain");
  const { frames, legal, you } = game;
  const shown = steppedTo ?? frames.length - 1;
  const stored = frames[shown];
  if (!stored) return;
  const frame = you === null ? stored : preview(stored, you, legal, chosen);
  const stage = canPlay() ? stageOf(legal, chosen) : "none";
  byId("page").classList.toggle("onlooker", you === null);
  byId("actions").inert = Boolean(trouble);
  setText(byId("title"), game.title);
  drawBoard(frame, { stage, chosen, options: canPlay() ? nextSquares(legal, chosen) : [] });
  drawPlayers(game, frame);
  drawClocks(game, performance.now() - readAt);
  drawTurns(frames, shown);
  drawActions(game, act);
  drawTab(game, isYourTurn(game) && !isSending());
  if (trouble) drawStatus(say(trouble), "trouble");
  else if (notice.text) drawStatus(notice.text, "notice");
  else if (steppedTo === undefined)
    drawStatus(describe(game, stage, chosen), canPlay() ? "yours" : "plain");
  else drawStatus(`${describeTurn(game, frame)} ${say("web-earlier")}`, "notice");
}

/** @param {string} text An empty one takes the notice down. */
function tell(text) {
  clearTimeout(notice.timer);
  notice = { text, timer: text ? window.setTimeout(tell, NOTICE_LASTS, "") : 0 };
  draw();
}

/** @param {Act} act */
function act(act) {
  if (game) send({ type: "act", game: game.game, stamp: game.stamp, act });
}

/** @param {string[]} squares */
const sendTurn = (squares) => act({ kind: "turn", squares: squares.join("") });

/** @param {string} square */
function choose(square) {
  if (steppedTo !== undefined) return stepTo(Infinity);
  if (!game || !canPlay() || isSending()) return;
  const { legal } = game;
  if (nextSquares(legal, chosen).includes(square)) {
    chosen = [...chosen, square];
    if (isSending()) sendTurn(chosen);
  } else if (chosen.includes(square)) {
    chosen = [];
  } else if (stageOf(legal, chosen) === "target" && nextSquares(legal, []).includes(square)) {
    chosen = [square];
  } else {
    // The server knows the rules, so it says what is wrong.
    sendTurn([...chosen, square]);
  }
  tell("");
}

/** @param {string | undefined} from */
function pickUp(from) {
  if (!game || !canPlay() || isSending()) return undefined;
  if (isDropping(game.legal)) {
    if (from) return undefined;
    const counter = element("div", { className: "counter" });
    counter.dataset["side"] = game.you ? "b" : "w";
    return byId("counters").appendChild(counter);
  }
  if (!from || chosen.length > 1 || !counterOn(from)) return undefined;
  chosen = [];
  choose(from);
  return chosen.length ? counterOn(from) : undefined;
}

/** @param {number} frame */
function stepTo(frame) {
  if (!game || isSending()) return;
  [steppedTo, chosen] = [frame < game.frames.length - 1 ? frame : undefined, []];
  tell("");
}

/** @param {ToPage} message */
function receive(message) {
  if (message.type === "welcome") {
    useWords(message.words);
    useTheme(message.theme);
    document.documentElement.classList.toggle("still", !message.animated);
  } else if (message.type === "update") {
    update(message);
  } else {
    if (isSending()) chosen = [];
    tell(message.text);
  }
}

/** @param {Partial<Game> & { kept?: number }} parts */
function update({ kept, frames: added, ...parts }) {
  const [before, wasAway] = [game, Boolean(trouble)];
  const earlier = before?.frames ?? [];
  const frames = added ? [...earlier.slice(0, kept), ...added] : earlier;
  // A connection's first update has every part.
  game = /** @type {Game} */ ({ ...before, ...parts, frames });
  trouble = "";
  if ("clocks" in parts) readAt = performance.now();
  if (before && (before.game !== game.game || before.stamp !== game.stamp)) {
    moveOn(before, game);
  } else if (wasAway && isSending()) {
    // It did not arrive. If it still does, the stamp keeps it from being played twice.
    sendTurn(chosen);
  }
  if (before) noteOffers(before, game);
  // A seat's secret leaves the address bar, from which it would be shared or filmed.
  if (game.you !== null && location.hash) history.replaceState({ secret }, "", location.pathname);
  draw();
  if (isYourTurn(game) && game.clocks?.running === false && !document.hidden) {
    send({ type: "shown", stamp: game.stamp });
  }
}

/**
 * @param {Game} before
 * @param {Game} now
 */
function moveOn(before, now) {
  const latest = now.frames.at(-1);
  chosen = [];
  if (isYourTurn(now) || before.game !== now.game || now.frames.length < before.frames.length) {
    steppedTo = undefined;
  }
  if (before.game !== now.game) {
    play("offer");
    // The next game of a tournament may begin the moment that this one ends.
    return tell(`${before.result ?? ""} ${say("web-next-game")}`);
  }
  const hasTurn = latest && now.frames.length > before.frames.length;
  if (hasTurn) speak(describeTurn(now, latest));
  play(now.result ? "end" : hasTurn && latest.turn?.text.includes("x") ? "capture" : "turn");
  tell(now.frames.length < before.frames.length ? say("web-taken-back") : "");
}

/**
 * @param {Game} before
 * @param {Game} now
 */
function noteOffers(before, now) {
  /** @type {(game: Game, own: boolean) => number} */
  const count = ({ offers }, own) => offers.filter((offer) => offer.own === own).length;
  if (count(now, false) > count(before, false)) play("offer");
  const isSame = before.game === now.game && before.stamp === now.stamp;
  const isStillOpen = now.mover !== null || now.actions.includes("rematch");
  if (isSame && isStillOpen && count(now, true) < count(before, true)) tell(say("web-declined"));
}

/**
 * @param {string} reason
 * @param {boolean} isFinal
 */
function lose(reason, isFinal) {
  trouble = reason;
  if (isFinal) [game, document.title] = [undefined, "Dara"];
  draw();
}

/** @type {string | undefined} */
const secret = location.hash.slice(1) || history.state?.secret;
// Opening another link in this tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", ({ key }) => key === "Escape" && stepTo(Infinity));
listenToBoard(choose);
listenToDrags(pickUp, (square) => square && !chosen.includes(square) && choose(square));
listenToTurns(stepTo);
listenToSoundSwitch();
setInterval(() => game && drawClocks(game, performance.now() - readAt), 100);

const words = fetch(`words/${encodeURIComponent(navigator.language)}`);
// The connection brings the words too, so the page goes on without these.
await words.then(async (response) => useWords(await response.json())).catch(() => {});
if (secret) send = connect(secret, receive, lose);
else trouble = "web-no-link";
draw();
