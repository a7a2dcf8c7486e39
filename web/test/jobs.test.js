// The three jobs, as a user does them: from a file and from a server, in both languages and sizes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { baem, button, paste, PHONE, read, shows, start, stored, visit, work } from "./browser.js";

const world = await start();
after(() => world.stop());

const KOREAN = { locale: "ko-KR" };
const settings = {
  "a file, in English": { from: "file" },
  "a file, in Korean, on a phone": { from: "file", ...KOREAN, ...PHONE },
  "the site, in Korean": { ...KOREAN, colorScheme: "dark" },
  "the site, in English, on a phone": { ...PHONE },
};

const text = (page, selector) => page.locator(selector).first().innerText();
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** It is in the right language, and no wider than the screen. */
async function assertFits(page, selector, { locale, viewport }) {
  assert.equal(/[가-힣]/.test(await text(page, selector)), locale === "ko-KR");
  assert.ok((await page.locator(selector).first().boundingBox()).width > 250);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= (viewport?.width ?? 1280));
}

for (const [name, setting] of Object.entries(settings)) {
  test(`judging leads from the example to its fix, from ${name}`, async (t) => {
    const page = await visit(t, world, setting);
    const example = await button(page, "example").boundingBox();
    assert.ok(example.y + example.height < page.viewportSize().height);

    const failed = await work(page, "example");
    assert.equal(failed.verdict, "wrong-answer");
    assert.equal(await page.locator(".checklist .failed").count(), 1);
    await button(page, "copy-case").click();
    assert.equal(await clipboard(page), failed.counterexample.input);
    assert.equal(await page.locator("#results .game").count(), 1);
    assert.doesNotMatch(await text(page, "#results"), /start-cell-not-body/);

    await work(page, "reveal");
    assert.match(await text(page, ".clue"), /start-cell-not-body/);
    assert.equal(await page.locator("#results .game").count(), 2);
    assert.equal(await page.locator("#code .marked").count(), 0);

    await work(page, "reveal");
    await page.locator("#code .marked").first().waitFor();
    assert.equal(await page.locator(".diff").count(), 0);

    await work(page, "reveal");
    await assertFits(page, "#results", setting);
    await button(page, "apply").click();
    assert.notEqual((await stored(page)).code.text, read("examples/attempt.py"));
    await button(page, "undo-fix").click();
    assert.equal((await stored(page)).code.text, read("examples/attempt.py"));

    await button(page, "apply").click();
    assert.equal((await work(page)).verdict, "accepted");
    assert.ok((await page.locator(".checklist .new.passed").count()) > 0);
    await assertFits(page, ".changes", setting);
  });

  test(`a case is seen, linked to and drawn, from ${name}`, async (t) => {
    const page = await visit(t, world, setting);
    await page.click("#see-tab");
    await page.click("[name=sample][value='1']");
    await shows(page, "#seen .answer strong", "21");

    await paste(page, "cases", "Input:\n4\n1\n1 2\n1\n2 R\n");
    await shows(page, "#cases .marked", "2 R");
    await assertFits(page, "#seen .refusal", setting);

    await paste(page, "cases", "Input:\n# 4\n# 1\n# 1 2\n# 1\n# 2 d\n");
    await shows(page, "#seen .answer strong", "6");
    await button(page, "forward").click();
    await button(page, "forward").click();
    assert.match(await text(page, "#seen .deque"), /\[\(1,2\), \(1,3\)\]/);
    await assertFits(page, "#seen", setting);

    for (const [format, signature] of Object.entries({
      png: "PNG",
      gif: "GIF89a",
      svg: "<svg",
      html: "<!doctype",
    })) {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.click(`[name=download][value=${format}]`),
      ]);
      assert.match(readFileSync(await download.path(), "latin1").slice(0, 50), new RegExp(signature, "i"));
    }

    await button(page, "link").click();
    const hash = new URL(await clipboard(page)).hash;
    assert.equal(hash, "#case=4,1,1+2,1,2+D&t=2");
    const other = await visit(t, world, { ...setting, hash });
    await shows(other, "#seen .deque", "[(1,2), (1,3)]");
  });

  test(`a case is made and run, from ${name}`, async (t) => {
    const page = await visit(t, world, setting);
    await paste(page, "code", read("tests/programs/right.js"));
    await page.waitForFunction(() => document.querySelector("#language").value === "javascript");
    await page.click("#make-tab");

    const field = await page.locator("#board .field").boundingBox();
    const pointer = setting.hasTouch
      ? page.touchscreen.tap.bind(page.touchscreen)
      : page.mouse.click.bind(page.mouse);
    await pointer(field.x + (2.5 * field.width) / 6, field.y + (0.5 * field.height) / 6);
    const steps = [
      ["ArrowDown", "[name=steer][value='1']"], // Refused: no turn comes before second 1.
      ["ArrowRight", "[name=steer][value='0']"],
      ["ArrowRight", "[name=steer][value='0']"],
      ["ArrowDown", "[name=steer][value='1']"],
      ["KeyA", "[name=apple-ahead]"],
      ["ArrowLeft", "[name=steer][value='2']"],
      ["KeyZ", "[name=undo]"],
      ["ArrowRight", "[name=steer][value='0']"],
    ];
    for (const [key, selector] of steps)
      await (setting.hasTouch ? page.tap(selector) : page.keyboard.press(key));
    await shows(page, "#made-case", "3 L");
    await button(page, "copy-case").click();
    const made = await clipboard(page);
    assert.equal(made, "6\n2\n1 3\n3 3\n2\n2 D\n3 L\n");
    assert.equal(await text(page, "#made-answer"), baem(["solve"], made).trim());
    await assertFits(page, ".studio", setting);

    const { verdict, cases } = await work(page, "run-case");
    assert.deepEqual({ verdict, cases }, { verdict: "accepted", cases: 1 });
  });
}
