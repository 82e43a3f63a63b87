// Makes the README's pictures, by using the demo: `npm run pictures`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";
import UPNG from "upng-js";
import { openDemo, PHONE, PROGRAM } from "./harness.js";
import { seatBoth, tapTurn, untilTurns } from "./live.js";
import { boardBelowPing, tapGrid, whitesWin } from "./playing.js";

/** @typedef {Awaited<ReturnType<typeof openDemo>>} Demo */

/** How many turns ahead each member looks. */
const DEPTHS = { Amina: 5, Bello: 3, Chidi: 1 };
const WINDOW = /** @type {const} */ ({ colorScheme: "dark", deviceScaleFactor: 1.25 });

/**
 * @param {string} position
 * @param {number} depth
 */
async function bestTurn(position, depth) {
  const engine = spawn(PROGRAM, ["engine"], { stdio: ["pipe", "pipe", "inherit"] });
  engine.stdin.write(`position fen ${position}\ngo depth ${depth}\n`);
  for await (const line of createInterface(engine.stdout)) {
    if (!line.startsWith("bestmove ")) continue;
    engine.stdin.end("quit\n");
    return line.slice("bestmove ".length);
  }
  return assert.fail("the engine ended");
}

/**
 * Plays the game in view, for whichever members have it, until it ends or a turn is `wanted`.
 * @param {Demo} demo
 * @param {(turn: string) => boolean} [wanted]
 * @returns {Promise<string | undefined>} That turn, which is left unplayed.
 */
async function playOn({ page, become, type }, wanted = () => false) {
  let played = "";
  for (;;) {
    const seen = await page.waitForFunction((played) => {
      const board = [...document.querySelectorAll("article:has(.picture)")].at(-1);
      const mover = /([A-Z][a-z]+) to play/.exec(board?.textContent ?? "")?.[1];
      const [about = "", position = ""] =
        board?.querySelector("img[alt*=Position]")?.getAttribute("alt")?.split("Position: ") ?? [];
      // A new board's picture comes a moment after its text.
      if (position === "") return undefined;
      if (about.includes("is over")) return { mover: "", position };
      const isMoversPicture = board?.querySelector(
        `p:has(strong) > img[alt=${about.slice(0, 5).toLowerCase()}]`,
      );
      return mover && isMoversPicture && position !== played ? { mover, position } : undefined;
    }, played);
    const { mover, position } = (await seen.jsonValue()) ?? assert.fail();
    if (mover === "") return undefined;
    const turn = await bestTurn(position, DEPTHS[/** @type {keyof typeof DEPTHS} */ (mover)]);
    await become(mover);
    if (wanted(turn)) return turn;
    await type(`/dara move ${turn}`);
    played = position;
  }
}

/**
 * The messages in view.
 * @param {import("playwright-core").Page} page
 */
async function shoot(page) {
  await page.locator("#line").blur();
  await page.mouse.move(0, 0);
  await page.waitForFunction(
    () =>
      !document.querySelector("canvas") && [...document.images].every((image) => image.complete),
  );
  return UPNG.decode(new Uint8Array(await page.locator("#scroller").screenshot()).buffer);
}

/**
 * Saves screenshots of one size side by side. With 256 colours, that takes a third of the bytes.
 * @param {string} name
 * @param {UPNG.Image[]} shots
 */
function save(name, shots) {
  const { width, height } = shots[0] ?? assert.fail();
  const [pixels, row] = [new Uint8Array(4 * width * height * shots.length), 4 * width];
  for (const [index, shot] of shots.entries()) {
    const own = new Uint8Array(UPNG.toRGBA8(shot)[0] ?? assert.fail());
    for (let y = 0; y < height; y += 1)
      pixels.set(own.subarray(y * row, (y + 1) * row), (y * shots.length + index) * row);
  }
  const small = UPNG.encode([pixels.buffer], width * shots.length, height, 256);
  writeFileSync(new URL(`../../docs/pictures/${name}.png`, import.meta.url), new Uint8Array(small));
}

test("a conversation", async (t) => {
  const demo = await openDemo(t, {
    ...PHONE,
    viewport: { width: 390, height: 762 },
    deviceScaleFactor: 1.5,
  });
  const { page, become, type } = demo;
  await type("/dara challenge opponent:@Bello side:white clock:10+5");
  await become("Bello");
  await page.getByRole("button", { name: "Accept", exact: true }).click();
  await boardBelowPing(page);
  let [captures, last] = [0, ""];
  const answer = await playOn(demo, (turn) => {
    const isWanted = captures >= 3 && last.includes("x");
    [captures, last] = [captures + Number(turn.includes("x")), turn];
    return isWanted;
  });
  await tapGrid(page, answer?.slice(0, 2) ?? assert.fail("it ended too soon"));
  const shots = [];
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    shots.push(await shoot(page));
  }
  save("conversation", shots);
});

test("a tournament", async (t) => {
  const demo = await openDemo(t, { ...WINDOW, viewport: { width: 920, height: 710 } });
  const { page, become, type, message } = demo;
  const [channels, card] = [page.getByRole("navigation"), message("#1 · ")];
  await channels.getByRole("link", { name: "general" }).click();
  await type("/dara-tournament create name:Friday Cup format:round-robin");
  for (const member of Object.keys(DEPTHS)) {
    await become(member);
    await card.getByRole("button", { name: "Join" }).click();
    await card.locator(".text").getByText(member).waitFor();
  }
  await become("Amina");
  await card.getByRole("combobox").selectOption("1");
  await card.getByText("Entrants: 4").waitFor();
  await card.getByRole("button", { name: "Start" }).click();
  for (let game = 1; game <= 6; game += 1) {
    await channels.getByRole("link", { name: `Game ${game}` }).click();
    await message(`Game ${game}`).waitFor();
    await playOn(demo);
  }
  await channels.getByRole("link", { name: "general" }).click();
  await message("is over").waitFor();
  await card.locator(".picture img").waitFor();
  await card.evaluate((node) => node.scrollIntoView());
  save("tournament", [await shoot(page)]);
});

test("the live board", async (t) => {
  const screen = { ...WINDOW, deviceScaleFactor: 1.5 };
  const [white, black] = await seatBoth(t, await openDemo(t), "clock:10+5", screen);
  let captures = 0;
  for (const [at, turn] of whitesWin("dara", 5).entries()) {
    const [mover, other] = at % 2 ? [black, white] : [white, black];
    if (turn.includes("x") && ++captures > 2) {
      await tapTurn(mover, turn.slice(0, "c3".length));
      const shot = await mover.screenshot({ animations: "disabled" });
      return save("live", [UPNG.decode(new Uint8Array(shot).buffer)]);
    }
    await tapTurn(mover, turn);
    await untilTurns(other, at + 1);
  }
});
