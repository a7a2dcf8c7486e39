// Around the jobs: what is stored, links, files, and what is refused.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  baem,
  button,
  judge,
  openCode,
  paste,
  read,
  reloadWith,
  shows,
  start,
  stored,
  visit,
  work,
} from "./browser.js";

const world = await start();
after(() => world.stop());

const pick = (page, name, buffer) =>
  page.setInputFiles("#judge [type=file]", { name, mimeType: "text/plain", buffer });

/** As the first release stored it. It must open in every later one, so never edit it. */
const FIRST_DRAFT = {
  version: 1,
  lang: "ko",
  theme: "dark",
  code: { name: "뱀.js", language: "javascript", text: "console.log(77)" },
  ownCases: "3 0 1 9 L",
  seenCases: "40 0 1 99 D",
  plan: { case: "4\n1\n2 2\n1\n1 D\n", second: 2 },
};

/** `contents` is the bytes, or how many zeros. */
async function drop(page, name, contents) {
  const drag = ([name, contents]) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([new Uint8Array(contents)], name));
    return dragged;
  };
  const dataTransfer = await page.evaluateHandle(drag, [name, contents]);
  await page.dispatchEvent("#code .cm-content", "drop", { dataTransfer });
}

test("the first screen is one file, and Python comes with a progress bar", async (t) => {
  world.requests.length = 0;
  const page = await visit(t, world);
  await page.waitForLoadState("networkidle");
  assert.deepEqual(world.requests, ["/baem/"]);

  // The last of its files never comes.
  await page.route(/python\.zip/, () => {});
  await button(page, "example").click();
  await shows(page, "#progress", "Loading Python");
  await page.waitForFunction(() => document.querySelector("progress").position > 0.3);
  await button(page, "stop").click();
  await shows(page, "#toast", "Stopped");
});

test("a draft of the first version opens, and what is not known in it is kept", async (t) => {
  const page = await visit(t, world);
  await reloadWith(page, JSON.stringify({ ...FIRST_DRAFT, later: [1] }));
  await shows(page, "#code", "console.log(77)");
  assert.equal(await page.inputValue("#language"), "javascript");
  assert.deepEqual(
    await page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]),
    ["ko", "dark"],
  );
  await page.click("#own summary");
  await shows(page, "#own-cases", "3 0 1 9 L");
  await page.click("#see-tab");
  await shows(page, "#seen .answer strong", "40");
  await page.click("#make-tab");
  await shows(page, "#made-status", "(2,2)");

  await button(page, "switch-language").click();
  await shows(page, "#made-status", "second 2");
  assert.deepEqual(await stored(page), { ...FIRST_DRAFT, later: [1], lang: "en" });
});

test("typing survives a reload, even after a draft that was damaged", async (t) => {
  const page = await visit(t, world);
  for (const damaged of ["{", "null", '{"code":{"text":5},"lang":"xx","plan":[]}']) {
    await reloadWith(page, damaged);
    await page.locator("#code .cm-content").pressSequentially("x = 1");
    await page.reload();
    await shows(page, "#code", "x = 1");
    assert.equal((await stored(page)).version, 1);
  }
});

test("a link runs nothing, and costs nobody their draft", async (t) => {
  const page = await visit(t, world, { hash: "#case=5,0,1,2+D&t=3.&code=print(1)&run=1" });
  await reloadWith(page, JSON.stringify(FIRST_DRAFT));
  await shows(page, "#seen .deque", "[(2,3)]");
  assert.deepEqual(await stored(page), FIRST_DRAFT);
  assert.equal(await page.locator("iframe").count(), 0);
});

test("a notebook and a file in CP949 open as code", async (t) => {
  const page = await visit(t, world);
  const cells = [
    { cell_type: "markdown", source: "# Snake" },
    { cell_type: "code", source: read("examples/attempt.py") },
  ];
  await openCode(page, "snake.ipynb", JSON.stringify({ nbformat: 4, cells }));
  assert.equal((await stored(page)).code.text.trim(), read("examples/attempt.py").trim());
  await shows(page, "#code-note", "cell 2");

  await drop(page, "old.py", [0x23, 0x20, 0xb9, 0xec]);
  await shows(page, "#code", "# 뱀");
});

test("Java is sent to the command", async (t) => {
  const page = await visit(t, world);
  await pick(page, "Main.java", Buffer.from(read("tests/programs/Main.java")));
  await shows(page, "dialog[open]", "baem judge");
  await button(page, "close").click();
  await paste(page, "code", read("tests/programs/Main.java"));
  await button(page, "judge").click();
  await shows(page, "dialog[open]", "baem judge");
});

test("too much is refused, and the editor keeps what it had", async (t) => {
  const page = await visit(t, world);
  await paste(page, "code", "kept");
  await paste(page, "code", "x\n".repeat(200_000));
  await shows(page, "#toast", "256 KB");
  await drop(page, "huge.py", 17 << 20);
  await shows(page, "#toast", "16 MB");
  assert.equal((await stored(page)).code.text, "kept");
});

test("source, output, names and cases stay text", async (t) => {
  const page = await visit(t, world);
  const markup = "</script></pre><img src=x id=planted>";
  const source = `console.log("${markup}"); throw new Error("${markup}")`;
  assert.equal((await judge(page, "<img src=x id=planted>.js", source)).verdict, "runtime-error");
  await shows(page, "#results", markup);
  await work(page, "reveal");
  await page.click("#see-tab");
  await paste(page, "cases", `4\n1\n${markup}\n1\n2 D`);
  await shows(page, "#seen .refusal", "Line");
  assert.equal(await page.locator("#planted").count(), 0);
});

test("the rules, each mistake and the notices can be read", async (t) => {
  const page = await visit(t, world, { hash: "#learn" });
  await shows(page, "#explained", "apple");
  const ids = await page.locator(".catalogue details > .aside").allTextContents();
  const listed = baem(["explain"]);
  assert.ok(ids.length > 20 && ids.every((id) => listed.includes(id)));
  await page.click(".catalogue summary");
  await button(page, "watch-case").click();
  await page.waitForSelector("#seen .baem-board");

  await button(page, "notices").click();
  for (const name of ["pyodide", "quickjs", "tree-sitter", "LLVM", "Marijn Haverbeke"])
    await shows(page, "#notices", name);
});
