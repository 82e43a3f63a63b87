// The live board, opened from the demo's links, on phones and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo } from "./harness.js";
import { drag, openLink, seatBoth, square, status, tapTurn, untilTurns } from "./live.js";
import { whitesWin } from "./playing.js";

test("two phones play a game by tap and drag, through a kill, and then a rematch", async (t) => {
  const demo = await openDemo(t);
  const pages = await seatBoth(t, demo, "clock:15+10");
  const [white, black] = pages;
  await demo.become("Chidi");
  const onlooker = await openLink(t, demo);
  assert.deepEqual([new URL(white.url()).hash, await black.title()], ["", "Amina – Bello"]);
  assert.match(await white.title(), /Your turn/);

  await drag(white, white.locator("#near .hand"), square(white, "c3"));
  await untilTurns(black, 1);
  await square(black, "c3").tap();
  await status(black, "c3 is occupied.");
  await white.getByRole("button", { name: "Undo" }).tap();
  await black.getByRole("button", { name: "Accept" }).tap();
  await untilTurns(white, 0);

  const turns = whitesWin("dara", 5);
  for (const [at, turn] of turns.entries()) {
    const [mover, other] = at % 2 ? [black, white] : [white, black];
    const [from = "", to = "", victim] = turn.split(/[-x]/);
    if (to && mover === white) {
      await drag(mover, square(mover, from), square(mover, to));
      if (victim) await mover.locator("#rows > *").first().waitFor();
      if (victim) await square(mover, victim).and(mover.locator(".victim")).tap();
    } else {
      await tapTurn(mover, turn);
    }
    await untilTurns(other, at + 1);
    if (at !== 5) continue;
    const clock = black.locator("#far .clock.running");
    await clock.filter({ hasNotText: await clock.innerText() }).waitFor();
    await demo.restart(() => status(white, "No connection"), "SIGKILL");
    await white.reload();
    await status(white, "Your turn");
    await status(black, "Amina to play");
  }
  await status(onlooker, "Amina wins");
  await demo.message("Amina wins").waitFor();

  await onlooker.getByRole("button", { name: "To the start" }).tap();
  await onlooker.getByRole("button", { name: "One turn forward" }).tap();
  await status(onlooker, `Amina played ${turns[0]}.`);
  assert.equal(await onlooker.locator(".counter:not(.gone)").count(), 1);
  await black.getByRole("button", { name: "Rematch" }).tap();
  await white.getByRole("button", { name: "Accept" }).tap();
  await untilTurns(onlooker, 0);
  await tapTurn(black, "a1");
  await untilTurns(white, 1);
});

test("a turn that is lost on its way is sent again, and played once", async (t) => {
  const demo = await openDemo(t);
  await demo.type("/dara play level:1 side:white");
  let sent = 0;
  const page = await openLink(t, demo, {}, (page) =>
    page.routeWebSocket(/socket/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        const isLost = String(message).includes("squares") && ++sent === 1;
        return isLost ? socket.close() : server.send(message);
      });
    }),
  );
  await tapTurn(page, "c3");
  await untilTurns(page, 2);
  assert.equal(sent, 2);
});

test("a slide that makes two rows takes two counters, in either order", async (t) => {
  const demo = await openDemo(t);
  await demo.type("/dara play level:1 position:derrah b.b.b/.b.b./..w../ww.w./..w../..... w 0 0 0");
  const page = await openLink(t, demo);
  await tapTurn(page, "d3-c3xc4");
  await status(page, "no enemy counter on c4");
  assert.equal(await page.locator("#rows > *").count(), 2);
  await tapTurn(page, "e6xa6");
  await page.getByRole("button", { name: "d3-c3xa6xe6" }).waitFor();
});

test("a tap straight after a drag counts, and the win leads to the computer's next level", async (t) => {
  const demo = await openDemo(t);
  await demo.type("/dara play level:1 position:dara b...b/...../..w../ww.../...../....b w 0 0 0");
  const page = await openLink(t, demo);
  await drag(page, square(page, "c4"), square(page, "c3"));
  await square(page, "a6").tap();
  await page.getByRole("button", { name: "Next level" }).tap();
  await page.locator("#far").getByText("level 2").waitFor();
  await untilTurns(page, 0);
});

test("the keyboard plays a pair of drops, and a screen reader hears of each turn", async (t) => {
  const demo = await openDemo(t);
  await demo.type("/dara play level:1 side:white variant:dala");
  const page = await openLink(t, demo, { isMobile: false, reducedMotion: "reduce" });
  const press = async (/** @type {string} */ keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab Enter Tab");
  await page.getByRole("button", { name: "Sound", pressed: false }).waitFor();
  await press("Enter");
  await page.getByRole("button", { name: "c3, white, chosen" }).waitFor();
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  await press("Escape");
  await page.getByRole("button", { name: "c3, empty, can be chosen" }).waitFor();
  await press("Enter ArrowUp ArrowRight Space");
  await page.getByRole("log").getByText("played c4,d3").waitFor();
  await page.getByRole("button", { name: "Resign" }).press("Enter");
  await press("Shift+Tab Enter");
  await page.getByRole("button", { name: "Rematch" }).waitFor();
});

test("the widest board fills a phone either way up, in every language, within 150 KB", async (t) => {
  const demo = await openDemo(t);
  await seatBoth(t, demo, "variant:derrah board:7x6 clock:5+3");
  const languages = demo.page.locator("#language");
  const locales = await languages
    .locator("option")
    .evaluateAll((all) => all.map((one) => one.getAttribute("value")));
  assert.equal(locales.length, 8);
  for (const locale of locales) {
    await languages.selectOption(locale);
    const page = await openLink(t, demo);
    assert.equal(await page.locator("html").getAttribute("lang"), locale);
    for (const size of [
      { width: 390, height: 720 },
      { width: 720, height: 390 },
    ]) {
      await page.setViewportSize(size);
      const overflowing = await page
        .locator("html, #page > :not(.unseen), #board, #actions > *")
        .evaluateAll((nodes) =>
          nodes.flatMap((node) => {
            const { left, top, right, bottom } = node.getBoundingClientRect();
            const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
            const fits =
              node.scrollHeight <= node.clientHeight + 1 &&
              node.scrollWidth <= node.clientWidth + 1;
            return isInside && fits ? [] : [node.id || node.textContent];
          }),
        );
      assert.deepEqual(overflowing, [], `${locale} at ${size.width}`);
      assert(((await square(page, "g6").boundingBox())?.width ?? 0) >= 44);
    }
    const bytes = await page.evaluate(() =>
      performance
        .getEntries()
        .reduce(
          (sum, entry) => sum + ("transferSize" in entry ? Number(entry.transferSize) : 0),
          0,
        ),
    );
    t.diagnostic(`${locale}: ${bytes} bytes`);
    // The socket brings the words once more, and the game.
    assert(bytes > 10_000 && bytes < 120_000);
    await page.close();
  }
});

test("a page whose link is replaced says so, and one without a link says how to get one", async (t) => {
  const demo = await openDemo(t);
  await demo.start("Try the live board");
  await demo.message("on the live board").waitFor();
  const page = await openLink(t, demo);
  await demo.message("on the live board").getByRole("button", { name: "Replace my links" }).click();
  await status(page, "has been replaced");
  await page.goto(`${page.url()}?`);
  await status(page, "type /dara live");
});
