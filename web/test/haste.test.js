// The page under quick hands, a keyboard alone and a bad connection.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, judge, openCode, paste, read, shows, start, visit, work } from "./browser.js";

const world = await start();
after(() => world.stop());

const ENGINE = /engine\.wasm/;
const answerIs = (page, answer) => shows(page, "#seen .answer strong", new RegExp(`^${answer}$`));

test("JavaScript that is pasted and judged at once is judged as JavaScript", async (t) => {
  const page = await visit(t, world);
  // The engine comes only after the press.
  const held = new Promise((hold) => page.route(ENGINE, hold));
  await paste(page, "code", read("tests/programs/right.js"));
  await page.keyboard.press("Enter");
  await button(page, "judge").click();
  await (await held).continue();
  await shows(page, "#results .verdict h2", /./);
  assert.equal(await page.textContent("#results .verdict h2"), "Accepted");
});

test("a double press of Judge is one judging", async (t) => {
  const page = await visit(t, world);
  await openCode(page, "right.js", read("tests/programs/right.js"));
  await button(page, "judge").dblclick({ delay: 30 });
  await shows(page, "#results .verdict h2, #toast", /./);
  assert.equal(await page.textContent("#toast"), "");
  assert.equal(await page.locator("#results .changes").count(), 0);

  await button(page, "judge").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await shows(page, "#results .changes, #toast", /./);
  assert.equal(await page.textContent("#toast"), "");
});

test("another language in a long string or a comment is not the program's", async (t) => {
  const page = await visit(t, world);
  const java = "\npublic class Main {\n#include <stdio.h>\nconst a\nconst b\n";
  const python = "\ndef a():\ndef b():\nfn main() {}\n";
  for (const [language, text] of [
    ["javascript", `/*${python}*/\nconst old = \`${java}\`;\nconsole.log(1)`],
    ["python", `"""${java}"""\nold = '''${java}'''\nprint(1)`],
  ]) {
    await paste(page, "code", text);
    assert.equal((await work(page)).verdict, "wrong-answer");
    assert.equal(await page.inputValue("#language"), language);
  }
});

test("a first paste takes the sample's place, and a pasted line does not", async (t) => {
  const page = await visit(t, world, { hash: "#see" });
  await answerIs(page, 9);
  const pasteAtTheEnd = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.locator("#cases .cm-content").press("ControlOrMeta+End");
    await page.keyboard.press("ControlOrMeta+V");
  };
  await pasteAtTheEnd("18 D");
  await shows(page, "#cases", "17 D18 D");
  await page.click("[name=sample][value='1']");
  await pasteAtTheEnd("40\n0\n1\n99 D");
  await answerIs(page, 40);
  await pasteAtTheEnd("\n\n7 0 1 9 L");
  await shows(page, "#seen select", "Case 1 of 2");
});

test("a wrong stated answer is marked at once, whichever case it is of", async (t) => {
  const page = await visit(t, world, { hash: "#see" });
  const post = [5, 6, 7].map((size) => `${size}\n0\n1\n9 D\nanswer: ${size === 7 ? 8 : size}\n`);
  await paste(page, "cases", post.join("\n"));
  await answerIs(page, 5);
  assert.deepEqual(await page.locator("#cases .marked").allTextContents(), ["answer: 8"]);
  await shows(page, "#seen .caution", /Case 3 of 3.*Line 17.* 8, but it is 7/);
});

test("a case that is opened by keyboard plays, and Back returns to its button", async (t) => {
  const page = await visit(t, world, { hash: "#learn" });
  await page.locator(".catalogue summary").nth(20).click();
  for (const job of ["learn", "judge"]) {
    if (job === "judge") {
      await page.click("#judge-tab");
      await judge(page, "one.js", "console.log(1)");
    }
    const opener = button(page, "watch-case");
    await opener.focus();
    await page.keyboard.press("Enter");
    await page.waitForSelector("#seen .baem-player:focus");
    await page.keyboard.press("Space");
    await page.waitForFunction(() => document.querySelector("#seen [name=second]").value !== "0");

    await page.goBack();
    await page.waitForSelector(`#${job} [name=watch-case]:focus`);
    const { y } = await opener.boundingBox();
    assert.ok(y > 0 && y < page.viewportSize().height);
  }
});

test("a link and a reload keep a half step, and counting from 0", async (t) => {
  const page = await visit(t, world, { hash: "#case=5,0,1,2+D&t=2" });
  for (const name of ["halfway", "zero-based", "forward"]) await button(page, name).click();
  const view = await page.innerText("#seen .game");
  assert.match(view, /\[\(0,2\), \(1,2\)\]/);

  await button(page, "link").click();
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(hash, "#case=5,0,1,2+D&t=2.5&from=0");
  await page.waitForURL((address) => address.hash === hash);
  await page.reload();
  assert.equal(await page.innerText("#seen .game"), view);
  const other = await visit(t, world, { hash: `${hash}.` });
  assert.equal(await other.innerText("#seen .game"), view);
});

for (const [job, loaded] of Object.entries({ see: ".answer", make: "#board svg", learn: ".catalogue" })) {
  test(`an engine that fails to load is said until it is tried again, in ${job}`, async (t) => {
    const page = await visit(t, world);
    await page.clock.install();
    await page.route(ENGINE, (route) => route.fulfill({ status: 503 }), { times: 1 });
    await page.click(`#${job}-tab`);
    await shows(page, "#failure", "503");
    await page.clock.fastForward("01:00");
    assert.equal(await page.locator(".loading:visible").count(), 0);
    await button(page, "retry").click();
    await page.waitForSelector(`#${job} ${loaded}`);
    assert.ok(await page.isHidden("#failure"));
    page.faults = page.faults.filter((fault) => !fault.includes("503"));
  });
}

test("a new case is answered while a GIF is drawn, which is said until it is done", async (t) => {
  const page = await visit(t, world, { hash: "#see" });
  await answerIs(page, 9);
  // The drawing takes as long as this test likes.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (letter) {
      if (letter.message?.includes('"draw"')) window.finishDrawing = () => post.call(this, letter);
      else post.call(this, letter);
    };
  });
  await page.click("[name=download][value=gif]");
  await page.waitForFunction(() => window.finishDrawing);
  await paste(page, "cases", "40 0 1 99 D");
  await answerIs(page, 40);
  assert.ok(await page.isVisible("#drawing"));
  await Promise.all([page.waitForEvent("download"), page.evaluate(() => window.finishDrawing())]);
  await page.waitForSelector("#drawing", { state: "hidden" });
});
