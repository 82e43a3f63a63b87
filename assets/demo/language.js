// The language that the visitor reads, and the page's own words in it.

import { element } from "./dom.js";

/** @typedef {{ locale: string, words: Record<string, string>, memberCommands: [string, string][] }} Language */

/** @type {[Language, ...Language[]]} */
const languages = await (await fetch("/api/languages")).json();

/** @type {(tag: string) => Language | undefined} */
const nearest = (tag) => languages.find(({ locale }) => locale.split("-")[0] === tag.split("-")[0]);

let current =
  [localStorage.getItem("language") ?? "", ...navigator.languages].map(nearest).find(Boolean) ??
  languages[0];

/** With the browser's own region where it has one, which decides how times are written. */
export function locale() {
  return navigator.languages.find((tag) => nearest(tag) === current) ?? current.locale;
}

/** @param {string} key One of the `page-` texts in assets/locales. */
export function say(key) {
  return current.words[key] ?? key;
}

/** The commands on a member's own menu, each as its name and its label. */
export const memberCommands = () => current.memberCommands;

/**
 * A text with its `code` marked, and its variables filled.
 * @param {string} key
 * @param {Record<string, Node>} [variables]
 */
export function sayAsNodes(key, variables = {}) {
  const parts = say(key).split(/(`.+?`|\{\w+\})/);
  return parts.map((part, index) => {
    if (index % 2 === 0) return part;
    const inner = part.slice(1, -1);
    return part.startsWith("`") ? element("code", {}, inner) : (variables[inner] ?? part);
  });
}

/** Fills in the elements of index.html that name a text. */
function showWords() {
  Object.assign(document.documentElement, {
    lang: current.locale,
    dir: /\p{Script=Arabic}/u.test(nameOf(current)) ? "rtl" : "ltr",
  });
  for (const node of document.querySelectorAll("[data-text]"))
    node.replaceChildren(...sayAsNodes(node.getAttribute("data-text") ?? ""));
  for (const name of ["aria-label", "placeholder", "title"]) {
    for (const node of document.querySelectorAll(`[data-${name}]`))
      node.setAttribute(name, say(node.getAttribute(`data-${name}`) ?? ""));
  }
}

/**
 * A language's name for itself.
 * @param {Language} language
 */
function nameOf({ locale }) {
  const [code = ""] = locale.split("-");
  const name = new Intl.DisplayNames([locale, "en"], { type: "language" }).of(code) ?? locale;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/**
 * @param {HTMLSelectElement} menu
 * @param {() => void} onChange
 */
export function offerLanguages(menu, onChange) {
  menu.append(
    ...languages.map((language) =>
      element("option", { value: language.locale, lang: language.locale }, nameOf(language)),
    ),
  );
  menu.value = current.locale;
  menu.onchange = () => {
    current = nearest(menu.value) ?? current;
    localStorage.setItem("language", current.locale);
    showWords();
    onChange();
  };
  showWords();
}
