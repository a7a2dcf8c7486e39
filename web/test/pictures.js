// Takes the pictures in docs/pictures, in both languages.

import { join } from "node:path";
import { button, edited, judge, read, root, shows, start } from "./browser.js";

const RIGHT = read("tests/programs/grid.py");
const GROUP = {
  "a-3190.py": RIGHT,
  "b-3190.py": read("examples/attempt.py"),
  "c-3190.py": edited(RIGHT, ['== "D"', '== "L"']),
  "d-3190.js": edited(read("tests/programs/right.js"), ["row > n", "row >= n"]),
};

const world = await start();
for (const [locale, ending] of [
  ["en-US", "png"],
  ["ko-KR", "ko.png"],
]) {
  const viewport = { width: 1200, height: 760 };
  const page = await world.open({ from: "file", locale, viewport, reducedMotion: "reduce" });
  const take = (name) => page.screenshot({ path: join(root, `docs/pictures/${name}.${ending}`) });

  await judge(page, "snake.py", read("examples/attempt.py"));
  await take("judge");

  await page.selectOption("#run-input", { index: 3 });
  await button(page, "run").click();
  await shows(page, "#run .variables", "body");
  await take("run");

  await page.click('[href="#group"]');
  const files = Object.entries(GROUP).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await page.setInputFiles("[type=file][name=pick-files]", files);
  await shows(page, "#table h1", "4");
  await take("group");
}
await world.stop();
