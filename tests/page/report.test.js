// The judge's reports, and the player inside them.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, baem, box, make, newFile, open, pasted, press, second, text, texts } from "./browser.js";

const RIGHT = readFileSync(new URL("../programs/grid.py", import.meta.url), "utf8");
const STOPS_EARLY = RIGHT.replace("while True:", "while turns:");
const MIRRORED = RIGHT.replace('== "D"', '== "L"');

function reportOn(source, flags = "") {
  const file = newFile("py");
  writeFileSync(file, source);
  return make(`judge ${file} --cases 20 ${flags}--report`);
}

const report = reportOn(MIRRORED);

test("a report has both answers and the advice on its first screen, and an input to copy", async (t) => {
  const page = await open(t, report);
  for (const part of [".answers", ".told h2", ".told h2 + p", "[data-copy]"]) {
    assert.ok((await box(page, part)).bottom < 800, part);
  }
  await page.click("[data-copy]");
  await page.waitForFunction(() => document.querySelector("[data-copy]").textContent === "Copied");
  assert.equal(baem("validate", await pasted(page)).status, 0);
});

test("a report opens where the two snakes part, whatever its address says", async (t) => {
  const page = await open(t, report, { hash: "#t=1" });
  assert.equal(await second(page), 2);
  assert.deepEqual(await texts(page, ".deque"), ["deque [(0,1)]", "r, c (1,1)\nway = 0 (right)\nbody [(1,1)]\nmarks on grid [(1,1)]"]);
  // The steps are those of the rules, which the learner's snake need not follow.
  assert.deepEqual(await texts(page, ".steps"), ["no append: (-1,1) is off the board", ""]);

  await page.click("[name=last]");
  await page.reload();
  assert.equal(await second(page), 2);
  await page.click("[name=first]");
  assert.equal(await second(page), 0);
  await page.click("[name=parting]");
  assert.equal(await second(page), 2);
});

test("the lines that ran in this second are marked, and in view", async (t) => {
  const page = await open(t, report);
  const ran = await texts(page, ".listing .ran");
  assert.ok(ran.includes("    body.append((r, c))") && !ran.includes("        break"), ran.join("\n"));
  const [listing, line] = [await box(page, ".listing"), await box(page, ".listing .ran")];
  assert.ok(listing.top <= line.top && line.bottom <= listing.bottom);
});

test("a report's player takes keys only while it has the focus", async (t) => {
  const page = await open(t, report, { viewport: { width: 1280, height: 300 } });
  await press(page, "ArrowLeft", "End");
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await second(page), 2);
  await page.focus(".baem-player");
  await press(page, "ArrowLeft");
  assert.equal(await second(page), 1);
});

test("a program that stops early is said to, under a board level with the right one", async (t) => {
  const page = await open(t, reportOn(STOPS_EARLY, "--reveal mistake "), { viewport: PHONE });
  assert.match(await text(page, ".game .note:not([hidden])"), /your program stops here/i);
  const [right, theirs] = [await box(page, ".game .boards"), await box(page, ".game + .game .boards")];
  assert.ok(right.top === theirs.top && theirs.right <= PHONE.width);
  await page.click("[name=first]");
  assert.equal(await page.$(".game .note:not([hidden])"), null);
});

test("a run is stepped by line and by second, with what changed and what was printed", async (t) => {
  const file = newFile("py");
  writeFileSync(file, RIGHT.replace("    ate =", "    print('at', r, c)\n    ate ="));
  const page = await open(t, make(`run ${file} -o`), { viewport: PHONE });
  await press(page, "ArrowRight", "ArrowRight", "ArrowDown");
  assert.equal(await text(page, ".listing .current"), "while True:");
  assert.deepEqual(await texts(page, ".prints span"), ["at 0 1\n"]);
  await press(page, "ArrowDown", "ArrowDown");
  assert.deepEqual(await texts(page, ".variables .changed"), ["c = 2"]);
  await press(page, "ArrowUp", "ArrowUp", "ArrowUp");
  assert.equal(await second(page), 1);
  await page.click(".variables summary");
  assert.equal((await texts(page, ".variables [open] div")).length, 7);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("a group's table fits a phone, in Hangul order, and leads to each counterexample", async (t) => {
  const folder = newFile("group");
  mkdirSync(folder);
  for (const [name, source] of Object.entries({ 하늘: RIGHT, 가람: STOPS_EARLY })) writeFileSync(join(folder, `${name}.py`), source);
  const page = await open(t, make(`judge ${folder} --cases 20 --lang ko --report`), { viewport: PHONE });
  assert.deepEqual(await texts(page, "td:first-child"), ["가람.py", "하늘.py"]);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.doesNotMatch(await text(page, "main"), /내 프로그램/);
  await page.click("td a");
  assert.match(await text(page, ":target .input pre"), /^2\n0\n1\n/);
});
