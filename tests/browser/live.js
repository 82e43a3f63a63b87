// Opening the live board from the demo, and playing on it by touch.

import assert from "node:assert/strict";

import { boardBelowPing } from "./playing.js";

/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @typedef {Awaited<ReturnType<typeof import("./harness.js").openDemo>>} Demo */

const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };

/**
 * Asks for the present member's link, and opens it on a phone of its own. The test fails if the
 * page throws, breaks its content policy, or sends the secret in a request.
 * @param {TestContext} test
 * @param {Demo} demo
 * @param {BrowserContextOptions} [options]
 * @param {(page: Page) => Promise<void>} [prepare]
 */
export async function openLink(test, demo, options, prepare) {
  const links = () => demo.page.locator("a[href*='/live/#']");
  const hrefs = () => links().evaluateAll((all) => all.map((link) => link.getAttribute("href")));
  const earlier = await hrefs();
  await demo.type("/dara live");
  await links().nth(earlier.length).waitFor();
  const url = new URL((await hrefs()).at(-1) ?? "");
  const browser = demo.page.context().browser() ?? assert.fail();
  const page = await browser.newPage({ ...PHONE, ...options });
  /** @type {string[]} */
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (line) => /policy/i.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => {
    const sent = JSON.stringify([request.url().split("#")[0], request.headers()]);
    if (!request.url().startsWith(url.origin) || sent.includes(url.hash.slice(1)))
      faults.push(sent);
  });
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await prepare?.(page);
  await page.goto(url.href);
  await square(page, "a1").waitFor();
  return page;
}

/**
 * Begins a game of Amina's, as White, against Bello, and gives their pages.
 * @param {TestContext} test
 * @param {Demo} demo
 * @param {string} terms
 * @param {BrowserContextOptions} [options]
 * @returns {Promise<[Page, Page]>}
 */
export async function seatBoth(test, demo, terms, options) {
  await demo.type(`/dara challenge opponent:Bello side:white ${terms}`);
  await demo.become("Bello");
  await demo.message("challenges you").getByRole("button", { name: "Accept" }).click();
  await boardBelowPing(demo.page);
  const black = await openLink(test, demo, options);
  await demo.become("Amina");
  return [await openLink(test, demo, options), black];
}

/** @type {(page: Page, name: string) => Locator} */
export const square = (page, name) => page.locator(`[data-square=${name}]`);

/** @type {(page: Page, words: string) => Promise<void>} */
export const status = (page, words) => page.getByRole("status").getByText(words).waitFor();

/** @type {(page: Page, count: number) => Promise<unknown>} */
export const untilTurns = (page, count) =>
  page.waitForFunction((count) => document.querySelectorAll("#turns li").length === count, count);

/** @type {(page: Page, turn: string) => Promise<void>} */
export async function tapTurn(page, turn) {
  for (const name of turn.split(/[-x,]/)) await square(page, name).tap();
}

/**
 * With a finger that is still moving when it lifts, however slow the machine is.
 * @param {Page} page
 * @param {Locator} from
 * @param {Locator} to
 */
export async function drag(page, from, to) {
  const [screen, steps] = [await page.context().newCDPSession(page), 4];
  const [start, end, began] = [await middleOf(from), await middleOf(to), Date.now() / 1000];
  for (let step = 0; step <= steps; step++) {
    const x = start.x + ((end.x - start.x) * step) / steps;
    const y = start.y + ((end.y - start.y) * step) / steps;
    const [touchPoints, timestamp] = [[{ x, y }], began + step / 100];
    const type = step ? "touchMove" : "touchStart";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
  const timestamp = began + steps / 100;
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  await screen.detach();
}

/** @param {Locator} node */
async function middleOf(node) {
  const { x, y, width, height } = (await node.boundingBox()) ?? assert.fail();
  return { x: x + width / 2, y: y + height / 2 };
}
