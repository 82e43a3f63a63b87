// A board under a finger or a mouse: its picture, its place on a phone, and double clicks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo } from "./harness.js";
import { newestBoard, tapGrid, tapPicture, tapSteps, whitesWin } from "./playing.js";

/** @typedef {Awaited<ReturnType<typeof openDemo>>} Demo */

const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };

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

test("on a phone, every control is at least 44 pixels high", async (t) => {
  const { page, type, message } = await openDemo(t, PHONE);
  for (const line of ["play side:white", "play side:white variant:derrah", "settings"])
    await type(`/dara ${line}`);
  await message("Your settings").waitFor();
  await page.getByRole("button", { name: "Show the commands" }).click();
  await page.locator("#suggestions li").first().waitFor();
  const heights = await page
    .locator("button, select, nav a, label, #suggestions li")
    .evaluateAll((controls) => controls.map((it) => it.getBoundingClientRect().height));
  assert(heights.length > 60);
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

test("a whole game is played on the picture, which says once that Discord's is not", async (t) => {
  const demo = await openDemo(t);
  const [tip, turns] = [demo.page.getByText("In Discord, use the buttons"), whitesWin("dala", 6)];
  await demo.page.clock.install();
  await begin(demo, "variant:dala");
  assert.equal(await tip.count(), 0);
  await play(demo, turns.slice(0, 2), (square) => tapPicture(demo.page, square, 6));
  await tip.waitFor();
  await demo.page.clock.fastForward("00:10");
  await play(demo, turns.slice(2), async (square) => {
    await tapPicture(demo.page, square, 6);
    assert.equal(await tip.count(), 0);
  });
  await demo.message("Amina wins").waitFor();
});

test("the picture's corners are the board's, on each width of board", async (t) => {
  const demo = await openDemo(t, PHONE);
  for (const [files, last] of /** @type {const} */ ([
    [5, "e"],
    [6, "f"],
    [7, "g"],
  ])) {
    await begin(demo, `variant:derrah board:${files}x6`);
    const corners = ["a1", `${last}6`, "a6", `${last}1`];
    await play(demo, corners, (square) => tapPicture(demo.page, square, files));
  }
});

test("lessons and puzzles take taps on the picture too", async (t) => {
  const { page, start, type, message } = await openDemo(t);
  await start("Learn the game");
  await tapPicture(page, "a1", 5);
  await message("c3 is the square that we want").waitFor();
  await tapPicture(page, "c3", 5);
  await message("Black answered with c4").waitFor();

  await type("/dara puzzle");
  const puzzle = message("Today's puzzle");
  const asked = await puzzle.locator(".text").innerText();
  await puzzle.locator(".picture img").waitFor();
  await puzzle.locator(".hotspot").first().click();
  await page.waitForFunction(
    (before) =>
      [...document.querySelectorAll("div")].findLast((it) => it.matches(".text"))?.innerText !==
      before,
    asked,
  );
});

test("a double click starts one game, and chooses a counter once", async (t) => {
  const { page, type, message } = await openDemo(t);
  /** @type {string[]} */
  const actions = [];
  page.on("request", (request) =>
    actions.push(...(/send$|press$/.exec(new URL(request.url()).pathname) ?? [])),
  );
  await page.getByRole("button", { name: "Play the computer" }).dblclick();
  await message("Amina to play").waitFor();
  await type("/dara learn");
  for (const lesson of [2, 3]) {
    await message("Lesson").getByRole("button", { name: "Skip" }).click();
    await message(`Lesson ${lesson}`).waitFor();
  }
  await message("Lesson 3").locator(".hotspot").nth(22).dblclick();
  await message("Where does c2 slide to?").waitFor();
  assert.deepEqual(actions, ["send", "send", "press", "press", "press"]);
});

test("a clock's time ticks with no edit", async (t) => {
  const demo = await openDemo(t);
  await demo.page.clock.install();
  await begin(demo, "clock:1h");
  await demo.message(/due in (1 hour|60 minutes|59 minutes)/).waitFor();
  await demo.page.clock.fastForward("30:00");
  await demo.message(/due in (30|29) minutes/).waitFor();
});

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
