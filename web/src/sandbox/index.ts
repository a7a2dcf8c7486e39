// Where a learner's code runs: in a worker, in a frame of no origin whose policy allows no request.
// The worker has no document and the frame no storage, and all that comes back is text.

import frameScript from "bundled:./frame.ts";
import { isIncluded, load, type OnProgress } from "../assets";
import type { Kind, Orders, Result, Runtime } from "./protocol";

const FILES: Record<Kind, [script: string, ...runtime: string[]]> = {
  python: ["python.js", "python.wasm", "python.zip"],
  javascript: ["javascript.js", "javascript.wasm"],
  clang: ["clang.js", "clang.wasm", "clang.tar"],
  wasm: ["wasm.js"],
};

export const hasCompiler = (): boolean => isIncluded("clang.js");

/** The page's own policy holds here too, and that allows no script but this one. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src data:";

/** In milliseconds: how long after its limit a run is killed. Only a script can end by itself. */
const GRACE: Record<Kind, number> = { python: 3000, javascript: 3000, clang: 0, wasm: 400 };

class Sandbox {
  private readonly frame = document.createElement("iframe");
  private readonly channel = new MessageChannel();
  isBusy = false;

  async start(script: ArrayBuffer, runtime: Runtime): Promise<void> {
    const { frame, channel } = this;
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
    await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));

    const listening = new AbortController();
    const failure = await new Promise<unknown>((heard) => {
      const hear = (event: MessageEvent): void =>
        void (event.source === frame.contentWindow && heard(event.data));
      addEventListener("message", hear, listening);
      channel.port1.onmessage = ({ data }) => heard(data);
      frame.contentWindow?.postMessage(script, "*", [channel.port2]);
      channel.port1.postMessage(runtime);
    });
    listening.abort();
    if (typeof failure === "string") throw new Error(failure);
  }

  /** Null if it does not answer in time. */
  run(orders: Orders): Promise<Result[] | null> {
    this.isBusy = true;
    return new Promise((ended) => {
      const timer = setTimeout(() => ended(null), orders[0].limits.milliseconds + GRACE[orders[0].sandbox]);
      this.channel.port1.onmessage = ({ data }: MessageEvent<Result[]>) => {
        clearTimeout(timer);
        this.isBusy = false;
        ended(data);
      };
      this.channel.port1.postMessage(orders);
    });
  }

  /** The worker ends with its frame. */
  close(): void {
    this.channel.port1.close();
    this.frame.remove();
  }
}

/** A sandbox of each kind, made when it is needed and again when one has hung. */
export class Sandboxes {
  private readonly starting = new Map<Kind, Promise<Sandbox>>();
  private readonly started = new Map<Kind, Sandbox>();

  constructor(private readonly onProgress: OnProgress) {}

  isReady(kind: Kind): boolean {
    return this.started.has(kind);
  }

  ready(kind: Kind): Promise<Sandbox> {
    const starting = this.starting.get(kind) ?? this.start(kind);
    this.starting.set(kind, starting);
    return starting;
  }

  /** The results of the first few orders, and of one at least. */
  async run(orders: Orders, stop: AbortSignal): Promise<Result[]> {
    const results = await this.runOnce(orders, stop);
    if (orders[0].sandbox !== "clang" || results[0]?.exit !== "memory") return results;
    // It may be no fault of the source's: a new start makes room.
    this.discard("clang");
    return this.runOnce(orders, stop);
  }

  private async runOnce(orders: Orders, stop: AbortSignal): Promise<Result[]> {
    const [first] = orders;
    const sandbox = await this.ready(first.sandbox);
    stop.throwIfAborted();
    const results = await sandbox.run(orders);
    stop.throwIfAborted();
    if (results) return results;

    this.discard(first.sandbox);
    // Any of several may be the one that hung.
    if (orders.length > 1) return this.runOnce([first], stop);
    const { milliseconds } = first.limits;
    return [{ exit: "time", output: "", errors: "", printed: 0, milliseconds, written: {} }];
  }

  /** Ends whatever is running. */
  stop(): void {
    for (const [kind, sandbox] of this.started) {
      if (sandbox.isBusy) this.discard(kind);
    }
  }

  private discard(kind: Kind): void {
    this.started.get(kind)?.close();
    this.started.delete(kind);
    this.starting.delete(kind);
  }

  private async start(kind: Kind): Promise<Sandbox> {
    // Chromium has room for 124 WebAssembly memories. Each run of a compiled program takes one,
    // and its worker frees them only when it is short of room itself.
    if (this.started.get("wasm")?.isBusy === false) this.discard("wasm");
    const [script] = FILES[kind];
    const sandbox = new Sandbox();
    try {
      const { [script]: code, ...runtime } = await load(FILES[kind], this.onProgress);
      await sandbox.start(code, runtime);
    } catch (error) {
      sandbox.close();
      this.starting.delete(kind);
      throw error;
    }
    this.started.set(kind, sandbox);
    return sandbox;
  }
}
