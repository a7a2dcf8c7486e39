// A learner's week, in Korean on a phone, and a leader's evening. SHOTS names a folder for the screens.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import {
  button,
  downloaded,
  edited,
  paste,
  PHONE,
  read,
  revealAll,
  shows,
  start,
  stored,
  visit,
  work,
} from "./browser.js";

const world = await start();
after(() => world.stop());

const RIGHT = read("tests/programs/grid.py");
const SETTING = { from: "file", locale: "ko-KR", reducedMotion: "reduce", ...PHONE };
let screens = 0;

async function look(page, name) {
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.viewport.width, name);
  const path =
    process.env.SHOTS && join(process.env.SHOTS, `${String(++screens).padStart(2, "0")}-${name}.png`);
  if (path) await page.screenshot({ path });
}

const HEAD_ONLY = `
row, column, way = 1, 1, 0
while True:
    second += 1
    row += [0, 1, 0, -1][way]
    column += [1, 0, -1, 0][way]
    print("머리", row, column)
    if not (1 <= row <= n and 1 <= column <= n):
        break
    for when, letter in turns:
        if when == second:
            way = (way + (1 if letter == "D" else 3)) % 4
print(second)
`;

test("from the empty page to a post", async (t) => {
  const page = await visit(t, world, SETTING);
  await look(page, "empty");
  await button(page, "read-task").click();
  await shows(page, "#statement", "2 ≤ N ≤ 100");
  await look(page, "task");

  await page.click("#invitation [name=starters]");
  await look(page, "starters");
  await page.click('[name=starter][value="main.py"]');
  const starter = (await stored(page)).code.text;
  assert.equal((await work(page)).next_step, "game");
  await look(page, "course");

  await paste(page, "code", starter.replace(/print\(second\)\n$/, HEAD_ONLY));
  await page.selectOption("#run-input", "0");
  await button(page, "run").click();
  await shows(page, "#run .streams", /머리 1 2[^]*머리 7 4/);
  await look(page, "prints");
  await page
    .locator("#run .baem-board")
    .first()
    .evaluate((board) => board.scrollIntoView());
  for (let step = 0; step < 3; step++) await page.tap("#run [name=forward]");
  for (const part of [".baem-board", "[name=forward]"]) {
    const { y, height } = await page.locator(`#run ${part}`).last().boundingBox();
    assert.ok(y > -1 && y + height <= PHONE.viewport.height, part);
  }
  assert.ok((await page.locator("#code .ran").count()) > 0);
  await look(page, "stepper");

  const bugs = [
    ["left-right-swapped", ['== "D"', '== "L"']],
    ["tail-never-cleared", ["        grid[tr][tc] = EMPTY\n", ""]],
    ["start-cell-not-body", ["grid[0][0] = BODY\n", ""]],
  ];
  for (const [index, [id]] of bugs.entries()) {
    await paste(page, "code", edited(RIGHT, ...bugs.slice(index).map(([, edit]) => edit)));
    assert.equal((await work(page)).verdict, "wrong-answer");
    await look(page, `verdict-${index}`);
    assert.equal((await work(page, "reveal")).mistake, id);
    // The draft counted from 1, and this program counts from 0.
    assert.equal(await page.locator("#results .row-number").first().textContent(), "0");
    await look(page, `mistake-${index}`);
  }
  await revealAll(page);
  await look(page, "fix");
  await button(page, "apply").click();
  assert.equal((await work(page)).verdict, "accepted");
  await look(page, "accepted");

  await shows(page, ".finish", /body.*꼬리부터 머리까지/);
  const archive = await downloaded(page, "[name=post][value=zip]");
  await look(page, "finish");
  assert.match(archive.bytes.toString("latin1"), /^PK[^]*post\.md[^]*post-images\/second-1\.png/);
  const post = await downloaded(page, "[name=post][value=html]");
  const reader = await page.context().newPage();
  await reader.setContent(post.bytes.toString());
  await shows(reader, "pre", /▶ 꼬리 제거\s+tr, tc = body.popleft/);
  await reader.getByText("머리가 꼬리보다 먼저").scrollIntoViewIfNeeded();
  await look(reader, "post");
});

test("a group's folder gives a table, a message for each, and the reports", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "baem-group-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = {
    "가람/3190.py": RIGHT,
    "나래/3190.py": read("examples/attempt.py"),
    "다온/3190.js": "console.log(missing)\n",
    "라온/Main.java": read("tests/programs/Main.java"),
    "마루/3190.cpp": read("tests/programs/right.cpp"),
    "마루/notes.md": "print(1)",
    ".git/hook.py": "print(1)",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const page = await visit(t, world, { ...SETTING, hash: "#group" });
  await look(page, "group");
  await page.setInputFiles("[type=file][name=pick-folder]", folder);
  await shows(page, "#table h1", "5개 중 1개 통과");
  const reasons = await page.locator("#table tbody td:nth-child(4)").allInnerTexts();
  [/^$/, /시작 칸/, /missing/, /baem 명령/, /baem-full/].forEach((it, row) => assert.match(reasons[row], it));
  await page.locator("#table h1").evaluate((heading) => heading.scrollIntoView());
  await look(page, "table");

  await page.click("#table a >> text=나래");
  await page.click("#table [data-copy]");
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /원인: 시작 칸[^]*\d+번째 줄[^]*```\n2\n3\n/,
  );
  await look(page, "message");

  await button(page, "switch-language").click();
  await shows(page, "#table", "1 of 5 accepted");
  for (const format of ["html", "md", "csv"]) {
    const { name, bytes } = await downloaded(page, `[name=report][value=${format}]`);
    assert.deepEqual([name, bytes.includes("start-cell-not-body")], [`group.${format}`, true]);
  }
});
