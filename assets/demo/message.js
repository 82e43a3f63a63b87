// One message on the page.

import { ControlsView } from "./controls.js";
import { element } from "./dom.js";
import { locale, say, sayAsNodes } from "./language.js";
import { markdown } from "./markdown.js";
import { PictureView } from "./picture.js";

/** @import { Client, Post } from "./api.js" */
/** @import { Names } from "./markdown.js" */

/**
 * @typedef {object} Context
 * @property {Client} client
 * @property {Names} names
 * @property {string} botName
 * @property {(action: Promise<number>) => Promise<unknown>} follow Shows what comes of an action.
 */

/**
 * @param {number} member
 * @param {string} name
 */
export function avatar(member, name) {
  return element(
    "span",
    { className: `avatar hue-${member % 3}`, ariaHidden: "true" },
    name.charAt(0),
  );
}

export class MessageView {
  node = element("article", { tabIndex: -1 });
  #picture = new PictureView();
  #controls = new ControlsView();
  #shown = "";

  /**
   * @param {Post} post
   * @param {Context} context
   */
  show(post, context) {
    const viewer = context.client.member.id;
    const version = `${post.revision} ${viewer} ${locale()}`;
    if (version === this.#shown) return;
    this.#shown = version;

    const { author, content } = post;
    const isPrivate = author.kind === "answer" && author.private;
    const hadFocus = this.node.contains(document.activeElement);
    this.#controls.show(content.rows, (control, value) =>
      context.follow(context.client.press(post.id, control, value)),
    );

    const lines =
      author.kind === "member"
        ? [element("p", {}, content.text)]
        : markdown(content.text, context.names);
    const text = element("div", { className: "text" }, ...lines);
    const attachment = this.#attachment(post, context);
    const parts = content.pictureFirst ? [...attachment, text] : [text, ...attachment];
    if (content.rows.length > 0) parts.push(this.#controls.node);
    const body = element("div", { className: "body" }, ...parts);
    if (post.thread !== null)
      body.append(element("a", { className: "thread", href: `#${post.id}` }, post.thread));
    if (isPrivate) body.append(privateNote(post, context));

    this.node.id = `post-${post.id}`;
    this.node.classList.toggle("private", isPrivate);
    this.node.classList.toggle("pinged", content.pings.includes(viewer));
    this.node.replaceChildren(...heading(post, context), body);
    if (hadFocus && !this.#controls.refocus()) this.node.focus({ preventScroll: true });
  }

  /**
   * @param {Post} post
   * @param {Context} context
   * @returns {HTMLElement[]}
   */
  #attachment(post, { client }) {
    const file = post.content.attachment;
    if (!file) return [];
    const address = client.attachmentAddress(post);
    if (file.altText === null)
      return [element("a", { className: "file", href: address, download: file.name }, file.name)];
    this.#picture.show(address, file.altText, file.size);
    return [this.#picture.node];
  }
}

/**
 * @param {Post} post
 * @param {Context} context
 */
function heading({ id, author, silent }, { names, botName }) {
  const posted = new Date(id);
  const time = element(
    "time",
    { dateTime: posted.toISOString() },
    posted.toLocaleTimeString(locale(), { timeStyle: "short" }),
  );
  const member = author.kind === "bot" ? "" : (names.member(author.member) ?? "");
  if (author.kind === "member") {
    const onclick = () => names.openMenu(author.member);
    const name = element("button", { className: "name", onclick }, element("b", {}, member));
    return [avatar(author.member, member), element("p", { className: "byline" }, name, time)];
  }
  const parts = [
    element("img", { className: "avatar", src: "/icon.svg", alt: "" }),
    element(
      "p",
      { className: "byline" },
      element("b", {}, botName),
      element("span", { className: "tag" }, say("page-app")),
      time,
      silent
        ? element("span", { className: "silent", role: "img", ariaLabel: say("page-silent") }, "🔕")
        : "",
    ),
  ];
  if (author.kind === "answer" && author.command !== null) {
    const used = sayAsNodes("page-used", {
      member: element("b", { dir: "auto" }, member),
      command: element("span", { dir: "ltr", title: author.command }, commandName(author.command)),
    });
    parts.unshift(element("p", { className: "used" }, ...used));
  }
  return parts;
}

/**
 * Discord shows a command's options only when it is pointed at.
 * @param {string} line
 */
const commandName = (line) => /^\/\S+\s+\S+/.exec(line)?.[0] ?? line;

/**
 * @param {Post} post
 * @param {Context} context
 */
function privateNote(post, { client, follow }) {
  const dismiss = element(
    "button",
    { className: "link", onclick: () => follow(client.dismiss(post.id)) },
    say("page-dismiss"),
  );
  return element("p", { className: "small" }, say("page-private"), " · ", dismiss);
}
