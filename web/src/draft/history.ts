// The history as people see it, their work as a file, and the notice that it is not being saved.

import type { Language } from "../engine/asks";
import { byId, download, onButton, toast } from "../page";
import { lang, setWord, word } from "../words";
import { type Kept, type Kind, textOf, type Work } from "./format";
import { restore } from "./slot";
import { forget, news, readHistory, trouble } from "./storage";

const HOMES: Record<Kind, { job: string; title: string }> = {
  code: { job: "judge", title: "code" },
  ownCases: { job: "judge", title: "ownCases" },
  seenCases: { job: "see", title: "pastedCases" },
  plan: { job: "make", title: "madeCase" },
};

const ENDINGS: Record<Language, [usual: string, any: RegExp]> = {
  python: [".py", /\.pyw?$/i],
  javascript: [".js", /\.[cm]?js$/i],
  cpp: [".cpp", /\.c(pp|c|xx|\+\+)$/i],
  c: [".c", /\.c$/i],
};

/** In characters. */
const LONGEST_PREVIEW = 4000;

function fileName(work: Work[Kind]): string {
  if (typeof work === "string" || "case" in work) return "input.txt";
  const [ending, fits] = ENDINGS[work.language];
  // A notebook's name is on its code, which is no notebook.
  return fits.test(work.name) ? work.name : (work.name.replace(/\.[^.]*$/, "") || "main") + ending;
}

export function downloadWork(work: Work[Kind]): void {
  download(fileName(work), new TextEncoder().encode(textOf(work)));
}

function row([key, { kind, value, time }]: [string, Kept]): Node {
  const row = document.importNode(byId<HTMLTemplateElement>("history-row").content, true);
  const fill = (selector: string, text: string): void =>
    void (row.querySelector(selector)!.textContent = text);
  const text = textOf(value);
  fill("strong", word(HOMES[kind].title));
  fill("code", kind === "code" ? fileName(value) : "");
  fill("time", new Date(time).toLocaleString(lang(), { dateStyle: "medium", timeStyle: "short" }));
  fill("pre", text.length > LONGEST_PREVIEW ? `${text.slice(0, LONGEST_PREVIEW)}…` : text);
  for (const button of row.querySelectorAll("button")) {
    button.value = key;
    button.textContent = word(button.dataset.word!);
  }
  return row;
}

function showHistory(): void {
  const entries = readHistory();
  byId("history-count").textContent = `${entries.length || ""}`;
  byId("no-history").hidden = entries.length > 0;
  byId("delete-all").hidden = entries.length === 0;
  // What belongs to the job on show comes first.
  const isElsewhere = ([, { kind }]: [string, Kept]): number => Number(byId(HOMES[kind].job).hidden);
  entries.sort((one, other) => isElsewhere(one) - isElsewhere(other));
  byId("history-rows").replaceChildren(...(byId<HTMLDialogElement>("history").open ? entries.map(row) : []));
}

function showTrouble(): void {
  const [name, notice] = [trouble(), byId("unsaved")];
  if (name && notice.hidden) toast(word(name));
  if (name && (notice.hidden || notice.dataset.word !== name)) setWord(notice, name);
  notice.hidden = !name;
}

/** `showJob` brings the job of that name on show. */
export function mountHistory(showJob: (job: string) => void): void {
  const dialog = byId<HTMLDialogElement>("history");
  const onRow = (name: string, action: (kept: Kept, key: string) => void): void =>
    onButton(dialog, name, ({ value }) => {
      const kept = new Map(readHistory()).get(value);
      if (kept) action(kept, value);
    });

  onButton(document.body, "history", () => {
    dialog.showModal();
    showHistory();
  });
  onRow("restore", ({ kind, value }) => {
    dialog.close();
    restore(kind, value);
    showJob(HOMES[kind].job);
  });
  onRow("save", ({ value }) => downloadWork(value));
  onRow("delete", (_, key) => confirm(word("reallyDelete")) && forget([key]));
  onButton(dialog, "delete-all", () => {
    if (confirm(word("reallyDeleteAll"))) forget(readHistory().map(([key]) => key));
  });

  news.addEventListener("history", showHistory);
  news.addEventListener("trouble", showTrouble);
  addEventListener("beforeunload", (event) => trouble() && event.preventDefault());
  showHistory();
}
