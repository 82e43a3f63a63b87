// Games to play, and tapping them on the newest board.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** @import { Locator, Page } from "playwright-core" */

export const SETUPS = Object.entries({
  dara: [5],
  derrah: [7, 6, 5],
  wari: [6, 5, 7],
  dala: [6],
  alkarhat: [6],
  shiva: [5, 6],
  dra: [5],
  doki: [5],
}).flatMap(([variant, widths]) => widths.map((files) => ({ variant, files })));

/**
 * The games among the test vectors that start from the empty board.
 * @param {string} variant
 * @param {number} files
 */
export function vectorGames(variant, files) {
  const table = readFileSync(new URL("../vectors/games.tsv", import.meta.url), "utf8");
  const row = new RegExp(
    `^${variant} \\.{${files}}/[./]+ w [^\\t]*\\t([^\\t]*)\\t.*\\t(.*)$`,
    "gm",
  );
  return [...table.matchAll(row)].map(([, turns = "", winner]) => ({
    turns: turns.split(" "),
    winner,
  }));
}

/**
 * The turns of the shortest one that White wins.
 * @param {string} variant
 * @param {number} files
 */
export function whitesWin(variant, files) {
  const wins = vectorGames(variant, files).filter(({ winner }) => winner === "white");
  return (
    wins.sort((a, b) => a.turns.length - b.turns.length)[0]?.turns ?? assert.fail("there is none")
  );
}

/**
 * Amina challenges Bello, and has White.
 * @param {Awaited<ReturnType<typeof import("./harness.js").openDemo>>} demo
 * @param {string} options
 */
export async function beginGame({ page, become, type, message }, options) {
  await become("Amina");
  await type(`/dara challenge opponent:@Bello side:white ${options}`);
  await become("Bello");
  await press(page.getByRole("button", { name: "Accept", exact: true }));
  await boardBelowPing(page);
  await message("Amina to play").waitFor();
  await become("Amina");
}

/**
 * Waits until a new game's board has moved below the challenger's ping.
 * @param {Page} page
 */
export const boardBelowPing = (page) =>
  page.waitForFunction(() => {
    const texts = [...document.querySelectorAll("article")].map((article) => article.textContent);
    const game = texts.at(-1)?.match(/Game \d+ ·/)?.[0];
    const isAlone = game && !texts.at(-3)?.includes(game);
    return isAlone && texts.at(-2)?.includes("accepted your challenge");
  });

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

/**
 * Taps turns on the newest board, on a grid or in steps, as Amina and Bello by turns. It runs inside
 * the page, which is many times as fast as clicking from outside.
 * @param {Page} page
 * @param {string[]} turns
 * @param {number} played How many turns the game has had.
 * @returns For each turn, before each tap, the board's height and the tops of its rows within it.
 */
export function playGame(page, turns, played = 0) {
  return page.evaluate(
    async ({ turns, played }) => {
      const board = () => [...document.querySelectorAll("article:has(.row:nth-child(3))")].at(-1);
      const keys = () => [...(board()?.querySelectorAll(".row button") ?? [])];
      /** @param {() => unknown} holds */
      const until = async (holds) => {
        for (const began = Date.now(); !holds(); await new Promise(requestAnimationFrame))
          if (Date.now() - began > 60_000) throw new Error(`Stuck at: ${board()?.textContent}`);
      };
      /** @param {Element | undefined} key */
      const tap = async (key) => {
        const { top = NaN, height = NaN } = board()?.getBoundingClientRect() ?? {};
        const rows = [...(board()?.querySelectorAll(".row") ?? [])];
        const step = {
          height,
          rows: rows.map((row) => row.getBoundingClientRect().top - top).join(),
        };
        if (!(key instanceof HTMLButtonElement) || key.disabled) throw new Error("No such key");
        key.click();
        await until(() => !key.isConnected && !document.querySelector(".held"));
        return step;
      };
      /** @param {RegExp} label */
      const named = (label) =>
        keys().findLast((key) => key.matches(":enabled") && label.test(key.textContent));

      const steps = [];
      for (const [index, turn] of turns.entries()) {
        const mover = document.querySelectorAll("#members input").item((played + index) % 2);
        mover.dispatchEvent(new MouseEvent("click"));
        await until(() => board()?.querySelector(".picture img"));
        const taps = [];
        for (const [file = "", rank = ""] of turn.split(/[-x,]/)) {
          if (keys().length === 31) {
            taps.push(await tap(keys()[5 * (6 - Number(rank)) + "abcde".indexOf(file)]));
            continue;
          }
          if (!turn.includes("-")) taps.push(await tap(named(new RegExp(`^${file}$`))));
          taps.push(await tap(named(new RegExp(`${file}${rank}$`))));
        }
        steps.push(taps);
      }
      return steps;
    },
    { turns, played },
  );
}
