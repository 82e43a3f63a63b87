// Prints what a game costs a player on a phone: `npm run measure`.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import assert from "node:assert/strict";
import { openDemo, PHONE } from "./harness.js";
import { newestBoard, press, tapGrid } from "./playing.js";

/** The length of a median game of Dara. */
const TURNS = 52;

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

test("a tapped game", async (t) => {
  const { page, become, type } = await openDemo(t, PHONE);
  /** @type {Map<string, number>} */
  const pictures = new Map();
  page.on("response", (response) => {
    const address = new URL(response.url());
    const revision = address.searchParams.get("revision");
    if (revision) pictures.set(revision, Number(response.headers()["content-length"]) / 1024);
  });
  await type("/dara challenge opponent:@Bello side:white clock:10+5");
  await become("Bello");
  await press(page.getByRole("button", { name: "Accept", exact: true }));

  const table = readFileSync(new URL("../vectors/games.tsv", import.meta.url), "utf8");
  const games = [...table.matchAll(/^dara \.{5}\/[./]+ w [^\t]*\t([^\t]*)/gm)];
  const turns = games
    .map(([, turns = ""]) => turns.split(" "))
    .find(({ length }) => length > TURNS);
  const heights = [];
  for (const [index, turn] of (turns ?? assert.fail()).slice(0, TURNS).entries()) {
    await become(index % 2 === 0 ? "Amina" : "Bello");
    for (const square of turn.split(/[-x]/)) {
      await newestBoard(page).locator(".picture img").waitFor();
      heights.push((await newestBoard(page).boundingBox())?.height ?? NaN);
      await tapGrid(page, square);
    }
  }
  const sizes = [...pictures.values()];
  console.table({
    taps: heights.length,
    "least height": Math.min(...heights),
    "median height": median(heights),
    "greatest height": Math.max(...heights),
    pictures: sizes.length,
    "median KiB": Math.round(10 * median(sizes)) / 10,
    "KiB in all": Math.round(sizes.reduce((sum, size) => sum + size)),
  });
});
