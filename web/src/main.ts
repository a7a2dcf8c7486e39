// The page: its frame, and which job is on show.

import contents from "engine:first-screen";
import { load } from "./assets";
import { mountHistory } from "./draft/history";
import { draft, save } from "./draft/storage";
import { quickEngine } from "./engine";
import { Bench } from "./jobs/bench";
import { Entry } from "./jobs/entry";
import { Group } from "./jobs/group";
import { Judge } from "./jobs/judge";
import { Make } from "./jobs/make";
import { Run } from "./jobs/run";
import { See } from "./jobs/see";
import { Task } from "./jobs/task";
import { linkedCase } from "./link";
import { attempt, byId, clearFailure, copy, onButton, retry } from "./page";
import { lang, onLanguage, showWords, switchLanguage } from "./words";

const JOBS = ["judge", "see", "make", "group", "learn"];
const root = document.documentElement;

if (draft.theme) root.dataset.theme = draft.theme;
showWords();
const task = new Task();
const bench = new Bench();
const entry = new Entry(bench);
const run = new Run(entry);
const judge = new Judge(entry, (failing) => run.offer(failing));
const see = new See(runCode);
const make = new Make();
new Group(bench);

/** Where the eye and the keyboard were in each job that was left, for Back. */
const places = new Map<string, { top: number; focused: Element | null }>();
let current = "";

async function explain(): Promise<void> {
  const wanted = lang();
  if (byId("explained").lang === wanted) return;
  const opened = [...byId("explained").querySelectorAll("details")].map(({ open }) => open);
  byId("explained").innerHTML = (await quickEngine.ask("explain", {})).html;
  byId("explained").lang = wanted;
  byId("explained")
    .querySelectorAll("details")
    .forEach((details, index) => (details.open = opened[index] ?? false));
}

/** Shows what the address names. That never runs anybody's code. */
function followAddress(): void {
  const linked = linkedCase();
  const job = linked ? "see" : (JOBS.find((name) => location.hash === `#${name}`) ?? "judge");
  places.set(current, { top: scrollY, focused: document.activeElement });
  JOBS.forEach((name) => (byId(name).hidden = true));
  task.leave();
  run.leave();
  judge.leave();
  see.leave();
  clearFailure();

  current = job;
  byId(job).hidden = false;
  for (const name of JOBS) byId(`${name}-tab`).ariaCurrent = name === job ? "page" : null;
  if (job === "see") attempt(() => see.enter(linked));
  if (job === "make") make.enter();
  if (job === "learn") attempt(explain);
}

function go(address: string): void {
  history.pushState(null, "", address);
  followAddress();
  scrollTo(0, 0);
}

function comeBack(): void {
  followAddress();
  const { top = 0, focused } = places.get(current) ?? {};
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  scrollTo(0, top);
}

function runCode(cases: string): Promise<void> {
  go("#judge");
  return judge.runOn(cases);
}

function switchTheme(): void {
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  save({ theme: (root.dataset.theme = isDark ? "light" : "dark") });
}

async function showNotices(): Promise<void> {
  byId("notices-text").textContent = new TextDecoder().decode((await load(["notices.txt"]))["notices.txt"]);
  byId<HTMLDialogElement>("notices").showModal();
}

const { body } = document;
onButton(body, "switch-language", switchLanguage);
onButton(body, "switch-theme", switchTheme);
onButton(body, "retry", retry);
onButton(body, "notices", showNotices);
onButton(body, "close", (button) => button.closest("dialog")?.close());
// Wherever a case is shown, these carry it as their value.
onButton(body, "copy-case", ({ value }) => copy(value));
onButton(body, "watch-case", ({ value }) => go(see.linkToStart(value)));
onButton(body, "run-case", ({ value }) => runCode(value));
onLanguage(() => !byId("learn").hidden && attempt(explain));
mountHistory((job) => job !== current && go(`#${job}`));

for (const name of JOBS) {
  byId(`${name}-tab`).onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(`#${name}`);
  };
}
// A file that is dropped must not take the page's place.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
// The browser would scroll before the job is on show.
history.scrollRestoration = "manual";
addEventListener("popstate", comeBack);

byId("version").textContent = contents.version;
followAddress();
root.classList.add("live");
