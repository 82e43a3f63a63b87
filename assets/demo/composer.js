// The line that a member types in, and its list of suggestions.

import { byId, element } from "./dom.js";
import { holdDuring } from "./hold.js";

/** @import { Completion, Suggestion } from "./api.js" */

/** @type {Completion} */
const NOTHING = { suggestions: [], ready: true };

export class Composer {
  #input = byId("line", HTMLInputElement);
  #list = byId("suggestions", HTMLElement);
  /** Holds the file for a command's `file:` option. */
  #chooser = element("input", { type: "file" });
  /** @type {Suggestion[]} */
  #suggestions = [];
  /** The suggestion that Enter takes. With none, Enter sends the line. */
  #active = -1;
  /** Settles when the suggestions fit the line, so that a quick typist never takes stale ones. */
  #upToDate = Promise.resolve();
  #complete;
  #send;

  /**
   * @param {(text: string) => Promise<Completion>} complete
   * @param {(text: string, file?: File) => Promise<boolean>} send Tells whether the line was taken.
   */
  constructor(complete, send) {
    this.#complete = complete;
    this.#send = send;
    this.#input.onfocus = () => this.#refresh();
    this.#input.oninput = () => {
      this.#refresh();
      this.#askForFile();
    };
    this.#chooser.onchange = () => {
      const name = this.#chooser.files?.[0]?.name.replaceAll(":", "_");
      if (name) this.write(`${this.#input.value}${name} `);
    };
    this.#input.onblur = () => this.#offer(NOTHING);
    this.#input.onkeydown = (event) => this.#onKey(event);
    // A click on the list must leave the cursor in the line.
    this.#list.onmousedown = (event) => event.preventDefault();
    byId("slash", HTMLElement).onclick = () => this.write("/");
    byId("composer", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    document.addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === this.#input)
        return;
      event.preventDefault();
      this.write(this.#input.value || "/");
    });
  }

  /** @param {KeyboardEvent} event */
  async #onKey(event) {
    const count = this.#suggestions.length;
    if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      const typed = this.#input.value;
      await this.#upToDate;
      const suggestion = typed === this.#input.value && this.#suggestions[this.#active];
      if (suggestion) this.write(suggestion.line);
      else await this.#submit();
    } else if (event.key === "Escape") {
      this.#offer(NOTHING);
    } else if (count > 0 && event.key === "Tab" && !event.shiftKey) {
      event.preventDefault();
      await this.#upToDate;
      this.write(this.#suggestions[Math.max(this.#active, 0)]?.line ?? this.#input.value);
    } else if (count > 0 && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
      event.preventDefault();
      this.#activate(
        event.key === "ArrowDown"
          ? (this.#active + 1) % count
          : (this.#active < 1 ? count : this.#active) - 1,
      );
    }
  }

  async #submit() {
    const text = this.#input.value;
    if (text.trim() === "") return;
    this.write("");
    const file = /^\/.* file:/i.test(text) ? this.#chooser.files?.[0] : undefined;
    if (await this.#send(text, file)) this.#chooser.value = "";
    else this.#input.value ||= text;
  }

  #askForFile() {
    if (!/^\/.* file:$/i.test(this.#input.value)) return;
    this.#chooser.value = "";
    this.#chooser.click();
  }

  /** @param {string} text */
  write(text) {
    this.#input.value = text;
    if (document.activeElement === this.#input) this.#refresh();
    else this.#input.focus();
    this.#askForFile();
  }

  #refresh() {
    const text = this.#input.value;
    const completion = text.startsWith("/")
      ? this.#complete(text).catch(() => NOTHING)
      : Promise.resolve(NOTHING);
    this.#upToDate = completion.then((found) => {
      if (text === this.#input.value && document.activeElement === this.#input) this.#offer(found);
    });
  }

  /** @param {Completion} completion */
  #offer({ suggestions, ready }) {
    this.#suggestions = suggestions;
    const items = suggestions.map(({ label, detail, line }, index) => {
      const properties = {
        id: `suggestion-${index}`,
        role: "option",
        onclick: () => {
          this.write(line);
          holdDuring(this.#upToDate);
        },
      };
      return element(
        "li",
        properties,
        element("b", { dir: "auto" }, label),
        " ",
        element("span", {}, detail),
      );
    });
    this.#list.replaceChildren(...items);
    this.#list.hidden = items.length === 0;
    this.#list.scrollTop = 0;
    this.#input.ariaExpanded = String(items.length > 0);
    this.#activate(ready ? -1 : 0);
  }

  /** @param {number} index */
  #activate(index) {
    this.#active = index;
    const active = this.#list.children[index];
    for (const item of this.#list.children) item.ariaSelected = String(item === active);
    active?.scrollIntoView({ block: "nearest" });
    this.#input.setAttribute("aria-activedescendant", active?.id ?? "");
  }
}
