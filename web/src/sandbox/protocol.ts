// What the engine and a sandbox say to each other. src/web/orders.rs is the other end.

export type Language = "python" | "javascript";
/** "depth" is the browser's own stack, and no limit of the puzzle's. */
export type Limit = "time" | "memory" | "output" | "depth";
/** Texts, by name. */
export type Files = Record<string, string>;

export interface Order {
  language: Language;
  /** The script's path and its text. */
  path: string;
  text: string;
  /** Null to check the syntax and run nothing. */
  input: string | null;
  /** Files to put beside the script. */
  files: Files;
  /** Whether it may share a runtime with other warm runs. Nobody reads why such a run crashes. */
  isWarm: boolean;
  limits: { milliseconds: number; memory: number; output: number };
  /** How many bytes to keep of each stream's start, and of its end. */
  kept: number;
}

export type Orders = [Order, ...Order[]];

export interface Result {
  exit: { code: number } | Limit;
  output: string;
  errors: string;
  /** Bytes, on both streams. */
  printed: number;
  milliseconds: number;
  /** What the order's files hold now, if that has changed. */
  written: Files;
}

/** The first message to a sandbox: its runtime's files, by name. */
export type Runtime = Record<string, ArrayBuffer>;
