// Makes pages with baem and opens them in a real browser.
// BAEM names the binary, and BROWSER is `chromium` or `firefox-esr`, or the path of either.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const SAMPLE = "6 3 3 4 2 5 5 3 3 3 D 15 L 17 D";
export const BITE = "4 3 1 2 2 2 2 1 3 1 D 2 D 3 D";
export const LONGEST = `100 2 3 100 9 95 100 ${Array.from({ length: 100 }, (_, leg) => `${99 * (leg + 1)} D`).join(" ")}`;
export const PHONE = { width: 360, height: 640 };

const root = resolve(import.meta.dirname, "../..");
const binary = process.env.BAEM ?? join(root, "target/release/baem");
const executablePath = execFileSync("which", [process.env.BROWSER ?? "chromium"], { encoding: "utf8" }).trim();
export const isFirefox = executablePath.includes("firefox");

const folder = mkdtempSync(join(tmpdir(), "baem-page-"));
// That channel is an unpatched Firefox, driven by WebDriver BiDi.
const browser = await (isFirefox ? firefox.launch({ executablePath, channel: "moz-firefox" }) : chromium.launch({ executablePath }));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs baem with the words of `line`, and `more` after them. */
export function baem(line, input = "", ...more) {
  const options = { input, cwd: root, encoding: "utf8", env: { ...process.env, BAEM_LANG: "en" } };
  return spawnSync(binary, [...line.split(" "), ...more], options);
}

let files = 0;
export const newFile = (extension) => join(folder, `${files++}.${extension}`);

/** The file that `line` writes. Its last word is the flag that takes the file's name. */
export function make(line, input = "", extension = "html") {
  const file = newFile(extension);
  const { stderr } = baem(line, input, file);
  assert.ok(existsSync(file), stderr);
  return file;
}

/** A new tab. The test fails on any error in the console, and on any request. */
export async function newTab(t, viewport = { width: 1280, height: 800 }) {
  const page = await browser.newPage({ viewport });
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

export const visit = (page, file, hash = "") => page.goto(pathToFileURL(file) + hash);

export async function open(t, file, { hash, viewport } = {}) {
  const page = await newTab(t, viewport);
  await visit(page, file, hash);
  return page;
}

export const texts = (page, selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent));
export const text = async (page, selector) => (await texts(page, selector))[0];
export const second = (page) => page.$eval("[name=scrubber]", (scrubber) => Number(scrubber.value));
export const box = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** What the clipboard holds, found by pasting it. */
export async function pasted(page) {
  const field = await page.evaluateHandle(() => document.body.appendChild(document.createElement("textarea")));
  await field.focus();
  await page.keyboard.down("Control");
  await page.keyboard.press("v");
  await page.keyboard.up("Control");
  return field.evaluate((field) => field.value);
}
