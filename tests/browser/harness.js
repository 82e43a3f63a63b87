// Starts the real `dara demo` and a real Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { settled } from "./playing.js";

export const PROGRAM =
  process.env["DARA_PROGRAM"] ?? fileURLToPath(new URL("../../target/debug/dara", import.meta.url));
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
/** Long, so that a busy machine fails no test. */
const PATIENCE = 60_000;
/** The page waits out Discord's round trips this much faster, unless a test asks for real time. */
const HURRY = 30;

const onPath = (process.env["PATH"] ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"));
const executablePath = process.env["CHROMIUM"] ?? onPath.find(existsSync);
assert(executablePath, "Install chromium, or set CHROMIUM to its path.");
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/**
 * @param {string} folder
 * @param {string} port
 */
async function startDemo(folder, port) {
  const child = spawn(PROGRAM, ["demo", "--no-open", "--seed", "1", "--port", port], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  const ended = exit.then(() => ["The demo ended at once."]);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  /** @param {NodeJS.Signals} [signal] */
  const stop = async (signal) => {
    child.kill(signal);
    assert.deepEqual(await exit, signal ? [null, signal] : [0, null]);
  };
  return { address: new URL(/http:\S+/.exec(line)?.[0] ?? assert.fail(line)), stop };
}

/**
 * A new demo, open in a new browser window. The test fails if the page throws, or loads anything
 * from elsewhere.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions & { realTime?: boolean }} [options]
 */
export async function openDemo(test, { realTime = false, ...options } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "dara-"));
  let demo = await startDemo(folder, "0");
  const page = await browser.newPage({ locale: "en-GB", ...options });
  /** @type {string[]} */
  const faults = [];
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on(
    "request",
    (request) => request.url().startsWith(demo.address.origin) || faults.push(request.url()),
  );
  test.after(async () => {
    await demo.stop().finally(() => page.close());
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });
  await page.addInitScript(
    (hurry) => {
      const wait = window.setTimeout;
      Object.assign(window, {
        setTimeout: (/** @type {() => void} */ then, ms = 0) => wait(then, ms / hurry),
      });
    },
    realTime ? 1 : HURRY,
  );
  await page.goto(demo.address.href);
  await page.getByRole("radio", { checked: true }).waitFor();

  return {
    page,
    /** @param {string} name */
    become: (name) => page.getByRole("radio", { name }).check(),
    /**
     * Clicks one of the welcome's buttons.
     * @param {string | RegExp} name
     */
    async start(name) {
      await page.locator("#starts").getByRole("button", { name }).first().click();
      await settled(page);
    },
    /** @param {string} line */
    async type(line) {
      await page.locator("#line").fill(line);
      await Promise.all([page.waitForResponse(/api\/send/), page.keyboard.press("Enter")]);
      await settled(page);
    },
    /** @param {string | RegExp} hasText */
    message: (hasText) => page.getByRole("article").filter({ hasText }).last(),
    /**
     * @param {() => Promise<void>} [meanwhile]
     * @param {"SIGKILL"} [signal]
     */
    async restart(meanwhile, signal) {
      await demo.stop(signal);
      await page.getByText("The demo has stopped").waitFor();
      await meanwhile?.();
      demo = await startDemo(folder, demo.address.port);
      await page.getByText("The demo has stopped").waitFor({ state: "hidden" });
    },
  };
}
