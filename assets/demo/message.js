// One message on the page.

import { element } from "./dom.js";
import { markdown } from "./markdown.js";

/** @import { Button, Client, Post, Row, Select } from "./api.js" */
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
  #picture = element("img", { hidden: true });
  #wanted = this.#picture;
  #controls = element("div", { className: "controls", onkeydown: moveByArrows });
  #shown = "";

  /**
   * @param {Post} post
   * @param {Context} context
   */
  show(post, context) {
    const viewer = context.client.member.id;
    const version = `${post.revision} ${viewer}`;
    if (version === this.#shown) return;
    this.#shown = version;

    const { author, content } = post;
    const isPrivate = author.kind === "answer" && author.private;
    const hadFocus = this.node.contains(document.activeElement);
    const focused = [...this.#controls.querySelectorAll(":is(button, select)")].findIndex(
      (control) => control === document.activeElement,
    );

    this.#controls.replaceChildren(...content.rows.map((row) => this.#row(row, post, context)));
    const text =
      author.kind === "member"
        ? [element("p", {}, content.text)]
        : markdown(content.text, context.names);
    const body = element(
      "div",
      { className: "body" },
      element("div", { className: "text" }, ...text),
    );
    body.append(
      element("div", { className: "board" }, ...this.#attachment(post, context), this.#controls),
    );
    if (post.thread !== null)
      body.append(element("a", { className: "thread", href: `#${post.id}` }, post.thread));
    if (isPrivate) body.append(privateNote(post, context));

    this.node.id = `post-${post.id}`;
    this.node.classList.toggle("private", isPrivate);
    this.node.classList.toggle("pinged", content.pings.includes(viewer));
    this.node.replaceChildren(...heading(post, context), body);
    if (hadFocus) this.#focusNear(focused);
  }

  /**
   * @param {Post} post
   * @param {Context} context
   */
  #attachment(post, { client }) {
    const file = post.content.attachment;
    if (!file) return [];
    const address = client.attachmentAddress(post);
    if (file.altText === null)
      return [element("a", { className: "file", href: address, download: file.name }, file.name)];
    this.#changePicture(address, file.altText);
    return [this.#picture];
  }

  /**
   * The old picture stays until the new one is ready, so that the board never jumps or flickers.
   * @param {string} src
   * @param {string} alt
   */
  #changePicture(src, alt) {
    const next = element("img", { className: "picture", src, alt });
    this.#wanted = next;
    next.onload = () => {
      if (this.#wanted !== next) return;
      this.#picture.replaceWith(next);
      this.#picture = next;
    };
  }

  /**
   * @param {Row} row
   * @param {Post} post
   * @param {Context} context
   */
  #row(row, post, { client, follow }) {
    /** @type {Press} */
    const press = async (control, value) => {
      this.node.ariaBusy = "true";
      await follow(client.press(post.id, control, value));
      this.node.ariaBusy = null;
    };
    const controls =
      row.kind === "select" ? [select(row, press)] : row.buttons.map((face) => button(face, press));
    return element("div", { className: "row" }, ...controls);
  }

  /**
   * An edit replaces the controls. The keyboard stays where it was, or as near as it can.
   * @param {number} index
   */
  #focusNear(index) {
    const controls = [...this.#controls.querySelectorAll(":is(button, select)")];
    const enabled = controls.filter((control) => control.matches(":enabled"));
    const distance = (/** @type {Element} */ control) =>
      Math.abs(controls.indexOf(control) - index);
    const [nearest] = enabled.sort((a, b) => distance(a) - distance(b));
    (nearest instanceof HTMLElement ? nearest : this.node).focus({ preventScroll: true });
  }
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Goes to the nearest enabled button in an arrow's direction, which beats tabbing across a board.
 * @param {KeyboardEvent} event
 */
function moveByArrows(event) {
  const [arrow, from] = [ARROWS[event.key], event.target];
  if (!arrow || !(from instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const origin = from.getBoundingClientRect();
  const ahead = [...(from.closest(".controls")?.querySelectorAll("button") ?? [])].flatMap((to) => {
    const { top, left } = to.getBoundingClientRect();
    const [down, right] = [top - origin.top, left - origin.left];
    const along = down * arrow[0] + right * arrow[1];
    const aside = Math.abs(down * arrow[1] + right * arrow[0]);
    return along > 1 && !to.disabled ? [{ to, cost: along + 10 * aside }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.to.focus();
}

/** @typedef {(control: string, value: ?string) => Promise<void>} Press */

/**
 * @param {Button} face
 * @param {Press} press
 */
function button({ id, label, style, enabled }, press) {
  const shape = /^\p{Emoji_Presentation}$/u.test(label)
    ? "square emoji"
    : label.length <= 2
      ? "square"
      : "wide";
  return element(
    "button",
    { className: `${style} ${shape}`, disabled: !enabled, onclick: () => press(id, null) },
    label,
  );
}

/**
 * @param {Select} row
 * @param {Press} press
 */
function select({ id, placeholder, items, chosen }, press) {
  const options = items.map(({ label, value }) => element("option", { value }, label));
  const prompt = element("option", { value: "", disabled: true, hidden: true }, placeholder);
  const menu = element("select", { ariaLabel: placeholder }, prompt, ...options);
  menu.value = chosen ?? "";
  menu.onchange = async () => {
    await press(id, menu.value);
    // If the bot took the choice, it has replaced this menu by now or soon will.
    menu.value = chosen ?? "";
  };
  return menu;
}

/**
 * @param {Post} post
 * @param {Context} context
 */
function heading({ id, author }, { names, botName }) {
  const posted = new Date(id);
  const time = element(
    "time",
    { dateTime: posted.toISOString() },
    posted.toLocaleTimeString(navigator.language, { timeStyle: "short" }),
  );
  const member = author.kind === "bot" ? "" : (names.member(author.member) ?? "");
  if (author.kind === "member") {
    return [
      avatar(author.member, member),
      element("p", { className: "byline" }, element("b", {}, member), time),
    ];
  }
  const parts = [
    element("img", { className: "avatar", src: "/icon.svg", alt: "" }),
    element(
      "p",
      { className: "byline" },
      element("b", {}, botName),
      element("span", { className: "tag" }, "APP"),
      time,
    ),
  ];
  if (author.kind === "answer" && author.command !== null) {
    parts.unshift(
      element(
        "p",
        { className: "used" },
        element("b", {}, member),
        " used ",
        element("span", {}, author.command),
      ),
    );
  }
  return parts;
}

/**
 * @param {Post} post
 * @param {Context} context
 */
function privateNote(post, { client, follow }) {
  const dismiss = element(
    "button",
    { className: "link", onclick: () => follow(client.dismiss(post.id)) },
    "Dismiss",
  );
  return element("p", { className: "small" }, "Only you can see this · ", dismiss);
}
