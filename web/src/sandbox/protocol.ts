// What the engine and a sandbox say to each other. src/web/orders.rs is the other end.

/** C and C++ are compiled in one sandbox, and run in another, which is quick to replace. */
export type Kind = "python" | "javascript" | "clang" | "wasm";
/** "depth" is the browser's own stack, and no limit of the puzzle's. */
export type Limit = "time" | "memory" | "output" | "depth";
/** Texts, by name. */
export type Files = Record<string, string>;

export interface Order {
  sandbox: Kind;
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
  /** For clang: its command lines. */
  commands: string[][];
  /** An executable, which holds for the orders that follow too. */
  binary?: Uint8Array<ArrayBuffer>;
  /** Which of the copies in it to run. */
  copy: number;
  /** Whether any bad index ends the run. */
  isStrict: boolean;
}

export type Orders = [Order, ...Order[]];

export interface Result {
  exit: { code: number } | { signal: string } | Limit;
  output: string;
  errors: string;
  /** Bytes, on both streams. */
  printed: number;
  milliseconds: number;
  /** What the order's files hold now, if that has changed. */
  written: Files;
  /** What clang made. */
  binary?: Uint8Array;
  fault?: Fault;
}

export interface Fault {
  words: string;
  /** `FILE:LINE`, if the check knows it. */
  place: string;
  /** Of the calls that led there, in the executable, the innermost first. */
  offsets: number[];
  isAbort: boolean;
}

/** The first message to a sandbox: its runtime's files, by name. */
export type Runtime = Record<string, ArrayBuffer>;
