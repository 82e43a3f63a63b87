// A message's picture, whose squares can be tapped.

import { byId, element } from "./dom.js";
import { say } from "./language.js";

/** @import { Hotspot } from "./api.js" */

const TIP_SHOWN_MS = 8000;
const PICTURE = "img, canvas";

export class PictureView {
  node = element("div", { className: "picture" });
  #wanted = element("img", {});

  /**
   * A blank stands in for the first picture, whose arrival would move the buttons under a finger.
   * @param {?[number, number]} size
   */
  keepPlace(size) {
    if (!size || this.node.querySelector(PICTURE)) return;
    this.node.prepend(element("canvas", { width: size[0], height: size[1] }));
  }

  /**
   * The old picture stays until the new one is ready, so that the board never jumps or flickers.
   * @param {string} src
   * @param {string} alt
   * @param {Hotspot[]} hotspots
   * @param {(control: string) => void} press
   */
  show(src, alt, hotspots, press) {
    const image = element("img", { src, alt });
    this.#wanted = image;
    image.onload = () => {
      if (this.#wanted !== image) return;
      this.node.querySelector(PICTURE)?.remove();
      this.node.prepend(image);
    };
    for (const old of this.node.querySelectorAll(".hotspot")) old.remove();
    this.node.append(...hotspots.map((spot) => hotspot(spot, press)));
  }
}

/**
 * It is for a pointer alone: the keyboard and screen readers have the buttons.
 * @param {Hotspot} spot
 * @param {(control: string) => void} press
 */
function hotspot({ area, control }, press) {
  const onclick = () => {
    press(control);
    tellOfTheButtons();
  };
  const node = element("span", { className: "hotspot", onclick });
  const [left, top, width, height] = area.map((share) => `${100 * share}%`);
  Object.assign(node.style, { left, top, width, height });
  return node;
}

function tellOfTheButtons() {
  if (sessionStorage.getItem("told")) return;
  sessionStorage.setItem("told", "yes");
  const tip = byId("tip", HTMLElement);
  tip.textContent = say("page-use-the-buttons");
  setTimeout(() => (tip.textContent = ""), TIP_SHOWN_MS);
}
