// Plays whole games on a phone, and prints what they cost a player: `npm run measure`. With
// `-- FOLDER` it also plays every set-up, and saves screenshots of each there, dark and light.

import { test } from "node:test";
import { openDemo, PHONE } from "./harness.js";
import { beginGame, newestBoard, playGame, SETUPS, vectorGames, whitesWin } from "./playing.js";

/** The length of a median game of Dara. */
const TURNS = 52;
const folder = process.argv[2];

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

test("a median game", async (t) => {
  const demo = await openDemo(t, PHONE);
  /** @type {Map<string, number>} */
  const pictures = new Map();
  demo.page.on("response", (response) => {
    const revision = new URL(response.url()).searchParams.get("revision");
    if (revision) pictures.set(revision, Number(response.headers()["content-length"]) / 1024);
  });
  await beginGame(demo, "clock:10+5");
  const turns = vectorGames("dara", 5).find(({ turns }) => turns.length > TURNS)?.turns ?? [];
  const heights = (await playGame(demo.page, turns.slice(0, TURNS))).flat().map((s) => s.height);
  const sizes = [...pictures.values()];
  console.table({
    taps: heights.length,
    "median height": median(heights),
    "greatest height": Math.max(...heights),
    pictures: sizes.length,
    "median KiB": Math.round(10 * median(sizes)) / 10,
    "KiB in all": Math.round(sizes.reduce((sum, size) => sum + size)),
  });
});

for (const { variant, files } of folder ? SETUPS : []) {
  test(`${variant} ${files}x6`, async (t) => {
    const demo = await openDemo(t, PHONE);
    await beginGame(demo, `variant:${variant} board:${files}x6 clock:15+10`);
    const turns = whitesWin(variant, files);
    const pictured = turns.findLastIndex((turn, index) => turn.includes("x") && index < 40);
    const steps = await playGame(demo.page, turns.slice(0, pictured));
    for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
      await demo.page.emulateMedia({ colorScheme });
      await newestBoard(demo.page).locator(".picture img").waitFor();
      await demo.page.screenshot({ path: `${folder}/${variant}-${files}-${colorScheme}.png` });
    }
    steps.push(...(await playGame(demo.page, turns.slice(pictured), pictured)));
    await demo.message("Amina wins").waitFor();
    const highest = Math.max(...steps.flat().map(({ height }) => height));
    const moved = steps.filter((turn) => new Set(turn.map(({ rows }) => rows)).size > 1).length;
    console.log(`${turns.length} turns, at most ${highest} px high; rows moved within ${moved}`);
  });
}
