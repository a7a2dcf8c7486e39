// The draft and its history in `localStorage`, which all tabs share. What the browser does not take
// waits here, and is tried again at the next change.

import { type Draft, draftOf, type Fields, fieldsOf, isKept, isPersonal, isSame } from "./format";
import { type Kept, type Kind, KINDS, type Work } from "./format";

const VERSION = 1;
const DRAFT_KEY = "baem";
/** Each entry has a key of its own, so that no tab writes over another's. */
const HISTORY_PREFIX = "baem.history.";

const unsaved = new Map<keyof Draft, unknown>();
const unkept = new Map<string, Kept>();
let wasFull = false;

/** The draft, as this tab last read or wrote it. */
export const draft: Draft = draftOf(read(DRAFT_KEY));

/** Announces `history` and `trouble` when these may have changed, and a kind when another tab wrote it. */
export const news = new EventTarget();

/** Why some work would not survive a reload, if it would not. */
export function trouble(): "storageFull" | "storageRefused" | undefined {
  if (unkept.size === 0 && !KINDS.some((kind) => unsaved.has(kind))) return undefined;
  return wasFull ? "storageFull" : "storageRefused";
}

export function save(changes: Draft): void {
  for (const [name, value] of Object.entries(changes)) unsaved.set(name as keyof Draft, value);
  // A tab that was asleep has not heard what the others wrote.
  const theirs = draftOf(read(DRAFT_KEY));
  for (const kind of KINDS) {
    if (unsaved.has(kind) && adopt(kind, theirs)) keep(kind, theirs[kind]!);
  }

  for (const [key, kept] of unkept) {
    if (write(key, kept)) unkept.delete(key);
  }
  for (const [name, value] of unsaved) {
    // The old text is not written over until the history has it.
    if ([...unkept.values()].some(({ kind }) => kind === name)) continue;
    // Another tab or a later release may have written the other fields.
    if (!write(DRAFT_KEY, { version: VERSION, ...read(DRAFT_KEY), [name]: value })) continue;
    Object.assign(draft, { [name]: value });
    unsaved.delete(name);
  }
  news.dispatchEvent(new Event("trouble"));
}

/** Puts `work` at the top of the history. False if it is not worth keeping. */
export function keep(kind: Kind, work: Work[Kind]): boolean {
  if (!isPersonal(work)) return false;
  const value = typeof work === "object" && "case" in work ? { case: work.case, second: work.second } : work;
  const entries = readHistory();
  const twin = entries.find(([, kept]) => kept.kind === kind && isSame(kept.value, value));
  const key = twin?.[0] ?? HISTORY_PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  const kept = { kind, value, time: Math.max(Date.now(), (entries[0]?.[1].time ?? 0) + 1) };
  if (!write(key, kept)) unkept.set(key, kept);
  news.dispatchEvent(new Event("history"));
  return true;
}

/** Each entry with its key, newest first. */
export function readHistory(): [string, Kept][] {
  const entries = new Map<string, Kept>();
  for (const key of storedKeys().filter((key) => key.startsWith(HISTORY_PREFIX))) {
    const fields = read(key);
    if (isKept(fields)) entries.set(key, fields);
  }
  return [...new Map([...entries, ...unkept])].sort(([, one], [, other]) => other.time - one.time);
}

export function forget(keys: string[]): void {
  const stored = new Set(storedKeys());
  for (const key of keys) {
    unkept.delete(key);
    if (stored.has(key)) localStorage.removeItem(key);
  }
  save({});
  news.dispatchEvent(new Event("history"));
}

/** Takes note of what another tab has written, if it has. */
function adopt(kind: Kind, theirs: Draft): boolean {
  if (theirs[kind] === undefined || isSame(theirs[kind], draft[kind])) return false;
  Object.assign(draft, { [kind]: theirs[kind] });
  return true;
}

/** What this tab could not save stays on show, since it is nowhere else. */
function followOtherTabs(): void {
  const theirs = draftOf(read(DRAFT_KEY));
  for (const kind of KINDS) {
    if (!unsaved.has(kind) && adopt(kind, theirs)) news.dispatchEvent(new Event(kind));
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function read(key: string): Fields {
  try {
    return fieldsOf(JSON.parse(localStorage.getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

function write(key: string, value: object): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch (error) {
    wasFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return false;
  }
}

addEventListener("storage", ({ key }) =>
  key === DRAFT_KEY ? followOtherTabs() : news.dispatchEvent(new Event("history")),
);
addEventListener("pageshow", followOtherTabs);
document.addEventListener("visibilitychange", followOtherTabs);
