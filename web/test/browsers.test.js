// The main job in Firefox and in WebKit, which is Safari's engine. Playwright cannot drive the
// system's WebKit, so that is sent WebDriver's three requests.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { firefox } from "playwright-core";
import { edited, read, start } from "./browser.js";

const world = await start();
after(() => world.stop());

const PROGRAMS = {
  "attempt.py": read("examples/attempt.py"),
  "wall.js": edited(read("tests/programs/right.js"), ["row > n", "row >= n"]),
  "wall.c": edited(read("tests/programs/right.c"), ["row > n", "row >= n"]),
};
const EXPECTED = ["start-cell-not-body", "wall-too-near", "wall-too-near"].flatMap((id) => [id, "accepted"]);

/** Runs in the page: each program's mistake, and its verdict once it is mended. */
async function mendAll(programs) {
  const find = (selector) => document.querySelector(selector);
  async function until(isDone) {
    while (!isDone()) {
      if (!find("#failure").hidden) throw new Error(find("#failure-cause").textContent);
      await new Promise((resume) => setTimeout(resume, 50));
    }
  }
  async function press(selector) {
    find(selector).click();
    await until(() => find("#progress").hidden);
    return JSON.parse(find("#results").dataset.summary);
  }

  const told = [];
  for (const [name, text] of Object.entries(programs)) {
    const picked = new DataTransfer();
    picked.items.add(new File([text], name));
    Object.assign(find("#judge [type=file]"), { files: picked.files }).dispatchEvent(new Event("change"));
    await until(() => find("#file-name").textContent === name);
    await press("#judge-button");
    told.push((await press("[name=reveal][value=fix]")).mistake);
    find("[name=apply]").click();
    told.push((await press("#judge-button")).verdict);
  }
  return told;
}

test("programs are mended in Firefox", { timeout: 300_000 }, async (t) => {
  const executablePath = execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await firefox.launch({ executablePath, channel: "moz-firefox" });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(world.addresses.site);
  assert.deepEqual(await page.evaluate(mendAll, PROGRAMS), EXPECTED);
});

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

test("programs are mended in WebKit", { timeout: 300_000 }, async (t) => {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    // The optimiser takes minutes over Python, and on two cores the next runtime would wait for it.
    env: { ...process.env, JSC_useOMGJIT: "false" },
    detached: true,
    stdio: "ignore",
  });
  t.after(() => process.kill(-driver.pid));
  async function send(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }
  while (!(await send("status").catch(() => t.signal.aborted))) await sleep(100);

  const { sessionId } = await send("session", {
    capabilities: { alwaysMatch: { timeouts: { script: 280_000 } } },
  });
  await send(`session/${sessionId}/url`, { url: world.addresses.site });
  const script = `return (${mendAll})(...arguments)`;
  assert.deepEqual(await send(`session/${sessionId}/execute/sync`, { script, args: [PROGRAMS] }), EXPECTED);
});
