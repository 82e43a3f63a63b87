// A press leaves the controls still until its answer, and for a moment after. The second half of a
// double tap then does nothing, whatever has appeared under the finger.

import { pause } from "./api.js";

const MOMENT_MS = 300;

let holds = 0;

export const isHeld = () => holds > 0;

/**
 * @template Answer
 * @param {Promise<Answer>} action
 */
export function holdDuring(action) {
  const count = (/** @type {number} */ change) =>
    document.body.classList.toggle("held", (holds += change) > 0);
  count(1);
  Promise.allSettled([action])
    .then(() => pause(MOMENT_MS))
    .then(() => count(-1));
  return action;
}
