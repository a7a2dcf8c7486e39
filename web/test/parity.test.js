// The page and the command must say the same of every program that both can run.
// PROGRAMS names other folders of them, with a colon between two.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { after, test } from "node:test";
import { baem, judge, revealAll, root, start } from "./browser.js";

const world = await start();
const page = await world.open({ from: "full" });
const scratch = mkdtempSync(join(tmpdir(), "baem-parity-"));
after(async () => {
  await world.stop();
  rmSync(scratch, { recursive: true });
});

const programs = (process.env.PROGRAMS ?? "examples:tests/programs")
  .split(":")
  .flatMap((folder) =>
    readdirSync(resolve(root, folder), { recursive: true }).map((file) => join(folder, file)),
  )
  .filter((file) => /\.(py|[cm]?js|ipynb|c|cpp)$/.test(file));
assert.ok(programs.length > 3);

/** Which limit a runaway meets first, and on which input, depends on the machine. */
function comparable({ verdict, error, counterexample, mistakes, rules, warnings, lines, divergence, fix }) {
  if (verdict?.endsWith("-limit")) return "a limit";
  return { verdict, error, counterexample, mistakes, rules, warnings, lines, divergence, fix };
}

for (const program of programs) {
  test(program, async () => {
    const command = JSON.parse(
      baem(["judge", program, "--json", "--force", "--fix", join(scratch, "mended")]),
    );
    await judge(page, basename(program), readFileSync(resolve(root, program)));
    assert.deepEqual(comparable(await revealAll(page)), comparable(command));
  });
}
