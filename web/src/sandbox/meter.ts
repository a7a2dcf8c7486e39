// Holds one run to its limits, and keeps what it prints.

import type { Files, Limit, Order, Result } from "./protocol";

const WASM_PAGE = 1 << 16;
const encoder = new TextEncoder();

/** The start and the end of a stream of any length. */
class Stream {
  private readonly start: Uint8Array[] = [];
  private readonly end: Uint8Array[] = [];
  private startLength = 0;
  private endLength = 0;
  private isCut = false;

  constructor(private readonly kept: number) {}

  add(bytes: Uint8Array): void {
    const first = bytes.slice(0, this.kept - this.startLength);
    if (first.length) this.start.push(first);
    this.startLength += first.length;

    const rest = bytes.subarray(first.length);
    if (!rest.length) return;
    this.end.push(rest.slice(-this.kept));
    this.endLength += Math.min(rest.length, this.kept);
    this.isCut ||= rest.length > this.kept;
    // Dropped in bulk, since a program may write a byte at a time.
    if (this.endLength > 2 * this.kept) {
      this.end.splice(0, Infinity, joined(this.end).slice(-this.kept));
      this.endLength = this.kept;
      this.isCut = true;
    }
  }

  ending(): string {
    return new TextDecoder().decode(joined([...this.start, ...this.end]).subarray(-this.kept));
  }

  bothEnds(): string {
    const gap = this.isCut ? [encoder.encode("\n…\n")] : [];
    return new TextDecoder().decode(joined([...this.start, ...gap, ...this.end]));
  }
}

function joined(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export class Meter {
  /** That of the run in progress. */
  static current: Meter | undefined;

  private readonly began = performance.now();
  private readonly output: Stream;
  private readonly errors: Stream;
  private printed = 0;
  private passed: Limit | undefined;
  private wasRefusedMemory = false;

  constructor(private readonly order: Order) {
    this.output = new Stream(order.kept);
    this.errors = new Stream(order.kept);
  }

  write(descriptor: number, data: Uint8Array | string): void {
    if (this.passed) return;
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    (descriptor === 2 ? this.errors : this.output).add(bytes);
    this.printed += bytes.length;
    if (this.printed > this.order.limits.output) this.passed = "output";
  }

  /** The runtimes ask this as they go, so that most runaways end without losing the runtime. */
  isOver(): boolean {
    if (performance.now() - this.began > this.order.limits.milliseconds) this.passed ??= "time";
    return this.passed !== undefined;
  }

  overflow(): void {
    this.passed ??= "depth";
  }

  allows(memory: number): boolean {
    this.wasRefusedMemory = memory > this.order.limits.memory;
    return !this.wasRefusedMemory;
  }

  result(code: number, written: Files): Result {
    const over = this.wasRefusedMemory && code !== 0 ? "memory" : this.passed;
    return {
      exit: over ?? { code },
      output: this.output.ending(),
      errors: this.errors.bothEnds(),
      printed: this.printed,
      milliseconds: performance.now() - this.began,
      written,
    };
  }
}

/** All of a runtime's heap is one WebAssembly memory, so its growth is the place to say no. */
export function capMemory(): void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- called with its `this` below
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    const wanted = this.buffer.byteLength + pages * WASM_PAGE;
    if (Meter.current?.allows(wanted) === false) throw new RangeError();
    return grow.call(this, pages);
  };
}
