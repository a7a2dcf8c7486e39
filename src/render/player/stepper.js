// Shows a program after a second or after one line of it: the lines that ran, its variables and its prints.

/**
 * @typedef {object} Stop a line that has just run
 * @property {number} second
 * @property {number} line
 * @property {[name: string, edit: [front: number, middle: string, back: number] | null][]} edits
 * @property {[isError: boolean, text: string][]} prints
 */

/** @typedef {{ran: number[], current: number | undefined}} Lines those of this second so far, and the one that is stopped at */

/** A longer value is folded. */
const SHORT_VALUE = 48;

/**
 * Scrolls `box`, and never the page, until as much as fits of `first` to `last` is in view.
 * @param {HTMLElement} box @param {HTMLElement} first @param {HTMLElement} [last]
 */
export function reveal(box, first, last = first) {
  const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
  if (top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight) return;
  box.scrollTop = top - Math.max(0, (box.clientHeight - (bottom - top)) / 2);
}

/** @param {string} tag @param {string} className @param {(string | Node)[]} parts */
function element(tag, className, ...parts) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...parts);
  return made;
}

/** Each variable's text once `stops` have run. @param {Stop[]} stops */
function textsAfter(stops) {
  /** @type {Map<string, string>} */
  const texts = new Map();
  for (const [name, edit] of stops.flatMap((stop) => stop.edits)) {
    const old = texts.get(name) ?? "";
    if (edit) texts.set(name, old.slice(0, edit[0]) + edit[1] + old.slice(old.length - edit[2]));
    else texts.delete(name);
  }
  return texts;
}

/** @param {string} name @param {string} text @param {string | undefined} old @param {boolean} isOpen */
function variable(name, text, old, isOpen) {
  const [label, className] = [element("b", "", name), text === old ? "" : "changed"];
  if (text.length <= SHORT_VALUE) return element("div", className, label, ` = ${text}`);
  /** A grid gets a line for each row. @param {string} whole */
  const rows = (whole) => whole.replace(/^\[\[/, "[\0[").replace(/\], \[/g, "],\0[").split("\0");
  const oldRows = rows(old ?? text);
  const lines = rows(text).map((row, index) => element("div", row === oldRows[index] ? "" : "changed", row));
  const details = element("details", "", element("summary", className, label, ` = ${text.slice(0, 4 * SHORT_VALUE)}`), ...lines);
  details.toggleAttribute("open", isOpen);
  return details;
}

/** @param {HTMLElement} figure @param {Stop[]} stops @param {(lines: Lines) => void} [onLines] */
export function mountStepper(figure, stops, onLines) {
  const [caption, listing, variables, prints] = [".stop", ".listing", ".variables", ".prints"].map(
    (selector) => /** @type {HTMLElement} */ (figure.querySelector(selector)),
  );
  const lines = /** @type {HTMLElement[]} */ ([...listing.children]);
  /** The stops that are shown as just run: those of a second, or one. */
  let [from, to, isByLine] = [0, 0, false];

  function showLines() {
    const sameSecond = stops.slice(0, to).filter((stop) => from < to && stop.second === stops[from].second);
    const ran = new Set(sameSecond.map((stop) => stop.line));
    const current = isByLine ? lines[stops[from].line - 1] : undefined;
    lines.forEach((line, index) => {
      line.classList.toggle("ran", ran.has(index + 1));
      line.classList.toggle("current", line === current);
    });
    const running = lines.filter((line) => line.matches(".ran"));
    const wanted = current ?? lines.find((line) => line.matches(running.length ? ".marked.ran" : ".marked"));
    if (running.length && !current) reveal(listing, running[0], running[running.length - 1]);
    if (wanted) reveal(listing, wanted);
    onLines?.({ ran: [...ran], current: isByLine ? stops[from].line : undefined });
  }

  function showVariables() {
    const [before, now] = [from, from < to ? to : 0].map((end) => textsAfter(stops.slice(0, end)));
    const open = [...variables.querySelectorAll("[open] b")].map((name) => name.textContent);
    // What the game changes comes before what was only read in.
    const last = new Map(stops.flatMap((stop) => stop.edits.map(([name]) => [name, stop.second])));
    /** @param {[string, string]} entry */
    const isIdle = ([name]) => Number(last.get(name) === stops[0].second);
    const shown = [...now].sort((one, other) => isIdle(one) - isIdle(other));
    const scrolled = variables.scrollTop;
    variables.textContent = "";
    variables.append(...shown.map(([name, text]) => variable(name, text, before.get(name), open.includes(name))));
    variables.scrollTop = scrolled;
  }

  function showPrints() {
    prints.textContent = "";
    stops.slice(0, from < to ? to : 0).forEach((stop, index) => {
      for (const [isError, text] of stop.prints) {
        const when = element("small", "", (prints.dataset.second ?? "").replace("#", `${stop.second}`));
        prints.append(element("div", index < from ? "" : "changed", when, element("span", isError ? "error" : "", text)));
      }
    });
    prints.scrollTop = prints.scrollHeight;
  }

  function draw() {
    caption.textContent = (isByLine ? caption.dataset.line?.replace("#", `${stops[from].line}`) : caption.dataset.second) ?? "";
    showLines();
    showVariables();
    showPrints();
  }

  /** @param {number} second */
  const countBefore = (second) => stops.filter((stop) => stop.second < second).length;
  return {
    /** @param {number} second */
    showSecond(second) {
      [from, to, isByLine] = [countBefore(second), countBefore(second + 1), false];
      draw();
    },
    /**
     * From a whole second, this goes to its first line or its last.
     * @param {1 | -1} way @param {(second: number) => void} seek shows the second of the new line
     */
    step(way, seek) {
      const wanted = isByLine ? from + way : way > 0 ? from : to - 1;
      const index = Math.max(0, Math.min(wanted, stops.length - 1));
      seek(stops[index].second);
      [from, to, isByLine] = [index, index + 1, true];
      draw();
    },
  };
}
