// Times the page against the command, in turns, once the runtime or the compiler is loaded.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { baem, edited, judge, openCode, read, start } from "./browser.js";

const ROUNDS = 5;
const PROGRAMS = {
  "attempt.py": read("examples/attempt.py"),
  "swapped.cpp": edited(read("tests/programs/right.cpp"), ["{row, column}", "{column, row}"]),
  "wall.c": edited(read("tests/programs/right.c"), ["row > n", "row >= n"]),
};

/** Runs in the page: the time from a click until the engine rests. */
async function timeClick(selector) {
  const began = performance.now();
  document.querySelector(selector).click();
  while (!document.querySelector("#progress").hidden) await new Promise((resume) => setTimeout(resume, 5));
  return performance.now() - began;
}

function timeCommand(...args) {
  const began = performance.now();
  baem(["judge", ...args]);
  return performance.now() - began;
}

function report(what, rounds, target) {
  const median = (all) => all.toSorted((a, b) => a - b)[all.length >> 1];
  const [page, command] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const times = `${page.toFixed(0)} / ${command.toFixed(0)} ms`;
  console.log(`${what}, page / command (${times}): ${(page / command).toFixed(2)}, target ${target}`);
}

const world = await start();
const page = await world.open({ from: "full" });
const folder = mkdtempSync(join(tmpdir(), "baem-bench-"));
for (const [name, source] of Object.entries(PROGRAMS)) {
  const file = join(folder, name);
  writeFileSync(file, source);
  await judge(page, name, source);
  const [verdicts, fixes] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await openCode(page, name, source + "\n".repeat(round + 1));
    const verdict = await page.evaluate(timeClick, "#judge-button");
    const fix = verdict + (await page.evaluate(timeClick, "[name=reveal][value=fix]"));
    await page.waitForSelector("[name=apply]");
    verdicts.push([verdict, timeCommand(file, "--reveal", "input")]);
    fixes.push([fix, timeCommand(file)]);
  }
  report(`${name}, the verdict`, verdicts, 2);
  report(`${name}, a checked fix`, fixes, 3);
}
await world.stop();
rmSync(folder, { recursive: true });
