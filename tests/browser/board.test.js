// A board under a finger or a mouse: its place on a phone, and double taps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo, PHONE } from "./harness.js";
import {
  boardBelowPing,
  beginGame,
  newestBoard,
  playGame,
  press,
  settled,
  SETUPS,
  tapGrid,
  whitesWin,
} from "./playing.js";

/** What a phone with its keyboard down shows of a channel. */
const MOST_HEIGHT = 600;

for (const { variant, files, controls } of [
  { variant: "dara", files: 5, controls: "the grid" },
  { variant: "derrah", files: 7, controls: "steps" },
]) {
  test(`on a phone, a board with ${controls} fits, and no key moves within a turn`, async (t) => {
    const demo = await openDemo(t, PHONE);
    await beginGame(demo, `variant:${variant} clock:15+10`);
    for (const steps of await playGame(demo.page, whitesWin(variant, files))) {
      assert(
        steps.every(({ height }) => height <= MOST_HEIGHT),
        JSON.stringify(steps),
      );
      assert.equal(new Set(steps.map(({ rows }) => rows)).size, 1, JSON.stringify(steps));
    }
    await demo.message("Amina wins").waitFor();
  });
}

test("on a phone, every set-up's board fits", async (t) => {
  const { page, type, message } = await openDemo(t, PHONE);
  for (const [index, { variant, files }] of SETUPS.entries()) {
    await type(`/dara play level:1 side:white variant:${variant} board:${files}x6`);
    await message(`Game ${index + 1} ·`).waitFor();
    const { height = NaN } = (await newestBoard(page).boundingBox()) ?? {};
    assert(height <= MOST_HEIGHT, `${variant} ${files}x6 is ${height} pixels high`);
  }
});

test("on the grid, a step changes the buttons and loads no picture", async (t) => {
  const demo = await openDemo(t, PHONE);
  await beginGame(demo, "position:dara .b.w./wbbb./.w.wb/bw..w/.bww./w.b.b w 0 0 0");
  const board = newestBoard(demo.page);
  const picture = await board.locator(".picture img").elementHandle();
  await tapGrid(demo.page, "e3");
  await board.getByRole("button", { name: "slide_here" }).first().waitFor();
  await tapGrid(demo.page, "d3");
  const victim = board.getByRole("img", { name: "take_black" }).first();
  await victim.evaluate((emoji) => /** @type {HTMLImageElement} */ (emoji).decode());
  assert(await picture?.isVisible());
  await tapGrid(demo.page, "a3");
  assert(!(await picture?.isVisible()));
});

test("no confirming button stands where the asking one did", async (t) => {
  const { page, type, message } = await openDemo(t, PHONE);
  /** @type {(ask: string, question: string, confirm: string) => Promise<void>} */
  const check = async (ask, question, confirm) => {
    const button = (/** @type {string} */ name) =>
      page.getByRole("button", { name, exact: true }).last();
    const asked = await button(ask).boundingBox();
    await button(ask).click();
    await message(question).waitFor();
    await settled(page);
    const now = await button(confirm).boundingBox();
    assert(asked && now);
    const isAbove = now.y + now.height <= asked.y || asked.y + asked.height <= now.y;
    assert(isAbove || now.x + now.width <= asked.x || asked.x + asked.width <= now.x, ask);
  };
  await type("/dara privacy");
  await check("Erase my data", "Erase your data", "Erase for good");
  await type("/dara play level:1 side:white");
  await page.getByRole("button", { name: "More" }).click();
  await message("What would you like").waitFor();
  await check("Resign", "Resign game 1", "Resign");
  await type("/dara-tournament create name:Cup format:round-robin");
  await check("Cancel", "Never mind", "Cancel the tournament");
});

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
  await boardBelowPing(page);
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
    await beginGame(demo, "clock:1h");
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
