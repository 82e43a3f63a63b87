// The demo as a person uses it, in a real browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo, PHONE } from "./harness.js";
import { boardBelowPing, settled, tapGrid, whitesWin } from "./playing.js";

test("two members play a game to its end, and the winner leads the leaderboard", async (t) => {
  const { page, start, become, type, message, restart } = await openDemo(t);
  await type("/dara challenge opponent:@Bello side:white");
  await page.getByRole("radio", { name: /Bello.*mentioned/ }).check();
  await page.getByRole("button", { name: "Accept", exact: true }).click();
  await boardBelowPing(page);

  for (const [index, turn] of whitesWin("dara", 5).entries()) {
    const mover = index % 2 === 0 ? "Amina" : "Bello";
    await become(mover);
    if (index === 30) await restart();
    if (index % 10 === 5) await type(`/dara move ${turn}`);
    else for (const square of turn.split(/[-x]/)) await tapGrid(page, square);
    await message(`played ${turn}`).waitFor();
  }
  await message("Amina wins").waitFor();

  await start("See the leaderboard");
  const table = await message("Dara leaderboard").innerText();
  assert.match(table, /Amina.*1 W · 0 D · 0 L[^]*Bello.*0 W · 0 D · 1 L/);
});

test("on a phone, one tap starts a game, and the computer answers unasked", async (t) => {
  const { page, start, message } = await openDemo(t, PHONE);
  await start("Play the computer");
  await message("Amina to play").waitFor();
  await tapGrid(page, "c3");
  const board = message(/\(level 1\) played/);
  await board
    .getByRole("img", { name: /White: c3.*Black: [a-e]\d/s })
    .evaluate((picture) => /** @type {HTMLImageElement} */ (picture).decode());

  await page.waitForFunction(() => {
    const {
      scrollHeight = NaN,
      scrollTop = 0,
      clientHeight = 0,
    } = document.getElementById("scroller") ?? {};
    return scrollHeight - scrollTop - clientHeight < 1;
  });
  const rank = await board.locator(".row").first().getByRole("button").all();
  const boxes = await Promise.all(rank.map((button) => button.boundingBox()));
  assert.equal(
    boxes.filter((box) => box && box.y === boxes[0]?.y && box.x + box.width <= 390).length,
    5,
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("the keyboard alone finds a command, its options and its turns, and plays", async (t) => {
  const { page, message } = await openDemo(t);
  /** @type {(text: string, suggestion: RegExp, key: string) => Promise<void>} */
  const pick = async (text, name, key) => {
    await page.keyboard.type(text);
    await page.getByRole("listbox").getByRole("option").first().filter({ hasText: name }).waitFor();
    await page.keyboard.press(key);
  };
  await pick("/pla", /^\/dara play/, "Enter");
  await pick("", /^level:/, "Tab");
  await pick("", /level 1/, "Enter");
  await pick("", /^variant:/, "Escape");
  await pick("si", /^side:/, "Enter");
  await pick("wh", /White/, "Enter");
  await pick("", /^variant:/, "Enter");
  await page.getByTitle("/dara play level:1 side:white").waitFor();

  await pick("/mov", /^\/dara move/, "Enter");
  await pick("c3", /^c3/, "Enter");
  const board = message(/\(level 1\) played/);
  await board.waitFor();

  // Back past the / button and More, to the bottom rank.
  for (const key of ["Shift+Tab", "Shift+Tab", "ArrowUp"]) await page.keyboard.press(key);
  const square = await page.locator(":focus").innerText();
  assert.match(square, /^[a-e][1-6]$/);
  await page.keyboard.press("Enter");
  await board.getByRole("img", { name: new RegExp(`White: [^;]*${square}`) }).waitFor();
  // The keyboard waits out the computer's turn, and is then on a square near where it was.
  await board.getByRole("img", { name: /White has 2 counters and Black 2/ }).waitFor();
  const next = await board.locator("button:focus").innerText();
  const apart = (/** @type {number} */ at) => Math.abs(next.charCodeAt(at) - square.charCodeAt(at));
  assert(apart(0) + apart(1) <= 2, `from ${square} to ${next}`);
});

test("private replies stay private, and typed text stays text", async (t) => {
  const { page, become, type, message } = await openDemo(t);
  const markup = "<img src=x onerror=alert(1)> **<@12>**";
  await type("/dara settings");
  await message("Your settings").getByText("Only you can see this").waitFor();
  await become("Bello");
  await type(markup);
  assert.equal(await message(markup).locator("img, strong, .mention").count(), 0);
  await message(markup).waitFor();
  assert.equal(await page.getByRole("article").count(), 1);

  await type(`/dara play level:${markup}`);
  await page.getByRole("alert").getByText("“level” is one of").waitFor();
  await become("Amina");
  await message("Your settings").getByRole("button", { name: "Dismiss" }).click();
  await message("Your settings").waitFor({ state: "detached" });
});

test("a game can have its own thread, and links to it stay in the page", async (t) => {
  const { page, start, become, type, message } = await openDemo(t);
  await type("/dara-admin threads enabled:true");
  await start("Challenge a friend");
  await become("Bello");
  await page.getByRole("button", { name: "Accept", exact: true }).click();
  await page
    .getByRole("article")
    .getByRole("link", { name: /^Game 1/ })
    .click();
  await message("to play").waitFor();

  await page.getByRole("navigation").getByRole("link", { name: "general" }).click();
  await become("Amina");
  await type("/dara games");
  await message("Your games").getByRole("link").click();
  await page.getByRole("heading", { level: 1, name: /^Game 1/ }).waitFor();
  await message("to play").and(page.locator(":focus")).waitFor();
});

test("a member's menu, a command in a text and a picker of members can be used", async (t) => {
  const { page, become, type, message } = await openDemo(t, PHONE);
  await become("Bello");
  await type("Anyone?");
  await become("Amina");
  await message("Anyone?").getByRole("button", { name: "Bello" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Dara profile" }).click();
  await message("Amina used Dara profile").waitFor();

  await type("/dara play side:white");
  await message("Game 1").getByRole("button", { name: "/dara learn" }).click();
  assert.equal(await page.locator("#line").inputValue(), "/dara learn ");

  await type("/dara help");
  const help = message("used /dara help");
  await help.getByRole("button", { name: "Challenge a friend" }).click();
  await page
    .getByRole("article")
    .last()
    .getByRole("option", { name: "Chidi" })
    .waitFor({ state: "attached" });
  await settled(page);
  await page.getByRole("article").last().getByRole("combobox").selectOption("Chidi");
  await message("@Chidi").waitFor();
});

test("the demo starts in the browser's language, and keeps the one that is chosen", async (t) => {
  const { page, start, message } = await openDemo(t, { locale: "fr-CA" });
  assert.equal(await page.locator("html").getAttribute("lang"), "fr");
  await start(/./);
  await message(/partie 1/i).waitFor();

  await page.locator("#language").selectOption("English");
  await start("Learn the game");
  await message("Lesson 1").getByText("Only you can see this").waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Welcome to Dara" }).waitFor();
  await message(/partie 1/i)
    .getByText("Amina used")
    .waitFor();
});

test("that the demo is not running is said only until it is back", async (t) => {
  const { page, start, restart } = await openDemo(t);
  await restart(async () => {
    await start("Learn the game");
    await page.getByText("The demo is not running").waitFor();
  });
  assert.equal(await page.getByText("The demo is not running").count(), 0);
});
