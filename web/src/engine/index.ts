// The engine, as the page sees it: ask, and wait for the answer.

import { load } from "../assets";
import type { Orders, Result } from "../sandbox/protocol";
import { lang } from "../words";
import type { Asks } from "./asks";
import type { Letter } from "./worker";

export interface Options {
  /** A file that goes with the question. */
  bytes?: Uint8Array<ArrayBuffer>;
  onFile?: (bytes: Uint8Array<ArrayBuffer>) => void;
  /** Makes runs that the engine orders. Null halts the engine's work. */
  run?: (orders: Orders) => Promise<Result[] | null>;
}

type Said = { reply: unknown } | { run: Orders } | { error: string };

let compiled: Promise<WebAssembly.Module> | undefined;

async function spawn(): Promise<Worker> {
  const files = await load(["engine.js", "engine.wasm"]);
  const module = await (compiled ??= WebAssembly.compile(files["engine.wasm"]).catch((error: unknown) => {
    compiled = undefined;
    throw error;
  }));
  const address = URL.createObjectURL(new Blob([files["engine.js"]], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.postMessage(module);
  return worker;
}

function exchange(worker: Worker, letter: Letter): Promise<Letter> {
  return new Promise((heard, failed) => {
    worker.onmessage = ({ data }: MessageEvent<Letter>) => heard(data);
    worker.onerror = ({ message }) => failed(new Error(message));
    worker.postMessage(letter);
  });
}

/** A worker that takes one question at a time. It starts at the first. */
export class Engine {
  private worker: Promise<Worker> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  ask<Ask extends keyof Asks>(ask: Ask, details: Asks[Ask][0], options: Options = {}): Promise<Asks[Ask][1]> {
    const answer = this.queue.then(() => this.converse({ ask, lang: lang(), ...details }, options));
    this.queue = answer.catch(() => this.discard());
    return answer as Promise<Asks[Ask][1]>;
  }

  ready(): Promise<Worker> {
    return (this.worker ??= spawn().catch((error: unknown) => {
      this.worker = undefined;
      throw error;
    }));
  }

  private async converse(question: object, { bytes, onFile, run }: Options): Promise<unknown> {
    const worker = await this.ready();
    let letter: Letter = { message: stringify(question), bytes };
    for (;;) {
      const answer = await exchange(worker, letter);
      const said = JSON.parse(answer.message) as Said;
      if ("error" in said) throw new Error(said.error);
      if ("reply" in said) {
        if (answer.bytes) onFile?.(answer.bytes);
        return said.reply;
      }
      // An executable travels beside the JSON, both ways.
      said.run[0].binary = answer.bytes;
      const results = (await run?.(said.run)) ?? null;
      const made = results?.[0]?.binary as Letter["bytes"];
      delete results?.[0]?.binary;
      letter = { message: stringify(results), bytes: made };
    }
  }

  /** After a failure its state is unknown, so the next question gets a new worker. */
  private discard(): void {
    void this.worker?.then(
      (worker) => worker.terminate(),
      () => {},
    );
    this.worker = undefined;
  }
}

/** Rust's strings cannot hold half a surrogate pair. */
const stringify = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\ufffd") : part,
  );

/** For all that needs no run, so that it does not wait for judging. */
export const quickEngine = new Engine();
