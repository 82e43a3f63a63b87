// Games to play, and the two ways of tapping a square of the newest board.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** @import { Locator, Page } from "playwright-core" */

/**
 * The turns of the shortest game among the test vectors that White wins.
 * @param {string} variant
 * @param {number} files
 */
export function whitesWin(variant, files) {
  const table = readFileSync(new URL("../vectors/games.tsv", import.meta.url), "utf8");
  const win = new RegExp(`^${variant} \\.{${files}}/[./]+ w .*\\t(.*)\\t.*\\twhite$`, "gm");
  const games = [...table.matchAll(win)].map(([, turns = ""]) => turns.split(" "));
  return games.sort((a, b) => a.length - b.length)[0] ?? assert.fail("there is none");
}

/** @param {Page} page */
export const newestBoard = (page) =>
  page.locator("article:has(.picture):has(.row:nth-child(3))").last();

/**
 * Waits until the page takes presses again.
 * @param {Page} page
 */
export const settled = (page) => page.waitForFunction(() => !document.querySelector(".held"));

/**
 * Clicks a button, and waits for the message to change.
 * @param {Locator} button
 */
export async function press(button) {
  const page = button.page();
  // The message may be drawn anew before the click lands, so only the click tells its button.
  const seen = await page.evaluateHandle(() => {
    /** @type {Node[]} */
    const path = [];
    addEventListener("click", (click) => path.push(/** @type {Node} */ (click.target)), {
      once: true,
    });
    return path;
  });
  await button.click();
  await page.waitForFunction(([pressed]) => pressed?.isConnected === false, seen);
  await settled(page);
}

/** @type {(page: Page, square: string) => Promise<void>} */
export async function tapGrid(page, square) {
  const rank = newestBoard(page)
    .locator(".row")
    .nth(6 - Number(square[1]));
  await press(rank.getByRole("button").nth("abcde".indexOf(square.charAt(0))));
}

/** @type {(page: Page, square: string) => Promise<void>} */
export async function tapSteps(page, square) {
  /** @param {RegExp} name */
  const key = (name) => newestBoard(page).getByRole("button", { name, disabled: false }).last();
  const file = key(new RegExp(`^${square.charAt(0)}$`));
  if (await file.count()) await press(file);
  await press(key(new RegExp(`${square}$`)));
}
