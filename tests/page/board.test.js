// What is drawn: in the page, in the storyboard, and that the two agree.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { BITE, LONGEST, PHONE, SAMPLE, baem, box, make, newFile, newTab, open, press, texts, visit } from "./browser.js";

const generated = (size) => baem(`gen --size ${size} --seed 3 --end body`).stdout || `${size} 0 0`;

/** A storyboard in a blog's column. */
function posted(line, input, width = 700) {
  const file = newFile("html");
  const svg = readFileSync(make(line, input, "svg"), "utf8");
  writeFileSync(file, `<!doctype html><meta charset="utf-8"><style>svg { max-width: 100%; height: auto }</style><div style="width: ${width}px">${svg}</div>`);
  return file;
}

/** What is wrong with the numbers around a board of `size`, as the browser draws them. */
function labelFaults([size, selectors]) {
  const [picture, field, rows, columns] = selectors.map((selector) =>
    [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect()),
  );
  const faults = rows.length === size && columns.length === size ? [] : ["not one number a line"];
  const cell = field[0].width / size;
  for (const [labels, start, extent] of [[rows, "top", "height"], [columns, "left", "width"]]) {
    labels.forEach((label, index) => {
      const offset = (label[start] + label[extent] / 2 - field[0][start]) / cell - (index + 0.5);
      if (Math.abs(offset) > 0.15) faults.push(`${start} ${index + 1} is ${offset} cells off`);
      if (label.top < picture[0].top - 1 || label.left < picture[0].left - 1) faults.push(`${start} ${index + 1} is cut`);
    });
  }
  for (const label of document.querySelectorAll(selectors[3])) {
    if (label.getComputedTextLength() * label.getScreenCTM().a > cell) faults.push(`${label.textContent} is too wide`);
  }
  return faults;
}

test("numbers are level with their rows and columns for N from 2 to 20", async (t) => {
  const page = await newTab(t);
  for (let size = 2; size <= 20; size++) {
    const input = generated(size);
    await visit(page, make("render -o", input), "#t=99999");
    for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
      await page.setViewportSize(viewport);
      const selectors = [".baem-board", ".field", ".row-number", ".column-number"];
      assert.deepEqual(await page.evaluate(labelFaults, [size, selectors]), [], `page, N = ${size}`);
    }
    await visit(page, posted("render --to 1 -o", input));
    const selectors = ["", '> [fill="#f8f6ee"]', "[text-anchor=end]", "[text-anchor=middle]"];
    const inFrame = selectors.map((selector) => `svg > g:last-of-type ${selector}`);
    assert.deepEqual(await page.evaluate(labelFaults, [size, inFrame]), [], `storyboard, N = ${size}`);
  }
});

test("a storyboard's text is 12 px or more in its column, and stays in its frame", async (t) => {
  const page = await newTab(t);
  for (const [flags, width] of [["--lang en", 700], ["--lang ko", 700], ["--width 320", 320]]) {
    for (const [input, from] of [[BITE, 0], [generated(13), 8], [generated(20), 20], [LONGEST, 9996]]) {
      await visit(page, posted(`render ${flags} --from ${from} --to ${from + 4} -o`, input, width));
      const { smallest, spilled } = await page.$$eval("text", (all) => {
        const spills = (text) => {
          const frame = text.parentNode.lastElementChild.matches("text") ? text.ownerSVGElement : text.parentNode.lastElementChild;
          return text.getBoundingClientRect().right > frame.getBoundingClientRect().right;
        };
        const sizes = all.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);
        return { smallest: Math.min(...sizes), spilled: all.filter(spills).map((text) => text.textContent) };
      });
      assert.ok(smallest > 11.99 && smallest < 20, `${smallest} px with ${flags}`);
      assert.deepEqual(spilled, []);
    }
  }
});

/** Each frame's numbers and pieces, as [name, x, y, degrees] with a cell as the unit. */
function storyboardFrames() {
  return [...document.querySelectorAll("svg > g")].slice(1).map((frame) => {
    const field = frame.querySelector('[fill="#f8f6ee"]').getBBox();
    const pieces = [...frame.querySelectorAll("use[x]")].map((use) => {
      const link = use.getAttribute("href");
      const [degrees, scale] = document.querySelector(`${link} g`).getAttribute("transform").match(/[\d.]+/g).map(Number);
      const [x, y] = ["x", "y"].map((axis) => (use.getAttribute(axis) - field[axis]) / (100 * scale));
      return [link.match(/[a-z]+/)[0], x, y, degrees];
    });
    const numbers = ["end", "middle"].map((anchor) => [...frame.querySelectorAll(`[text-anchor=${anchor}]`)].map((text) => text.textContent));
    // The map has a cross of its own.
    return { numbers, pieces: pieces.filter(([, x]) => x < numbers[0].length + 1) };
  });
}

function pageFrame() {
  const pieces = [...document.querySelectorAll(".baem-board:not(.map) > g[transform]")].map((piece) => {
    const [x, y, degrees] = piece.getAttribute("transform").match(/-?[\d.]+/g).map(Number);
    return [piece.getAttribute("class"), x / 100, y / 100, degrees];
  });
  const numbers = [".row-number", ".column-number"].map((kind) => [...document.querySelectorAll(kind)].map((text) => text.textContent));
  return { numbers, pieces };
}

test("the page draws what the storyboard draws, and says what trace says", async (t) => {
  const page = await newTab(t);
  // A picture's walls are a whole number of pixels thick.
  const rounded = ({ numbers, pieces }) => ({ numbers, pieces: pieces.map(([name, x, y, turn]) => [name, Math.round(4 * x), Math.round(4 * y), turn]) });
  const large = "30 9 1 2 1 3 1 4 1 5 1 6 1 7 1 8 9 15 9 16 3 14 D 22 L 24 L";
  const bites = readFileSync(new URL("../../examples/tail-bite.in", import.meta.url), "utf8");
  for (const input of [SAMPLE, bites, large, "2 0 2 1 D 2 D"]) {
    await visit(page, posted("render --zero-based -o", input));
    const frames = await page.evaluate(storyboardFrames);
    const traced = baem("trace --zero-based", input).stdout.trimEnd().split("\n\n").slice(1);
    assert.equal(frames.length, traced.length);

    await visit(page, make("render --zero-based -o", input));
    for (const [second, frame] of frames.entries()) {
      assert.deepEqual(rounded(await page.evaluate(pageFrame)), rounded(frame), `second ${second}`);
      const lines = traced[second].split("\n");
      assert.deepEqual(await texts(page, ".status, .sentence, .state div"), [...lines.slice(0, 2), ...lines.slice(-3)]);
      await press(page, "ArrowRight");
    }
  }
});

test("a bitten tail can be seen", async (t) => {
  const page = await open(t, make("render -o", BITE), { hash: "#t=4" });
  const [tail, bite] = [await box(page, ".tail"), await box(page, ".bite")];
  const middle = [tail.x + tail.width / 2, tail.y + tail.height / 2];
  assert.ok(bite.left < middle[0] && middle[0] < bite.right && bite.top < middle[1] && middle[1] < bite.bottom);
  assert.ok(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).matches(".tail path"), middle));
});
