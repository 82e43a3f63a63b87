// The analysis board, with a record that is chosen in the browser.

import { test } from "node:test";
import { openDemo } from "./harness.js";

test("a record is attached to a command, and a file that is too large is told so", async (t) => {
  const { page, type, message } = await openDemo(t);
  const line = page.getByRole("combobox", { name: "Message or command" });
  /** @param {string} text */
  async function analyse(text) {
    await line.fill("/dara analyse file");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), line.press(":")]);
    await chooser.setFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.getByRole("button", { name: "Send" }).click();
  }

  await analyse("1. c3 c4 2. b3");
  await message("Analysis: Dara").getByRole("button", { name: "First" }).click();
  await message("Opening guide").waitFor();
  await analyse("c3".padEnd(3 * 2 ** 20));
  await message("1 MiB").waitFor();
  await type("/dara analyse file:game.txt");
  await page.getByText("No file was chosen").waitFor();
});
