// The scrolling list of one channel's messages.

import { byId } from "./dom.js";
import { MessageView } from "./message.js";

/** @import { Post } from "./api.js" */
/** @import { Context } from "./message.js" */

const NEAR_THE_END = 40;

export class Feed {
  #scroller = byId("scroller", HTMLElement);
  #list = byId("posts", HTMLElement);
  /** @type {Map<number, MessageView>} */
  #views = new Map();
  /** Follows the newest message, until the reader scrolls up. */
  #following = true;
  #lastTop = 0;
  #lastHeight = 0;

  constructor() {
    this.#scroller.onscroll = () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
      const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
      // The browser scrolls up too, when a message above has shrunk.
      const readerWentUp = scrollTop < this.#lastTop && scrollHeight === this.#lastHeight;
      this.#following = atEnd || (this.#following && !readerWentUp);
      [this.#lastTop, this.#lastHeight] = [scrollTop, scrollHeight];
    };
    const resizing = new ResizeObserver(() => this.#keepUp());
    resizing.observe(this.#list);
    resizing.observe(this.#scroller);
  }

  /**
   * @param {Post[]} posts Oldest first.
   * @param {Context} context
   */
  show(posts, context) {
    const ids = new Set(posts.map((post) => post.id));
    for (const [id, view] of this.#views) {
      if (ids.has(id)) continue;
      view.node.remove();
      this.#views.delete(id);
    }
    posts.forEach((post, index) => {
      const view = this.#views.get(post.id) ?? new MessageView();
      this.#views.set(post.id, view);
      view.show(post, context);
      const here = this.#list.children[index] ?? null;
      if (here !== view.node) this.#list.insertBefore(view.node, here);
    });
    this.#keepUp();
  }

  /** With no message yet, the welcome is shown from its top. */
  #keepUp() {
    if (this.#following && this.#views.size > 0) this.goToEnd();
  }

  goToEnd() {
    this.#following = true;
    this.#scroller.scrollTop = this.#lastHeight = this.#scroller.scrollHeight;
    this.#lastTop = this.#scroller.scrollTop;
  }

  /**
   * @param {number} id
   * @returns {boolean} Whether the message is here.
   */
  jumpTo(id) {
    const node = this.#views.get(id)?.node;
    if (!node) return false;
    this.#following = false;
    node.scrollIntoView({ block: "center" });
    node.focus({ preventScroll: true });
    node.animate({ backgroundColor: ["#5865f255", "transparent"] }, 1500);
    return true;
  }
}
