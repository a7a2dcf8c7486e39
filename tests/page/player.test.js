// The controls of the page that `render` makes.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { BITE, LONGEST, PHONE, SAMPLE, box, isFirefox, make, open, pasted, press, second, text, texts, visit } from "./browser.js";

const sample = make("render -o", SAMPLE);
const longest = make("render --lang ko -o", LONGEST);
const reaches = (page, least) =>
  page.waitForFunction((least) => Number(document.querySelector("[name=scrubber]").value) >= least, least);
const hashIs = (page, hash) => page.waitForFunction((hash) => location.hash === hash, hash);

test("buttons, keys and the slider move through the game", async (t) => {
  const page = await open(t, sample);
  const clicks = { forward: 1, "next-event": 3, back: 2, last: 9, "previous-event": 5, first: 0, turn: 3 };
  for (const [button, expected] of Object.entries(clicks)) {
    await page.click(`[name=${button}]`);
    assert.equal(await second(page), expected, button);
  }
  for (const [key, expected] of Object.entries({ Home: 0, ArrowRight: 1, n: 3, End: 9, ArrowLeft: 8, p: 5 })) {
    await press(page, key);
    assert.equal(await second(page), expected, key);
  }
  assert.equal(await text(page, "[aria-current]"), "3 D");
  await hashIs(page, "#t=5");

  const slider = await box(page, "[name=scrubber]");
  await page.mouse.click(slider.x + slider.width * (7 / 9), slider.y + slider.height / 2);
  assert.equal(await second(page), 7);
  await press(page, "=", " ");
  await reaches(page, 9);
  assert.equal(await text(page, ".sentence"), "hit the wall at (7,4)");
});

test("going to a second gives the keys back, and playing never overwrites what is typed", async (t) => {
  const page = await open(t, longest);
  await press(page, "g", "7", "Enter", "ArrowRight");
  assert.equal(await second(page), 8);
  await press(page, "g", "1", "5", "Enter");
  assert.equal(await second(page), 15);
  await press(page, "g", "9", "Escape", "ArrowLeft");
  assert.equal(await second(page), 14);

  await press(page, " ");
  await reaches(page, 16);
  await press(page, "g", "4");
  await new Promise((resume) => setTimeout(resume, 300));
  await press(page, "2", "Enter");
  assert.equal(await second(page), 42);
});

test("the player stops between the two steps", async (t) => {
  const page = await open(t, sample, { hash: "#t=5" });
  await press(page, "b", "ArrowRight");
  const state = ["deque [(2,4), (3,4), (4,4)]", "append (4,4) is done; next: popleft (2,4)", "heading down: row +1, column +0"];
  assert.deepEqual(await texts(page, ".state div"), state);
  assert.equal((await page.$$(".baem-board :is(.tail, .body, .head)")).length, 3);
  await hashIs(page, "#t=6&halfway");
  await press(page, "ArrowRight");
  assert.equal(await text(page, ".deque"), "deque [(3,4), (4,4)]");

  await visit(page, make("render -o", BITE), "#t=4&halfway");
  assert.match(await text(page, ".sentence"), /^the head reaches \(1,1\) first/);
});

test("a switch counts from 0 or from 1", async (t) => {
  const page = await open(t, make("render --zero-based -o", SAMPLE), { hash: "#t=9" });
  const shown = () => Promise.all([".row-number", ".column-number", ".sentence", ".deque"].map((part) => text(page, part)));
  assert.deepEqual(await shown(), ["0", "0", "hit the wall at (6,3)", "deque [(4,3), (5,3)]"]);
  await page.click("[name=zero-based]");
  assert.deepEqual(await shown(), ["1", "1", "hit the wall at (7,4)", "deque [(5,4), (6,4)]"]);
  await hashIs(page, "#t=9&origin=1");
});

test("a page stays between --from and --to", async (t) => {
  const page = await open(t, make("render --from 2 --to 6 -o", SAMPLE));
  for (const [key, expected] of Object.entries({ ArrowLeft: 2, End: 6, ArrowRight: 6, Home: 2 })) {
    await press(page, key);
    assert.equal(await second(page), expected, key);
  }
});

test("a link opens its second, whatever has been added to it", async (t) => {
  const links = { "#t=12&utm=3": 12, "#t=12.": 12, "#utm=3&t=12": 12, "#t=-5": 0, "#t=x": 0, "#t=99999": 10000 };
  for (const [hash, expected] of Object.entries(links)) {
    assert.equal(await second(await open(t, longest, { hash })), expected, hash);
  }
});

test("a reload while playing comes back to the same place", async (t) => {
  const page = await open(t, longest);
  await press(page, " ");
  await reaches(page, 20);
  const before = await second(page);
  await page.reload();
  assert.ok((await second(page)) >= before);
});

test("the link is copied, with a word on local files", async (t) => {
  const page = await open(t, sample);
  await press(page, "End");
  await page.click("#link");
  await page.waitForSelector("#link-note:not(:empty)");
  assert.match(await text(page, "#link-note"), /^Link copied\. .*file on this computer/);
  assert.match(await pasted(page), /^file:.*\.html#t=9$/);
});

test("a phone has the board, the sentence and the buttons in view together", async (t) => {
  const twenty = make("render -o", "20 0 1 19 D");
  for (const file of [longest, twenty, sample]) {
    const page = await open(t, file, { hash: "#t=101", viewport: PHONE });
    const [board, sentence, state, transport] = await Promise.all(
      [".baem-board", ".sentence", ".state", ".transport"].map((part) => box(page, part)),
    );
    assert.ok(board.top >= 0 && board.width > 180 && board.bottom <= sentence.top + 1);
    assert.ok(state.bottom <= transport.top + 1 && transport.bottom <= PHONE.height);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

test("meals and turns have marks of their own over the slider", async (t) => {
  const page = await open(t, sample);
  const [slider, meal, turn] = await Promise.all([".marks", ".marks .meal", ".marks .turn"].map((part) => box(page, part)));
  const at = (mark) => Math.round((9 * (mark.x + mark.width / 2 - slider.x)) / slider.width);
  assert.deepEqual([at(meal), at(turn)], [5, 3]);
  const [one, other] = await page.$$eval(".marks path", (marks) => marks.map((mark) => getComputedStyle(mark).stroke));
  assert.notEqual(one, other);
});

test("light and dark need nothing that older browsers lack", async (t) => {
  const page = await open(t, sample);
  const colours = () => page.evaluate(() => [getComputedStyle(document.body).backgroundColor, getComputedStyle(document.querySelector(".head path")).fill]);
  const [light, dark] = [["rgb(255, 255, 255)", "rgb(23, 107, 63)"], ["rgb(21, 25, 29)", "rgb(111, 214, 148)"]];
  assert.deepEqual(await colours(), light);
  await page.click("#theme");
  assert.deepEqual(await colours(), dark);
  assert.doesNotMatch(await text(page, "style"), /: light-dark\(/);

  // Firefox's driver cannot change the system's scheme.
  if (isFirefox) return;
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  assert.deepEqual(await colours(), dark);
  await page.click("#theme");
  assert.deepEqual(await colours(), light);
});

test("without JavaScript there is a line saying why, a board, and no dead control", async (t) => {
  const file = make("render -o", SAMPLE);
  writeFileSync(file, readFileSync(file, "utf8").replaceAll('type="module"', 'type="text/plain"'));
  const page = await open(t, file);
  const visible = (selector) => page.$$eval(selector, (all) => all.filter((each) => each.getClientRects().length).length);
  assert.deepEqual([await visible(".needs-script"), await visible(".baem-still"), await visible("button, input")], [1, 1, 0]);
});

test("an app can mount the player, hear from it, and take it down again", async (t) => {
  const file = make("render -o", SAMPLE);
  const html = readFileSync(file, "utf8");
  const starter = html.slice(html.indexOf("// The page of one game."), html.lastIndexOf("</script>"));
  writeFileSync(file, html.replace(starter, "Object.assign(window, { mountPlayer, cellAt });"));
  const page = await open(t, file);
  const heard = await page.evaluate(() => {
    const seconds = [];
    const mount = (second) => window.mountPlayer(document.body, { start: { second }, onChange: (place) => seconds.push(place.second) });
    const forward = () => document.querySelector("[name=forward]").click();
    const player = mount(2);
    forward();
    player.destroy();
    forward();
    mount(5);
    forward();
    return seconds;
  });
  assert.deepEqual(heard, [3, 6]);

  const head = await box(page, ".head");
  const under = (x, y) => page.$eval(".baem-board", (board, point) => window.cellAt(board, point), { clientX: x, clientY: y });
  assert.deepEqual([await under(head.x + head.width / 2, head.y + head.height / 2), await under(0, 0)], [[4, 4], null]);
});
