// The requests that src/demo/routes.rs answers, and the shapes of its answers.

import { locale, say } from "./language.js";

/**
 * @typedef {{ id: number, name: string, moderator: boolean }} Member
 * @typedef {{ id: number, name: string }} Channel
 * @typedef {{ bot: Member, members: [Member, ...Member[]], channels: [Channel, ...Channel[]] }} Server
 * @typedef {{ id: string, label: string, emoji: ?string, style: string, enabled: boolean }} Button
 * @typedef {{ label: string, value: string }} Item
 * @typedef {{ kind: "select", id: string, placeholder: string, items: Item[], chosen: ?string }} Select
 * @typedef {{ kind: "buttons", buttons: Button[] } | Select} Row
 * @typedef {{ name: string, altText: ?string, size: ?[number, number], revision: ?number }} Attachment
 * @typedef {{ kind: "answer", member: number, command: ?string, private: boolean }} Answer
 * @typedef {{ kind: "member", member: number } | { kind: "bot" } | Answer} Author
 * @typedef {{ label: string, detail: string, line: string }} Suggestion
 * @typedef {{ suggestions: Suggestion[], ready: boolean }} Completion
 */

/**
 * @typedef {object} Content
 * @property {string} text
 * @property {?Attachment} attachment
 * @property {Row[]} rows
 * @property {number[]} pings
 * @property {boolean} pictureFirst The text then stands between the picture and the controls.
 */

/**
 * @typedef {object} Post
 * @property {number} id Also the time when it was posted.
 * @property {number} revision
 * @property {number} channel
 * @property {Author} author
 * @property {?string} thread The name of the thread that starts here, which has this post's id.
 * @property {boolean} archived That thread is no longer listed among the channels.
 * @property {boolean} silent It was posted without a notification.
 * @property {Content} content
 */

/** One byte more than the bot takes, which is enough for it to say so. */
const MOST_UPLOADED = 2 ** 20 + 1;

/** Half of a press's round trip through Discord, which a local server would otherwise hide. */
export const ONE_WAY_MS = 150;

/** @type {(ms: number) => Promise<void>} */
export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** @returns {Promise<Server>} */
export async function loadServer() {
  return (await fetch("/api/server")).json();
}

/** One member's connection to the demo. Each action gives the id of the post that it touched. */
export class Client {
  /** @param {Member} member */
  constructor(member) {
    this.member = member;
  }

  /**
   * @param {(posts: Post[]) => void} onPosts Gets all that the member can see, after each change.
   * @param {() => void} onOffline The browser then tries again by itself.
   * @returns {() => void} Stops watching.
   */
  watch(onPosts, onOffline) {
    const events = new EventSource(this.#address("posts"));
    let isWatching = true;
    // A break is delayed as the posts are, or posts sent before it would say that it is over.
    const deliver = async (/** @type {() => void} */ news) => {
      await pause(ONE_WAY_MS);
      if (isWatching) news();
    };
    events.onmessage = (event) => deliver(() => onPosts(JSON.parse(event.data)));
    events.onerror = () => deliver(onOffline);
    return () => {
      isWatching = false;
      events.close();
    };
  }

  /** @type {(channel: number, text: string) => Promise<number>} */
  send = (channel, text) => this.#post("send", { channel, text });

  /** @type {(channel: number, text: string, file: File) => Promise<number>} */
  upload = (channel, text, file) => {
    const query = new URLSearchParams({ channel: String(channel), text });
    const address = `${this.#address("upload")}&${query}`;
    return this.#request(address, "application/octet-stream", file.slice(0, MOST_UPLOADED));
  };

  /** @type {(channel: number, text: string) => Promise<Completion>} */
  complete = (channel, text) => this.#post("complete", { channel, text });

  /** @type {(message: number, control: string, value: ?string) => Promise<number>} */
  press = (message, control, value) => this.#post("press", { message, control, value });

  /** @type {(channel: number, command: string, target: number) => Promise<number>} */
  useOnMember = (channel, command, target) =>
    this.#post("member-command", { channel, command, target });

  /** @type {(message: number) => Promise<number>} */
  dismiss = (message) => this.#post("dismiss", message);

  /** @param {Post} post */
  attachmentAddress(post) {
    const revision = post.content.attachment?.revision ?? post.revision;
    return `${this.#address(`attachments/${post.id}`)}&revision=${revision}`;
  }

  /** @param {string} path */
  #address(path) {
    return `/api/${path}?member=${this.member.id}`;
  }

  /**
   * @param {string} path
   * @param {unknown} body
   */
  #post(path, body) {
    return this.#request(this.#address(path), "application/json", JSON.stringify(body));
  }

  /**
   * @param {string} address
   * @param {string} type
   * @param {BodyInit} body
   */
  async #request(address, type, body) {
    const headers = { "content-type": type, "accept-language": locale() };
    await pause(ONE_WAY_MS);
    const response = await fetch(address, { method: "POST", headers, body }).catch(() => {
      throw new Error(say("page-not-running"));
    });
    await pause(ONE_WAY_MS);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
}
