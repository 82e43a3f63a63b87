// The connection, which comes back by itself. Each new one is sent the whole game.

/** @import { FromPage, ToPage } from "./messages.js" */

const BETWEEN_LOOKS = 10_000;
/** A connection that has answered no look for this long is dead, though nothing has closed it. */
const TIME_TO_ANSWER = 6000;
const LONGEST_PAUSE = 5000;
/** The reasons for a close after which trying again would not help. */
const FINAL = ["web-dead-link", "web-no-game"];

/**
 * Gives the function that sends a message.
 * @param {string} secret
 * @param {(message: ToPage) => void} onMessage
 * @param {(reason: string, isFinal: boolean) => void} onLost
 */
export function connect(secret, onMessage, onLost) {
  /** @type {WebSocket | undefined} */
  let socket;
  let [failures, isOver, retry, overdue] = [0, false, 0, 0];

  /** @param {FromPage} message */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
  }

  function awaitAnswer() {
    overdue ||= window.setTimeout(lose, TIME_TO_ANSWER * Math.min(1 + failures, 4), "");
  }

  function open() {
    clearTimeout(retry);
    socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => {
      send({ type: "hello", secret });
      look();
    };
    socket.onmessage = ({ data }) => {
      clearTimeout(overdue);
      [failures, overdue] = [0, 0];
      onMessage(JSON.parse(data));
    };
    socket.onclose = ({ reason }) => lose(reason);
    awaitAnswer();
  }

  function look() {
    send({ type: "look", visible: !document.hidden });
    if (socket) awaitAnswer();
  }

  /** @param {string} reason */
  function lose(reason) {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    clearTimeout(overdue);
    [socket, overdue, isOver] = [undefined, 0, FINAL.includes(reason)];
    onLost(reason || "web-offline", isOver);
    // By chance, so that a whole audience does not come back at one moment.
    const pause = Math.min(250 * 2 ** failures++, LONGEST_PAUSE) * (0.5 + Math.random() / 2);
    if (!isOver) retry = window.setTimeout(open, pause);
  }

  const wake = () => (socket || isOver ? look() : open());
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", () => lose(""));
  setInterval(look, BETWEEN_LOOKS);
  open();
  return send;
}
