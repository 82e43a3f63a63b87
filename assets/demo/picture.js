// A message's picture. As in Discord, it cannot be played on, and a new one is blank while it loads.

import { ONE_WAY_MS, pause } from "./api.js";
import { element } from "./dom.js";

export class PictureView {
  node = element("div", { className: "picture" });
  #address = "";

  /**
   * @param {string} address
   * @param {string} alt
   * @param {?[number, number]} size Keeps the picture's place, so that its arrival moves nothing.
   */
  async show(address, alt, size) {
    if (address === this.#address) return;
    this.#address = address;
    const [width, height] = size ?? [];
    this.node.replaceChildren(element("canvas", size ? { width, height } : {}));
    const image = element("img", { src: address, alt });
    await Promise.allSettled([image.decode(), pause(2 * ONE_WAY_MS)]);
    if (address === this.#address) this.node.replaceChildren(image);
  }
}
