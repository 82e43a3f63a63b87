// Games to play, and the three ways of tapping a square of the newest board.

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
export const newestBoard = (page) => page.locator("article.board:has(.row:nth-child(3))").last();

/**
 * Clicks a button, and waits for the message to change.
 * @param {Locator} button
 */
async function press(button) {
  const pressed = await button.elementHandle();
  await pressed?.click();
  await pressed?.waitForElementState("hidden").catch(async () => {
    const shown = await button.page().locator("body").innerText();
    const waiting = await button.page().locator("[aria-busy]").count();
    assert.fail(`Nothing changed, with ${waiting} presses unanswered:\n${shown.slice(-400)}`);
  });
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

/**
 * Clicks where the square is drawn. The margins, in squares, are those of src/render/layout.rs.
 * @type {(page: Page, square: string, files: number) => Promise<void>}
 */
export async function tapPicture(page, square, files) {
  const board = newestBoard(page);
  const before = await board.locator(".text").elementHandle();
  await board.locator(".picture img").waitFor();
  const picture = board.locator(".picture");
  const { width, height } = (await picture.boundingBox()) ?? assert.fail("there is no picture");
  const x = (width * (1.62 + "abcdefg".indexOf(square.charAt(0)) + 0.5)) / (1.62 + files + 1.28);
  const y = (height * (0.2 + 6.5 - Number(square[1]))) / 6.75;
  await picture.click({ position: { x, y } });
  await before?.waitForElementState("hidden");
}
