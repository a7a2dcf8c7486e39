// Programs that run away or reach out, and the ways in which real ones read and leave.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, edited, judge, openCode, read, runOn, start } from "./browser.js";

const world = await start();
const page = await world.open();
after(() => world.stop());

/** Its answer is 2. It has no turn, so it is no contest's case, and a failure is not looked into. */
const CASE = "2\n0\n0\n";
const verdictOf = async (name, source) => (await runOn(page, name, source, CASE)).verdict;
const RIGHT = { py: "print(2)", js: "console.log(2)" };

const runaways = [
  ["loop.py", "while True: pass", "time-limit"],
  ["stubborn.py", "sum(range(10 ** 15))", "time-limit"],
  ["output.py", "while True: print('x' * 9999)", "output-limit"],
  ["memory.py", "a = []\nwhile True: a.append([0] * 10 ** 6)", "memory-limit"],
  ["deep.py", "def f(): f()\nf()", "runtime-error"],
  ["loop.js", "for (;;) try { for (;;); } catch {}", "time-limit"],
  ["output.js", "const x = 'x'.repeat(99999); for (;;) console.log(x)", "output-limit"],
  ["memory.js", "const a = []; for (;;) a.push(new Uint8Array(1e6))", "memory-limit"],
  ["raised.py", "import sys\nsys.setrecursionlimit(10 ** 9)\ndef f(): f()\nf()", "runtime-error"],
];
for (const [name, source, verdict] of runaways) {
  test(`${name} gets ${verdict}, and the next run works`, async () => {
    assert.equal(await verdictOf(name, source), verdict);
    const extension = name.slice(-2);
    assert.equal(await verdictOf(`right.${extension}`, RIGHT[extension]), "accepted");
  });
}

test("the browser's own stack is no verdict", async () => {
  const cached =
    "import functools, sys\nsys.setrecursionlimit(10 ** 6)\n@functools.cache\ndef f(n): f(n + 1)\nf(0)";
  for (const [name, source] of Object.entries({ "deep.py": cached, "deep.js": "(function f() { f() })()" })) {
    assert.match((await runOn(page, name, source, CASE)).error, /deeper than a browser allows/);
    assert.equal(await verdictOf(name, RIGHT[name.slice(-2)]), "accepted");
  }
});

test("an error of JavaScript has its own line", async () => {
  const right = read("tests/programs/right.js");
  const crashing = await judge(page, "a.js", "let a;\nconst b = 1 + 1;\nif (\n  b\n) {\n  if (a[0]) b;\n}\n");
  assert.deepEqual(crashing.lines[0], { line: 6, reason: "crash" });
  assert.equal(
    (await judge(page, "a.js", edited(right, ["console.log", "{ console.log"]))).verdict,
    "compile-error",
  );
  assert.match(await page.innerText("#results"), /Unexpected end of input/);
});

test("the page answers while a program spins, and Stop ends it", async () => {
  await openCode(page, "stubborn.py", "sum(range(10 ** 15))");
  await button(page, "judge").click();
  await page.locator("#progress", { hasText: "Running" }).waitFor();
  await button(page, "stop").click();
  await page.locator("#toast", { hasText: "Stopped" }).waitFor();
  assert.equal((await judge(page, "grid.py", read("tests/programs/grid.py"))).verdict, "accepted");
});

const habits = {
  "zero.py": "print(open(0).read().split()[0]); exit()",
  "bytes.py": "import os, sys\nos.write(1, sys.stdin.buffer.readline())\nos._exit(0)",
  "thread.py":
    "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(input())).start()",
  "leave.py":
    "import sys\nsys.setrecursionlimit(10 ** 6)\ndef f(n): f(n - 1) if n else exit(print(2))\nf(20000)",
  "clean.py": "import math\nprint(getattr(math, 'answer', 2))\nmath.answer = 3",
  "list.py": "import sys\nprint(2 + sys.path.count('mine'))\nsys.path.append('mine')",
  "same-list.py": "import sys\nprint(2 + sys.path.count('mine'))",
  "still-clean.py": "import math\nprint(getattr(math, 'answer', 2))",
  "lines.js":
    "const a = []; require('readline').createInterface({ input: process.stdin })\n.on('line', (line) => a.push(line)).on('close', () => { console.log(a[0]); process.exit() })",
  "await.js":
    "(async () => { for await (const line of require('readline').createInterface(process.stdin)) return console.log(line) })()",
  "data.js":
    "let s = ''; process.stdin.on('data', (d) => (s += d)).on('end', () => process.stdout.write(s[0]))",
  "module.mjs": "import fs, { writeSync as write } from 'node:fs';\nwrite(1, fs.readFileSync(0, 'utf8')[0])",
};
test("programs read and leave in their usual ways", async () => {
  for (const [name, source] of Object.entries(habits))
    assert.equal(await verdictOf(name, source), "accepted", name);
  assert.equal(
    await verdictOf("rejected.js", "(async () => { await 0; console.log(2); missing })()"),
    "runtime-error",
  );
  assert.equal(await verdictOf("unclosed.py", "print(2"), "compile-error");
  assert.equal(await verdictOf("unclosed.js", "console.log(2"), "compile-error");
});

test("a program finds no page, storage or network", async () => {
  const python =
    "import js\nprint(2 + sum(hasattr(js, name) for name in ['fetch', 'self', 'postMessage', 'indexedDB']))";
  assert.equal(await verdictOf("look.py", python), "accepted");
  const javascript =
    "console.log(2 + ['fetch', 'self', 'postMessage', 'indexedDB', 'host'].filter((name) => name in globalThis).length)";
  assert.equal(await verdictOf("look.js", javascript), "accepted");
});

test("nor would one that got out of its runtime, into the worker", async () => {
  await verdictOf("right.js", RIGHT.js);
  const workers = page.workers().filter((worker) => !worker.url().startsWith("blob:"));
  assert.ok(workers.length > 0);
  world.requests.length = 0;
  for (const worker of workers) {
    const reached = await worker.evaluate(async (address) => {
      const ways = {
        fetch: () => fetch(address, { mode: "no-cors" }),
        script: () => self.importScripts(address),
        request() {
          const request = new XMLHttpRequest();
          request.open("GET", address, false);
          request.send();
        },
        socket: () =>
          new Promise((onopen, onerror) =>
            Object.assign(new WebSocket(address.replace("http", "ws")), { onopen, onerror }),
          ),
        database: () => indexedDB.open("baem"),
        cache: () => caches.keys(),
        page: () => document.title,
      };
      const tries = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
      return Object.keys(ways).filter((_, index) => tries[index].status === "fulfilled");
    }, `${world.addresses.site}notices.txt`);
    assert.deepEqual(reached, []);
  }
  assert.deepEqual(world.requests, []);
});
