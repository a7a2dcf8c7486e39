// Nothing that a person wrote is lost: by a file, a link, a button, another tab or the browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { button, openCode, paste, read, reloadWith, shows, start, stored, visit, work } from "./browser.js";

const world = await start();
after(() => world.stop());

const MINE = "const mine = 1;\nconsole.log(mine);";
const CASES = "7\n0\n1\n9 D\n\n8\n0\n1\n9 L";
const FRIENDS_LINK = "#case=5,0,1,2+D&t=3";

const editor = (page, id) => page.locator(`#${id} .cm-content`);
const textIn = async (page, id) => (await page.locator(`#${id} .cm-line`).allTextContents()).join("\n");
const labels = async (page) => [await page.textContent("#file-name"), await page.inputValue("#language")];
const answerIs = (page, answer) => shows(page, "#seen .answer strong", new RegExp(`^${answer}$`));
const madeCaseIs = (page, text) =>
  page.waitForFunction((text) => document.querySelector("#made-case").textContent === text, text);

async function type(page, id, text) {
  await editor(page, id).press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Reloads, and brings back from the history the newest entry that has this text. */
async function restore(page, hasText) {
  await page.reload();
  await button(page, "history").click();
  await page.locator("#history li", { hasText }).first().locator("[name=restore]").click();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

async function withCases(t) {
  const page = await visit(t, world, { hash: "#see" });
  await paste(page, "cases", CASES);
  await answerIs(page, 7);
  return page;
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test("code under an opened file comes back with its name and language, by undo or after a reload", async (t) => {
  const page = await visit(t, world);
  await openCode(page, "mine.js", MINE);
  await openCode(page, "other.py", "print(2)");
  await shows(page, "#toast", "History");
  await editor(page, "code").press("ControlOrMeta+Z");
  assert.deepEqual((await stored(page)).code, { name: "mine.js", language: "javascript", text: MINE });
  await editor(page, "code").press("ControlOrMeta+Shift+Z");
  assert.deepEqual(await labels(page), ["other.py", "python"]);

  await restore(page, "mine.js");
  assert.deepEqual([await textIn(page, "code"), ...(await labels(page))], [MINE, "mine.js", "javascript"]);
  await restore(page, "other.py");
  assert.equal(await textIn(page, "code"), "print(2)");
});

test("code that is pasted over, deleted or given another language is kept, and typing is not", async (t) => {
  const page = await visit(t, world);
  await openCode(page, "mine.js", MINE);
  await type(page, "code", " // more");
  await press(page, "Backspace Backspace");
  assert.equal(await page.textContent("#history-count"), "");
  const { code } = await stored(page);

  const losses = [
    async () => {
      await paste(page, "code", "print(2)");
      await page.waitForFunction(() => document.querySelector("#language").value === "python");
    },
    () => editor(page, "code").clear(),
    () => page.selectOption("#language", "python"),
  ];
  for (const lose of losses) {
    await lose();
    await page.waitForSelector("#file-name:empty", { state: "attached" });
    await restore(page, "mine.js");
    assert.deepEqual((await stored(page)).code, code);
    await button(page, "history").click();
    page.once("dialog", (dialog) => dialog.accept());
    await button(page, "delete-all").click();
    await page.waitForSelector("#no-history");
    await button(page, "close").click();
  }
});

test("tabs follow each other", async (t) => {
  const first = await withCases(t);
  await first.click("#judge-tab");
  await type(first, "code", "old");
  const second = await secondTab(first);
  await openCode(second, "newer.js", MINE);
  await second.click("#see-tab");
  await paste(second, "cases", "9 0 1 20 D");
  await second.click("#make-tab");
  await press(second, "KeyA");
  await shows(second, "#made-case", "1 2");

  await shows(first, "#code", "mine");
  await type(first, "code", "//");
  await shows(first, "#code", "(mine);//");
  assert.deepEqual((await stored(first)).code, {
    name: "newer.js",
    language: "javascript",
    text: `${MINE}//`,
  });
  await first.click("#see-tab");
  await answerIs(first, 9);
  await first.click("#make-tab");
  await shows(first, "#made-case", "1 2");
});

test("a tab that missed another's edit keeps it before writing", async (t) => {
  const page = await visit(t, world);
  await type(page, "code", "old");
  // A tab hears nothing of what is written from within it.
  const newer = JSON.stringify({ version: 1, code: { name: "", language: "python", text: "newer" } });
  await page.evaluate((newer) => localStorage.setItem("baem", newer), newer);
  await type(page, "code", "er");
  await restore(page, "newer");
  assert.equal(await textIn(page, "code"), "newer");
});

test("own cases outlive running the code on another case", async (t) => {
  const page = await visit(t, world);
  await openCode(page, "right.js", read("tests/programs/right.js"));
  await page.click("#own summary");
  await paste(page, "own-cases", CASES);
  await page.click("#see-tab");
  await work(page, "run-code");
  assert.notEqual(await textIn(page, "own-cases"), CASES);
  await restore(page, "My own cases");
  assert.equal(await textIn(page, "own-cases"), CASES);
});

const overCases = {
  "a friend's link, edited": async (page) => {
    await page.goto(world.addresses.site + FRIENDS_LINK);
    await shows(page, "#cases", "2 D");
    await type(page, "cases", " ");
  },
  "a sample": (page) => page.click("[name=sample][value='1']"),
  "a file": async (page) => {
    const file = { name: "in.txt", mimeType: "text/plain", buffer: Buffer.from("9 0 1 20 D") };
    await page.setInputFiles("#see [type=file]", file);
    await answerIs(page, 9);
  },
  "watching a made case": async (page) => {
    await page.click("#make-tab");
    await shows(page, "#made-answer", "6");
    await button(page, "watch-case").click();
    await answerIs(page, 6);
  },
};
for (const [name, replace] of Object.entries(overCases)) {
  test(`pasted cases outlive ${name}`, async (t) => {
    const page = await withCases(t);
    await replace(page);
    assert.notEqual(await textIn(page, "cases"), CASES);
    await restore(page, "Pasted cases");
    assert.equal(await textIn(page, "cases"), CASES);
  });
}

test("Back and a quick reload show the newest text", async (t) => {
  const page = await withCases(t);
  await page.click("#judge-tab");
  await page.click("#see-tab");
  await type(page, "cases", "\n\n9 0 1 20 D");
  const newer = await textIn(page, "cases");
  await page.goBack();
  await page.goBack();
  await page.waitForSelector("#see");
  assert.equal(await textIn(page, "cases"), newer);

  await type(page, "cases", " ");
  await page.reload();
  await type(page, "cases", " ");
  assert.equal((await stored(page)).seenCases, `${newer}  `);

  await page.goto(world.addresses.site + FRIENDS_LINK);
  await shows(page, "#cases", "2 D");
  await type(page, "cases", "x");
  await page.reload();
  assert.equal(await textIn(page, "cases"), "5\n0\n1\n2 D\nx");
});

test("an apple ahead does not change the seconds gone by", async (t) => {
  const page = await visit(t, world, { hash: "#make" });
  await press(page, "KeyA ArrowRight ArrowRight ArrowDown ArrowDown ArrowLeft ArrowUp");
  await shows(page, "#made-status", "second 6");
  const made = await page.textContent("#made-case");
  assert.match(made, /^6\n1\n1 2\n/);
  await press(page, "KeyA");
  await shows(page, "#made-sentence.refused", "has been on that cell");
  assert.equal(await page.textContent("#made-case"), made);
});

test("a board that was shrunk, cleared or undone comes back after a reload", async (t) => {
  const page = await visit(t, world, { hash: "#make" });
  await press(page, "ArrowRight ArrowRight ArrowRight KeyA ArrowRight ArrowDown");
  const made = "6\n1\n1 5\n1\n4 D\n";
  await madeCaseIs(page, made);
  await page.selectOption("#size", "3");
  await shows(page, "#made-answer", "3");
  await page.reload();
  await press(page, "KeyZ");
  await madeCaseIs(page, made);
  await page.reload();

  const losses = [
    () => press(page, "KeyZ KeyZ KeyZ"),
    () => page.selectOption("#size", "3"),
    () => button(page, "clear").click(),
  ];
  for (const lose of losses) {
    await page.evaluate(() =>
      Object.keys(localStorage).forEach((key) => key === "baem" || delete localStorage[key]),
    );
    await lose();
    await shows(page, "#made-case", /^\d\n0\n/);
    await restore(page, "4 D");
    await madeCaseIs(page, made);
  }
});

test("storage that is refused is said, and the work can still be restored and downloaded", async (t) => {
  const page = await visit(t, world);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.reload();
  await page.click("#see-tab");
  await paste(page, "cases", CASES);
  await shows(page, "#unsaved", "does not let the page save");
  await page.click("[name=sample][value='1']");
  await button(page, "history").click();
  assert.deepEqual(await downloaded(page, "save"), ["input.txt", CASES]);
  await button(page, "restore").click();
  assert.equal(await textIn(page, "cases"), CASES);
});

test("storage that is full is said, nothing is written over, and deleting makes room", async (t) => {
  const page = await visit(t, world);
  await openCode(page, "large.py", "#".repeat(5000));
  await openCode(page, "mine.js", MINE);
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
  await openCode(page, "new.py", "1");
  await shows(page, "#unsaved", "full");
  assert.equal((await stored(page)).code.text, MINE);

  await button(page, "history").click();
  page.once("dialog", (dialog) => dialog.accept());
  await page.locator("#history li", { hasText: "large.py" }).locator("[name=delete]").click();
  await page.waitForSelector("#unsaved", { state: "hidden" });
  assert.equal((await stored(page)).code.text, "1");
  await restore(page, "mine.js");
  assert.equal(await textIn(page, "code"), MINE);
});

test("the code and each kind of case can be downloaded", async (t) => {
  const page = await withCases(t);
  assert.deepEqual(await downloaded(page, "save-cases"), ["input.txt", CASES]);
  await page.click("#make-tab");
  await shows(page, "#made-answer", "6");
  assert.deepEqual(await downloaded(page, "save-case"), ["input.txt", await page.textContent("#made-case")]);
  await page.click("#judge-tab");
  await paste(page, "code", "# 뱀");
  assert.deepEqual(await downloaded(page, "save-code"), ["main.py", "# 뱀"]);
  await openCode(page, "mine.js", MINE);
  assert.deepEqual(await downloaded(page, "save-code"), ["mine.js", MINE]);
  await page.click("#own summary");
  await paste(page, "own-cases", "3 0 1 9 L");
  assert.deepEqual(await downloaded(page, "save-own"), ["input.txt", "3 0 1 9 L"]);
});

test("what the first release wrote opens whole, and is kept when it is replaced", async (t) => {
  // Taken from that release's `localStorage`, byte for byte. Never edit it.
  const written = read("web/test/first-release.txt");
  const { code, ownCases, seenCases, plan } = JSON.parse(written);
  const page = await visit(t, world);
  await reloadWith(page, written);
  await page.click("#own summary");
  assert.deepEqual(await labels(page), [code.name, code.language]);
  assert.deepEqual([await textIn(page, "code"), await textIn(page, "own-cases")], [code.text, ownCases]);
  await page.click("#see-tab");
  assert.equal(await textIn(page, "cases"), seenCases);
  await page.click("#make-tab");
  await madeCaseIs(page, plan.case);
  assert.equal(await page.evaluate(() => localStorage.getItem("baem")), written);

  await page.click("#judge-tab");
  await openCode(page, "other.py", "print(2)");
  await restore(page, code.name);
  assert.deepEqual(await stored(page), JSON.parse(written));
});
