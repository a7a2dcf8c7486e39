// C and C++: the way to "accepted", what differs from a contest, and programs that run away.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  button,
  edited,
  judge,
  openCode,
  paste,
  read,
  revealAll,
  runOn,
  shows,
  start,
  visit,
  work,
} from "./browser.js";

const world = await start();
const page = await world.open({ from: "full" });
after(() => world.stop());

const CPP = read("tests/programs/right.cpp");
const C = read("tests/programs/right.c");
/** Its answer is 2. It has no turn, so it is no contest's case, and a failure is not looked into. */
const CASE = "2\n0\n0\n";
const inC = (body, above = "") => `#include <stdio.h>\n#include <stdlib.h>\n${above}\nint main() { ${body} }`;
const tried = (name, source) => runOn(page, name, source, CASE);

test("a wrong C++ program is run, judged, mended and accepted, with no request", async () => {
  await paste(page, "code", edited(CPP, ["if (!apples.erase(head))", "if (!apples.count(head))"]));
  await button(page, "run").click();
  await shows(page, "#run .variables", "body");
  assert.equal(await page.inputValue("#language"), "cpp");

  assert.equal((await work(page)).verdict, "wrong-answer");
  const { mistakes, fix } = await revealAll(page);
  assert.deepEqual(mistakes, ["apple-not-removed"]);
  assert.match(fix, /erase/);
  await button(page, "apply").click();
  assert.equal((await work(page)).verdict, "accepted");
  await shows(page, ".finish", "from the head to the tail");
  assert.deepEqual(page.faults, []);
});

test("each starter compiles, and is a draft", async () => {
  for (const name of ["main.cpp", "main.c"]) {
    await button(page, "starters").click();
    await page.click(`[name=starter][value="${name}"]`);
    const { next_step, mistakes } = await work(page);
    assert.deepEqual([next_step, mistakes], ["game", []]);
  }
});

test("a bad index is trapped, and has its line", async () => {
  const faults = [
    ["a.c", edited(C, ["turn[10001]", "turn[1]"]), 12, /index \d+ out of bounds/],
    [
      "a.cpp",
      edited(
        CPP,
        [
          "pair<int, int> head{body[0].first",
          "vector<vector<int>> grid(n); pair<int, int> head{grid[n].size() + body[0].first",
        ],
        ["<set>", "<set>\n#include <vector>"],
      ),
      21,
      /index out of bounds/,
    ],
  ];
  for (const [name, source, line, words] of faults) {
    const { verdict, lines } = await judge(page, name, source);
    assert.deepEqual([verdict, lines[0]], ["runtime-error", { line, reason: "memory" }]);
    await shows(page, "#results", words);
  }
  // In a contest this reads a neighbour, and does no harm.
  const early = edited(C, ["if (row < 1 ||", "if (apple[row - 1][0] > 1 || row < 1 ||"]);
  const { verdict, warnings } = await judge(page, "a.c", early);
  assert.deepEqual([verdict, warnings], ["accepted", ["undefined-behaviour"]]);
  const emptied = edited(CPP, [
    "int down",
    "deque<int> none{0}; none.pop_front(); count = none.front(); int down",
  ]);
  assert.deepEqual((await judge(page, "a.cpp", emptied)).lines, [{ line: 18, reason: "memory" }]);
  await shows(page, "#results", /Accepted[^]*empty/);
});

test("a name is the library's only where it is under g++", async () => {
  const opening = "#include <iostream>\n#include <queue>\nusing namespace std;\n";
  const own = "int map[3][3], visit, count = 2, y1;\nint main() { cout << map[0][0] + visit + count + y1; }";
  assert.equal((await tried("a.cpp", opening + own)).verdict, "accepted");
  for (const source of [
    `#include <map>\n${opening}${own}`,
    `${opening}int time;\nint main() { cout << 2; }`,
    `${opening}int main() { set<int> cells; cout << 2; }`,
  ]) {
    assert.equal((await tried("a.cpp", source)).verdict, "compile-error", source);
    assert.doesNotMatch(await page.innerText("#results"), /baem_own/);
  }
});

test("what GCC takes is accepted, or is said to be beyond the page", async () => {
  const accepted = {
    "sized.cpp": inC(`int n = 2; int board[n][n] = {0,}; printf("%d", n + board[1][1]); system("pause");`),
    "sparse.cpp": inC(
      `int *more = new int[99999999]; printf("%d", more[5] = 2 + huge[9][9]);`,
      "int huge[10001][10001];",
    ),
  };
  for (const [name, source] of Object.entries(accepted))
    assert.equal((await tried(name, source)).verdict, "accepted", await page.innerText("#results"));
  const beyond = {
    "throws.cpp": [inC(`try { throw 2; } catch (int n) { printf("%d", n); }`), /exceptions/],
    "void.c": [`#include <stdio.h>\nvoid main() { puts("2"); }`, /int main/],
    "long.c": [inC(`long big = 1L << 20; printf("%ld", big * big * 2 / big / big);`), /4 bytes/],
    "deep.c": [inC(`printf("%d", f(999999));`, "int f(int n) { return n ? f(n - 1) : 2; }"), /recursion/],
  };
  for (const [name, [source, reason]] of Object.entries(beyond))
    assert.match((await tried(name, source)).error, reason);
  assert.equal((await tried("none.c", "int snake;")).verdict, "compile-error");
});

test("a runaway gets its verdict, and the next run works", async () => {
  const runaways = {
    "time-limit": "for (;;);",
    "output-limit": `for (;;) printf("%9999d", 1);`,
    "memory-limit": "for (;;) *(char *)malloc(99999) = 1;",
    "runtime-error": "int zero = 0; return 1 / zero;",
  };
  for (const [verdict, body] of Object.entries(runaways))
    assert.equal((await tried("a.c", inC(body))).verdict, verdict);
  assert.equal((await tried("a.c", inC(`puts("2");`))).verdict, "accepted");
});

test("a compile that runs away ends by Stop, or by itself", async (t) => {
  const page = await visit(t, world, { from: "full" });
  await page.clock.install();
  await openCode(page, "a.c", '#if __INCLUDE_LEVEL__ < 60\n#include "Main.c"\n#include "Main.c"\n#endif\n');
  await button(page, "judge").click();
  await shows(page, "#progress", "Compiling");
  await button(page, "stop").click();
  await shows(page, "#toast", "Stopped");

  await button(page, "judge").click();
  await shows(page, "#progress", "Compiling");
  await page.clock.fastForward("01:00");
  await shows(page, "#results", "The compiler did not finish");
  assert.equal((await judge(page, "right.c", C)).verdict, "accepted");
});

test("the site fetches the compiler once, when it is needed", async (t) => {
  const page = await visit(t, world);
  const fetches = () => world.requests.filter((address) => address.includes("clang.wasm")).length;
  await openCode(page, "right.c", C);
  await page.waitForLoadState("networkidle");
  assert.equal(fetches(), 0);
  assert.equal((await work(page)).verdict, "accepted");
  await page.reload();
  assert.equal((await work(page)).verdict, "accepted");
  assert.equal(fetches(), 1);
});

test("the small file says where C++ is to be had", async (t) => {
  const page = await visit(t, world, { from: "file" });
  await paste(page, "code", CPP);
  await button(page, "judge").click();
  await shows(page, "dialog[open]", "baem-full.html");
});

test("the compiler gets its memory back from the programs that have run", async (t) => {
  const page = await visit(t, world, { from: "full" });
  assert.equal((await runOn(page, "a.c", inC(`puts("2");`), CASE)).verdict, "accepted");
  const takeAll = () => {
    const held = (globalThis.held = []);
    try {
      while (globalThis.origin === "null") held.push(new WebAssembly.Memory({ initial: 1 }));
    } catch {
      // There is no room for another.
    }
    return held.length;
  };
  let taken = 0;
  for (const worker of page.workers()) taken += await worker.evaluate(takeAll);
  assert.ok(taken > 0);
  assert.equal((await runOn(page, "b.c", inC(`puts("2");`), CASE)).verdict, "accepted");
});
