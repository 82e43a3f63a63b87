// Dragging a counter, from its square or from the hand. A press that hardly moves stays a click.

import { squareOf } from "./board.js";
import { byId, setVariables } from "./dom.js";

/** In pixels. A finger that taps moves less than this. */
const SLACK = 10;

/**
 * @param {(from: string | undefined) => HTMLElement | undefined} pickUp
 *   Gives the counter to carry from a square, or with none from the hand, if there is one.
 * @param {(square: string | undefined) => void} putDown
 */
export function listenToDrags(pickUp, putDown) {
  let hasDragged = false;
  // A browser may follow a drag with a click.
  addEventListener("click", (click) => hasDragged && click.detail && click.stopPropagation(), true);
  // Otherwise Chrome takes a quick drag for a fling, and the next tap for the end of that.
  addEventListener("touchmove", (move) => hasDragged && move.preventDefault(), { passive: false });

  addEventListener("pointerdown", (press) => {
    hasDragged = false;
    const from = squareOf(press.target);
    const isOnHand = press.target instanceof Element && press.target.closest("#near .hand");
    if (!press.isPrimary || press.button !== 0 || !(from || isOnHand)) return;
    const listening = new AbortController();
    /** @type {HTMLElement | undefined} */
    let counter;

    /** @param {PointerEvent} move */
    function carry({ clientX, clientY, pointerId }) {
      if (pointerId !== press.pointerId) return;
      if (!counter && Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK) return;
      counter ??= pickUp(from);
      if (!counter) return listening.abort();
      hasDragged = true;
      const field = byId("field").getBoundingClientRect();
      counter.classList.add("carried");
      setVariables(counter, { left: `${clientX - field.x}px`, top: `${clientY - field.y}px` });
    }

    /** @param {PointerEvent} release */
    function drop({ type, clientX, clientY, pointerId }) {
      if (pointerId !== press.pointerId) return;
      listening.abort();
      if (!counter) return;
      if (from) counter.classList.remove("carried");
      else counter.remove();
      const under = type === "pointerup" ? document.elementFromPoint(clientX, clientY) : null;
      putDown(squareOf(under));
    }

    addEventListener("pointermove", carry, { signal: listening.signal });
    addEventListener("pointerup", drop, { signal: listening.signal });
    addEventListener("pointercancel", drop, { signal: listening.signal });
  });
}
