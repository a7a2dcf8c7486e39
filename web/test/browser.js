// Opens the built page in real Chromium. BAEM names the command, and CHROMIUM the browser.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = join(import.meta.dirname, "../..");
export const built = join(root, "target/web");
export const read = (path) => readFileSync(join(root, path), "utf8");
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** What the command prints. */
export function baem(args, input = "") {
  const command = process.env.BAEM ?? join(root, "target/release/baem");
  const { stdout, error } = spawnSync(command, ["--lang", "en", ...args], {
    input,
    cwd: root,
    encoding: "utf8",
  });
  assert.ifError(error);
  return stdout;
}

/** A browser, and the site on loopback in a folder, with no special headers, as on GitHub Pages. */
export async function start() {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const file = join(built, "site", url === "/baem/" ? "index.html" : basename(url));
    if (!url.startsWith("/baem/") || !existsSync(file)) return response.writeHead(404).end();
    response.setHeader("Content-Type", file.endsWith(".html") ? "text/html" : "application/octet-stream");
    response.end(readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  const addresses = {
    site: `http://127.0.0.1:${server.address().port}/baem/`,
    file: pathToFileURL(join(built, "baem.html")).href,
    full: pathToFileURL(join(built, "baem-full.html")).href,
  };

  return {
    requests,
    addresses,
    /** `page.faults` collects errors, and requests for anything but the page's own files. */
    async open({ from = "site", hash = "", ...options } = {}) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ locale: "en-US", permissions, ...options });
      const page = Object.assign(await context.newPage(), { faults: [] });
      page.setDefaultTimeout(Number(process.env.PATIENCE ?? 120_000));
      page.on("pageerror", (error) => page.faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && page.faults.push(message.text()));
      context.on("request", (request) => {
        const isOwn = [addresses[from], "blob:", "data:"].some((start) => request.url().startsWith(start));
        // A sandbox's own address is too long to be reported.
        if (!isOwn && request.url() !== "") page.faults.push(request.url());
      });
      await page.goto(addresses[from] + hash);
      return page;
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

/** Opens a page for one test, which fails on any of its faults. */
export async function visit(t, world, options) {
  const page = await world.open(options);
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(page.faults, []);
  });
  return page;
}

export const button = (page, name) => page.locator(`button[name="${name}"]:visible`).first();

export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** Each edit is an old text, which must be there, and its new one. */
export function edited(source, ...edits) {
  for (const [old, fresh] of edits) {
    assert.ok(source.includes(old), old);
    source = source.replace(old, () => fresh);
  }
  return source;
}

/** The name and the bytes of what a click on `selector` downloads. */
export async function downloaded(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Replaces an editor's text as a user would, through the clipboard. */
export async function paste(page, editor, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator(`#${editor} .cm-content`).focus();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
}

export async function reloadWith(page, draft) {
  await page.evaluate((draft) => localStorage.setItem("baem", draft), draft);
  await page.reload();
}

export const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("baem")));

export async function openCode(page, name, contents) {
  await page.evaluate(() => (document.querySelector("#file-name").textContent = ""));
  await page.setInputFiles("#judge [type=file]", {
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(contents),
  });
  await page.waitForSelector("#file-name:not(:empty)", { state: "attached" });
}

/** Presses a button that sets the engine to work, and gives the object of the command's `--json`. */
export async function work(page, name = "judge") {
  await page.evaluate(() => delete document.querySelector("#results").dataset.summary);
  await button(page, name).click();
  await page.waitForSelector("#results[aria-busy=false]", { state: "attached" });
  const summary = await page.locator("#results").getAttribute("data-summary");
  assert.ok(summary, `no results: ${await page.locator("#toast").textContent()}`);
  return JSON.parse(summary);
}

/** Opens every hint, if there are any. */
export async function revealAll(page) {
  const last = page.locator("[name=reveal][value=fix]");
  if (await last.count()) await last.click();
  await page.waitForSelector("#results[aria-busy=false]", { state: "attached" });
  return JSON.parse(await page.locator("#results").getAttribute("data-summary"));
}

export async function judge(page, name, contents) {
  await openCode(page, name, contents);
  return work(page);
}

/** Judges on one case, and gives all that the results then say. */
export async function runOn(page, name, contents, input) {
  await openCode(page, name, contents);
  await page.evaluate(() => (document.querySelector("#own").open = true));
  await paste(page, "own-cases", input);
  return work(page, "run-own");
}
