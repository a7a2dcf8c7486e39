// What the checks that clang builds into a program call when they fail. Each is handed the address
// of a record: a file, a line, a column, and then the types that are involved.

import type { Fault } from "./protocol";

/** Ends a run as a signal would. */
export class Trap extends Error {
  constructor(readonly signal: string) {
    super(signal);
  }
}

// The library's own calls lie between a fault and the learner's line.
Reflect.set(Error, "stackTraceLimit", 40);

export class Checks {
  /** The first that was seen. */
  fault: Fault | undefined;

  constructor(
    private readonly memory: () => WebAssembly.Memory,
    private readonly isStrict: boolean,
  ) {}

  readonly imports = {
    __ubsan_handle_out_of_bounds: (record: number, value: number) => this.outOfBounds(record, value),
    __ubsan_handle_type_mismatch_v1: (record: number) =>
      this.fail("SIGSEGV", "use of a null pointer", record),
    __ubsan_handle_divrem_overflow: (record: number) => this.fail("SIGFPE", "division by zero", record),
    __ubsan_handle_missing_return: (record: number) =>
      this.fail("SIGILL", "the end of a function was reached without returning a value", record),
    baem_assertion: (message: number, caller: number) =>
      this.assertion(this.text(message), this.text(caller)),
  };

  /** The signal that stands for `error`. `errors` is what the program had printed. */
  ended(error: unknown, errors: string): string {
    if (error instanceof Trap) return error.signal;
    const isAbort = /unreachable/i.test(String(error));
    const words = isAbort ? (errors.trimEnd().split("\n").at(-1) ?? "") : "invalid memory access";
    this.fault ??= { words: words || "abort", place: "", offsets: offsetsOf(error), isAbort };
    return isAbort ? "SIGABRT" : "SIGSEGV";
  }

  /** In a contest, an index just outside an array finds a neighbour, and the program goes on. */
  private outOfBounds(record: number, value: number): void {
    const view = new DataView(this.memory().buffer);
    const [array, indexType] = [12, 16].map((offset) => view.getUint32(record + offset, true));
    // An index of more than 32 bits comes by its address.
    const index = view.getUint16(indexType + 2, true) >> 1 > 5 ? view.getInt32(value, true) : value;
    const type = this.text(array + 4);
    const words = `index ${index} out of bounds for type ${type}`;
    const size = Number(/\[(\d+)\]/.exec(type)?.[1] ?? Infinity);
    if (this.isStrict || index < -1 || index > size + 1) this.fail("SIGSEGV", words, record);
    this.note(words, record);
  }

  /** The same holds for a look at an empty queue, unless what is looked at is a row or a text. */
  private assertion(words: string, caller: string): void {
    const isLook = /\b(front|back)\b.* called on|out.of.bounds/.test(words);
    if (this.isStrict || !isLook || /_Tp = std::(vector|deque|string)/.test(caller))
      this.fail("SIGSEGV", words);
    this.note(words);
  }

  private fail(signal: string, words: string, record?: number): never {
    this.note(words, record);
    throw new Trap(signal);
  }

  private note(words: string, record?: number): void {
    if (this.fault) return;
    const field = (address: number): number => new DataView(this.memory().buffer).getUint32(address, true);
    const place = record ? `${this.text(field(record))}:${field(record + 4)}` : "";
    this.fault = { words, place, offsets: offsetsOf(new Error()), isAbort: false };
  }

  private text(address: number): string {
    const bytes = new Uint8Array(this.memory().buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

const offsetsOf = (error: unknown): number[] =>
  [...String((error as Error).stack).matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(([, offset]) =>
    Number(offset),
  );
