// What the engine can be asked, and what it answers. `Ask` in src/web/mod.rs is the other end.

import type { Frame } from "../../../src/render/player/board.js";

export const LANGUAGES = ["python", "javascript", "cpp", "c"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Code {
  /** Empty for what was pasted. */
  name: string;
  language: Language;
  text: string;
}

export interface Choice {
  text: string;
  index: number;
  origin: number;
}

export interface Plan {
  case: string;
  second: number;
}

export type Step = { size: number } | { apple: number[] } | { steer: number } | "apple-ahead" | "clear";

export interface Made {
  plan: Plan;
  refusal: string | null;
  /** Whether the step cost an apple or a turn. */
  tookAway: boolean;
  board: Frame;
  status: string;
  sentence: string;
  case: string;
  answer: string;
  remark: string;
}

/** Markup about a text of code or of cases, and the lines of that text to mark. */
export interface Marked {
  html: string;
  lines: number[];
}

export interface Results extends Marked {
  /** The smallest input that fails. */
  failing: string | null;
  /** The code with the fix, once that is shown. */
  mended: string | null;
  /** The lines of that code which the fix wrote. */
  mendedLines: number[];
  isAccepted?: boolean;
  /** The object of the command's `--json`. */
  summary: object;
}

export interface Table {
  html: string;
  rows: number;
}

interface Refusal {
  refusal: string;
}

/** What code that is handed in is answered with, unless it is refused. */
export interface Told {
  judge: Results;
  run: Marked;
}

type HandedIn<Ask extends keyof Told> = [
  Code & { cases: string | null },
  Told[Ask] | (Marked & { isRefused: true }) | { needsCommand: true } | null,
];

type Nothing = Record<never, never>;

/** What runs a program is answered with null if it was halted. */
export interface Asks {
  "open-source": [
    { name: string },
    (
      | Refusal
      | {
          name: string;
          language: Language | null;
          text: string;
          note?: string;
          needsCommand?: boolean;
          mayBeC?: boolean;
        }
    ),
  ];
  "open-cases": [Nothing, Refusal | { text: string }];
  judge: HandedIn<"judge">;
  reveal: [{ hint: string }, Results | null];
  results: [Nothing, Results | null];
  post: [{ format: string }, null];
  run: HandedIn<"run">;
  "last-run": [Nothing, Marked | null];
  see: [Choice, Marked & { case?: string; isShown?: boolean }];
  draw: [{ choice: Choice; format: string }, null];
  make: [{ plan: Plan; step: Step | null }, Made];
  explain: [Nothing, { html: string }];
  /** The answer is the indices of the paths to judge. */
  "new-group": [{ paths: string[]; name: string }, number[]];
  member: [{ path: string; hasCompiler: boolean; isTooLarge: boolean }, Table | null];
  group: [Nothing, Table];
  "group-report": [{ format: string }, null];
}
