// The page's words, which the server gives it in the member's language.

/** @import { Words } from "./messages.js" */

/** @type {Words["texts"]} */
let texts = {};

/** @param {Words} words */
export function useWords(words) {
  texts = words.texts;
  Object.assign(document.documentElement, { lang: words.locale, dir: words.direction });
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = say(node.getAttribute("data-label") ?? "");
  }
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(node.getAttribute("data-text") ?? "");
  }
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [variables]
 */
export const say = (key, variables = {}) =>
  (texts[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => String(variables[name]));
