// Emoji as Discord draws them: the application's own, and Twemoji's plain shapes.

import { element } from "./dom.js";

const [DARK, LIGHT] = ["#31373d", "#e6e7e8"];

/**
 * The shape, its colour and its middle's, for those whose contrast a system's font would flatter.
 * @type {Record<string, [string, string, string]>}
 */
const SHAPES = {
  "⚫": ["round", DARK, DARK],
  "⚪": ["round", LIGHT, LIGHT],
  "⬛": ["square", DARK, DARK],
  "⬜": ["square", LIGHT, LIGHT],
  "🔲": ["square", DARK, LIGHT],
  "🔳": ["square", LIGHT, DARK],
};

export const SHAPE = new RegExp(`(${Object.keys(SHAPES).join("|")})\\ufe0f?`, "uy");

/**
 * Any other text is given back as it is.
 * @param {string} text
 */
export function standardEmoji(text) {
  const [shape, borderColor, backgroundColor] = SHAPES[text] ?? [];
  if (!shape) return text;
  const node = element("span", { className: `emoji ${shape}`, role: "img", ariaLabel: text });
  Object.assign(node.style, { borderColor, backgroundColor });
  return node;
}

/**
 * A screen reader gets only the name, as in Discord.
 * @param {string} name
 */
export function applicationEmoji(name) {
  return element("img", { className: "emoji", src: `/api/emoji/${name}`, alt: name });
}
