// A board under a finger or a mouse: its place on a phone, and double taps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo, PHONE } from "./harness.js";
import { newestBoard, press, settled, tapGrid, tapSteps, whitesWin } from "./playing.js";

/** @typedef {Awaited<ReturnType<typeof openDemo>>} Demo */

/** @type {(demo: Demo, options: string) => Promise<void>} */
async function begin({ page, become, type, message }, options) {
  await become("Amina");
  await type(`/dara challenge opponent:@Bello side:white ${options}`);
  await become("Bello");
  await page.getByRole("button", { name: "Accept", exact: true }).click();
  await message("accepted your challenge").waitFor();
  await become("Amina");
}

/** @type {(demo: Demo, turns: string[], tap: (square: string) => Promise<void>) => Promise<void>} */
async function play({ become, message }, turns, tap) {
  for (const [index, turn] of turns.entries()) {
    await become(index % 2 === 0 ? "Amina" : "Bello");
    for (const square of turn.split(/[-x,]/)) await tap(square);
    await message(`played ${turn}`).waitFor();
  }
}

/**
 * The elements that are not wholly inside the scrolling list.
 * @param {Element[]} parts
 */
function outOfView(parts) {
  const view = document.getElementById("scroller")?.getBoundingClientRect() ?? new DOMRect();
  const outside = parts.filter((part) => {
    const { top, bottom, right } = part.getBoundingClientRect();
    return top < view.top || bottom > view.bottom || right > view.right;
  });
  return outside.map((part) => part.textContent);
}

for (const { variant, files, controls, tap } of [
  { variant: "dara", files: 5, controls: "the grid", tap: tapGrid },
  { variant: "derrah", files: 7, controls: "steps", tap: tapSteps },
]) {
  test(`a phone shows the prompt, the clock and ${controls} through a whole game`, async (t) => {
    const demo = await openDemo(t, PHONE);
    await begin(demo, `variant:${variant} clock:5+3`);
    await play(demo, whitesWin(variant, files), async (square) => {
      const board = newestBoard(demo.page);
      await board.locator(".picture img").evaluate(() => new Promise(requestAnimationFrame));
      assert.match(await board.locator(".text > :last-child").innerText(), /^⏱.* in \d+ /);
      assert.deepEqual(await board.locator(".text > *, button").evaluateAll(outOfView), []);
      await tap(demo.page, square);
    });
    await demo.message("Amina wins").waitFor();
  });
}

test("on a phone, the page's own controls are at least 44 pixels high", async (t) => {
  const { page } = await openDemo(t, PHONE);
  await page.getByRole("button", { name: "Show the commands" }).click();
  await page.locator("#suggestions li").first().waitFor();
  const heights = await page
    .locator("button, select, nav a, label, #suggestions li")
    .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect().height));
  assert(heights.length > 30);
  assert.equal(Math.min(...heights), 44);
});

for (const variant of ["dara", "derrah"]) {
  test(`a press counts although ${variant}'s picture arrives in the middle of it`, async (t) => {
    const { page, type } = await openDemo(t, PHONE);
    const asked = new Promise((hold) => page.route(/attachments/, hold, { times: 1 }));
    await type(`/dara play side:white variant:${variant}`);
    const board = newestBoard(page);
    const key = board.getByRole("button", { name: /^c3?$/ });
    await key.hover();
    const before = await board.boundingBox();
    await page.mouse.down();
    await (await asked).continue();
    await board.locator(".picture img").waitFor();
    assert.deepEqual(await board.boundingBox(), before);
    await Promise.all([page.waitForResponse(/api\/press/), page.mouse.up()]);
  });
}

test("the page is no kinder than Discord, in either theme", async (t) => {
  const { page, type } = await openDemo(t, { viewport: { width: 1400, height: 900 } });
  await type("/dara play level:1 side:white");
  await tapGrid(page, "c3");
  const board = newestBoard(page);
  await board.getByRole("img", { name: /White: c3.*Black: [a-e]\d/s }).waitFor();
  const [picture, text, controls] = await Promise.all(
    [".picture", ".text", ".controls"].map((part) => board.locator(part).boundingBox()),
  );
  assert(picture && text && controls);
  assert(picture.y + picture.height <= text.y && text.y + text.height <= controls.y);

  for (const [colorScheme, expected] of /** @type {const} */ ([
    ["dark", ["rgb(49, 51, 56)", "rgb(78, 80, 88)", "0.5"]],
    ["light", ["rgb(255, 255, 255)", "rgb(235, 237, 239)", "0.5"]],
  ])) {
    await page.emulateMedia({ colorScheme });
    const seen = await board
      .locator("button:disabled")
      .first()
      .evaluate((button) => {
        const { backgroundColor, opacity } = getComputedStyle(button);
        return [getComputedStyle(document.body).backgroundColor, backgroundColor, opacity];
      });
    assert.deepEqual(seen, expected);
  }

  const presses = actionsOf(page);
  await board.locator(".picture").click();
  await settled(page);
  assert.deepEqual(presses, []);
});

/**
 * The commands and presses that the page sends from now on.
 * @param {import("playwright-core").Page} page
 */
function actionsOf(page) {
  /** @type {string[]} */
  const actions = [];
  page.on("request", (request) =>
    actions.push(...(/send$|press$/.exec(new URL(request.url()).pathname) ?? [])),
  );
  return actions;
}

test("a press holds every control until its answer, and for a moment after", async (t) => {
  const { page, type, become, message } = await openDemo(t, { ...PHONE, realTime: true });
  await type("/dara challenge opponent:@Bello side:black");
  await become("Bello");
  const accept = page.getByRole("button", { name: "Accept", exact: true });
  await accept.waitFor();
  const actions = actionsOf(page);
  // The page's time moves only when it is told to, so a slow machine cannot outlast the moment.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await accept.click();
  const square = newestBoard(page).getByRole("button", { name: "c3" });
  while ((await square.count()) === 0) await page.clock.runFor(50);
  await square.click({ force: true });
  await square.press("Enter");
  await page.clock.resume();
  await settled(page);
  assert.deepEqual(actions, ["press"]);
  await press(square);
  await message("c3").waitFor();
  assert.deepEqual(actions, ["press", "press"]);
});

test("a double tap starts one game, and takes one suggestion", async (t) => {
  const { page, message } = await openDemo(t, { realTime: true });
  const actions = actionsOf(page);
  await page.getByRole("button", { name: "Play the computer" }).dblclick();
  await message("Game 1").waitFor();
  await page.locator("#line").fill("/dara lear");
  await page.getByRole("option", { name: "/dara learn" }).dblclick();
  await settled(page);
  assert.equal(await page.locator("#line").inputValue(), "/dara learn ");
  assert.deepEqual(actions, ["send"]);
});

for (const [device, options, later] of /** @type {const} */ ([
  ["ticks on a desktop", {}, /in (30|29) minutes/],
  ["stands still on a phone", PHONE, /in (1 hour|60 minutes|59 minutes)/],
])) {
  test(`a relative time ${device}`, async (t) => {
    const demo = await openDemo(t, { ...options, realTime: true });
    await demo.page.clock.install();
    await demo.page.reload();
    await begin(demo, "clock:1h");
    await demo.message(/in (1 hour|60 minutes|59 minutes)/).waitFor();
    await demo.page.clock.fastForward("30:00");
    await demo.message(later).waitFor();
  });
}

test("on a phone, a newcomer's tournament game is found, named and played to a podium", async (t) => {
  const { page, start, type, message } = await openDemo(t, PHONE);
  await start("Hold a tournament");
  const card = message("#1 · ");
  await card.getByRole("button", { name: "Join" }).click();
  await card.getByText("Entrants: 1").waitFor();
  await card.getByRole("combobox").selectOption("1");
  await card.getByText("Entrants: 2").waitFor();
  await card.getByRole("button", { name: "Start" }).click();
  await card.getByRole("link", { name: "Game 1" }).click();
  await message("Amina to play").waitFor();
  const overhang = await page.getByRole("navigation").evaluate((list) => {
    const link = list.querySelector("[aria-current]")?.getBoundingClientRect();
    return (link?.right ?? Infinity) - list.getBoundingClientRect().right;
  });
  assert(overhang < 1, `the thread's name is cut by ${overhang} pixels`);

  await type("/dara resign");
  await message("Resign game 1").getByRole("button", { name: "Resign" }).click();
  await page.getByRole("link", { name: "dara", exact: true }).click();
  await message("Hare (level 1) wins!").waitFor();
  await card.getByRole("img", { name: "The cross-table" }).waitFor();
});
