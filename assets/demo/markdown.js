// The part of Discord's markdown that a bot uses.

import { element } from "./dom.js";
import { applicationEmoji, SHAPE, standardEmoji } from "./emoji.js";
import { locale, say } from "./language.js";

/**
 * @typedef {object} Names
 * @property {(id: number) => string | undefined} member
 * @property {(id: number) => string | undefined} channel
 * @property {(command: string) => void} beginCommand Puts a tapped command in the composer.
 * @property {(id: number) => void} openMenu Shows a member's own menu.
 * @typedef {(parts: string[], names: Names) => Node | string} Build
 */

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/([\d/]+)$/;

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** @type {(tag: "strong" | "em" | "u" | "s") => Build} */
const styled =
  (tag) =>
  ([text = ""], names) =>
    element(tag, {}, ...inline(text, names));

/**
 * At each place in a line, the first rule that matches wins.
 * @type {[RegExp, Build][]}
 */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, ([symbol = ""]) => symbol],
  [/(`{1,2})(.+?)\1/y, ([, code = ""]) => element("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, styled("strong")],
  [/__((?:\\.|[^\\])+?)__/y, styled("u")],
  [/~~((?:\\.|[^\\])+?)~~/y, styled("s")],
  [/\*(?!\s)((?:\\.|\*\*|[^\\*])+?)\*(?!\*)/y, styled("em")],
  [/\b_((?:\\.|[^\\_])+)_\b/y, styled("em")],
  [
    /<@!?(\d+)>/y,
    ([id], names) =>
      element(
        "button",
        { className: "mention", dir: "auto", onclick: () => names.openMenu(Number(id)) },
        `@${names.member(Number(id)) ?? say("page-unknown")}`,
      ),
  ],
  [
    /<(\/[\w -]+):\d+>/y,
    ([command = ""], names) =>
      element(
        "button",
        { className: "mention", onclick: () => names.beginCommand(command) },
        command,
      ),
  ],
  [/<a?:(\w+):\d+>/y, ([name = ""]) => applicationEmoji(name)],
  [SHAPE, ([shape = ""]) => standardEmoji(shape)],
  [
    /<#(\d+)>/y,
    ([id], names) =>
      element(
        "a",
        { className: "mention", dir: "auto", href: `#${id}` },
        `#${names.channel(Number(id)) ?? say("page-unknown")}`,
      ),
  ],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y,
    ([seconds, style = "f"]) => timestamp(Number(seconds), style),
  ],
  [
    /\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    // In a link's label, Discord shows backslashes as they are.
    ([text = "", url = ""], names) => link(url, scan(text, INLINE.slice(1), names)),
  ],
  [/<?(https?:\/\/[^\s<>]*[^\s<>.,:;)])>?/y, ([url = ""]) => link(url, [url])],
];

/**
 * Each takes one line, but for a code block.
 * @type {[RegExp, Build][]}
 */
const BLOCKS = [
  [/```(?:\w*\n)?([^]*?)```\n?/y, ([code = ""]) => element("pre", {}, code)],
  [
    /(#{1,3}) (.*)\n?/y,
    ([marks = "", text = ""], names) =>
      element("h3", { className: `size-${marks.length}` }, ...inline(text, names)),
  ],
  [
    /-# (.*)\n?/y,
    ([text = ""], names) => element("p", { className: "small" }, ...inline(text, names)),
  ],
  [
    /((?:> .*\n?)+)/y,
    ([lines = ""], names) =>
      element("blockquote", {}, ...markdown(lines.replace(/^> /gm, ""), names)),
  ],
  [/((?: *[-*] .*\n?)+)/y, ([lines = ""], names) => element("ul", {}, ...listItems(lines, names))],
  [
    /((?:\d+\. .*\n?)+)/y,
    ([lines = ""], names) => element("ol", { start: parseInt(lines) }, ...listItems(lines, names)),
  ],
  [/\n/y, () => element("p", { className: "gap" })],
  [/(.+)\n?/y, ([text = ""], names) => element("p", {}, ...inline(text, names))],
];

/** @type {(text: string, names: Names) => (Node | string)[]} */
export const markdown = (text, names) => scan(text, BLOCKS, names);

/** @type {(text: string, names: Names) => (Node | string)[]} */
const inline = (text, names) => scan(text, INLINE, names);

/**
 * @param {string} text
 * @param {[RegExp, Build][]} rules
 * @param {Names} names
 */
function scan(text, rules, names) {
  const nodes = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; at += 1) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      nodes.push(text.slice(plainFrom, at), build(match.slice(1), names));
      plainFrom = at + match[0].length;
      at = plainFrom - 1;
      break;
    }
  }
  return [...nodes, text.slice(plainFrom)].filter((node) => node !== "");
}

/**
 * @param {string} lines
 * @param {Names} names
 */
function listItems(lines, names) {
  const items = lines.trimEnd().split("\n");
  return items.map((item) => element("li", {}, ...inline(item.replace(/^ *\S+ /, ""), names)));
}

/**
 * A link to a Discord message stays in the page.
 * @param {string} url
 * @param {(Node | string)[]} label
 */
function link(url, label) {
  const place = MESSAGE_LINK.exec(url)?.[1];
  return element(
    "a",
    place ? { href: `#${place}` } : { href: url, target: "_blank", rel: "noreferrer" },
    ...label,
  );
}

/**
 * @param {number} seconds
 * @param {string} style
 */
function timestamp(seconds, style) {
  const date = new Date(seconds * 1000);
  const format = TIME_STYLES[style];
  const text = format ? date.toLocaleString(locale(), format) : fromNow(date);
  return element(
    "time",
    // A screen reader would otherwise read out every tick.
    {
      className: format ? "stamp" : "stamp relative",
      dateTime: date.toISOString(),
      ariaLive: "off",
      dir: "auto",
    },
    text,
  );
}

/** @param {Date} date */
function fromNow(date) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = SECONDS_IN.find(([, length]) => Math.abs(seconds) >= length) ?? [
    "second",
    1,
  ];
  return new Intl.RelativeTimeFormat(locale()).format(Math.round(seconds / length), unit);
}

/** Brings every "in 5 minutes" on the page up to date. */
export function refreshTimestamps() {
  for (const time of document.querySelectorAll("time")) {
    const text = time.classList.contains("relative") && fromNow(new Date(time.dateTime));
    if (text && text !== time.textContent) time.textContent = text;
  }
}
