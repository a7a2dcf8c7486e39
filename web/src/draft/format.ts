// What is stored. docs/reference.md gives the format: later releases must open it.

import contents from "engine:first-screen";
import { type Code, LANGUAGES, type Plan } from "../engine/asks";

/** Each kind of thing that a person writes. */
export interface Work {
  code: Code;
  ownCases: string;
  seenCases: string;
  /** `earlier` is what Undo goes back through, oldest first. */
  plan: Plan & { earlier?: Plan[] };
}

export type Kind = keyof Work;
export const KINDS: Kind[] = ["code", "ownCases", "seenCases", "plan"];

export interface Draft extends Partial<Work> {
  lang?: "en" | "ko";
  theme?: "light" | "dark";
}

/** An entry of the history. */
export interface Kept {
  kind: Kind;
  value: Work[Kind];
  time: number;
}

export type Fields = Record<string, unknown>;
type Check = (value: unknown) => boolean;

export const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value ? (value as Fields) : {};

const isText: Check = (value) => typeof value === "string";
const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const oneOf =
  (...choices: unknown[]): Check =>
  (value) =>
    choices.includes(value);
const shaped =
  (checks: Record<string, Check>): Check =>
  (value) =>
    Object.entries(checks).every(([name, isSound]) => isSound(fieldsOf(value)[name]));

const PLAN = { case: isText, second: isCount };
const CHECKS: Record<keyof Draft, Check> = {
  lang: oneOf("en", "ko"),
  theme: oneOf("light", "dark"),
  code: shaped({ name: isText, language: oneOf(...LANGUAGES), text: isText }),
  ownCases: isText,
  seenCases: isText,
  plan: shaped({ ...PLAN, earlier: (plans = []) => Array.isArray(plans) && plans.every(shaped(PLAN)) }),
};

/** A field that is not sound is passed over. */
export const draftOf = (fields: Fields): Draft =>
  Object.fromEntries(
    Object.entries(CHECKS).flatMap(([name, isSound]) =>
      isSound(fields[name]) ? [[name, fields[name]]] : [],
    ),
  );

export const isKept = (fields: Fields): fields is Fields & Kept =>
  oneOf(...KINDS)(fields.kind) && CHECKS[fields.kind as Kind](fields.value) && isCount(fields.time);

export const textOf = (value: Work[Kind]): string =>
  typeof value === "string" ? value : "text" in value ? value.text : value.case;

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

const SUPPLIED = [
  ...contents.samples,
  contents.example.text,
  ...Object.values(contents.starters).flatMap((starters) => Object.values(starters)),
];
const EMPTY_BOARD = /^\d+\n0\n0\n$/;

/** Whether a person wrote it: it is not blank, and not what the page itself supplies. */
export function isPersonal(value: Work[Kind]): boolean {
  const text = textOf(value);
  return text.trim() !== "" && !SUPPLIED.includes(text) && !EMPTY_BOARD.test(text);
}
