// Where a learner's code runs: in a worker, in a frame of no origin whose policy allows no request.
// The worker has no document and the frame no storage, and all that comes back is text.

import frameScript from "bundled:./frame.ts";
import { load, type OnProgress } from "../assets";
import type { Language, Orders, Result, Runtime } from "./protocol";

const FILES: Record<Language, [script: string, ...runtime: string[]]> = {
  python: ["python.js", "python.wasm", "python.zip"],
  javascript: ["javascript.js", "javascript.wasm"],
};

/** The page's own policy holds here too, and that allows no script but this one. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/** How long after its limit a run that does not end by itself is killed. */
const GRACE_MILLISECONDS = 3000;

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
      const timer = setTimeout(() => ended(null), orders[0].limits.milliseconds + GRACE_MILLISECONDS);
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

/** A sandbox for each language, made when it is needed and again when one has hung. */
export class Sandboxes {
  private readonly starting = new Map<Language, Promise<Sandbox>>();
  private readonly started = new Map<Language, Sandbox>();

  constructor(private readonly onProgress: OnProgress) {}

  ready(language: Language): Promise<Sandbox> {
    const starting = this.starting.get(language) ?? this.start(language);
    this.starting.set(language, starting);
    return starting;
  }

  /** The results of the first few orders, and of one at least. */
  async run(orders: Orders, stop: AbortSignal): Promise<Result[]> {
    const [first] = orders;
    const sandbox = await this.ready(first.language);
    stop.throwIfAborted();
    const results = await sandbox.run(orders);
    stop.throwIfAborted();
    if (results) return results;

    this.discard(first.language);
    // Any of several may be the one that hung.
    if (orders.length > 1) return this.run([first], stop);
    const { milliseconds } = first.limits;
    return [{ exit: "time", output: "", errors: "", printed: 0, milliseconds, written: {} }];
  }

  /** Ends whatever is running. */
  stop(): void {
    for (const [language, sandbox] of this.started) {
      if (sandbox.isBusy) this.discard(language);
    }
  }

  private discard(language: Language): void {
    this.started.get(language)?.close();
    this.started.delete(language);
    this.starting.delete(language);
  }

  private async start(language: Language): Promise<Sandbox> {
    const [script] = FILES[language];
    const sandbox = new Sandbox();
    try {
      const { [script]: code, ...runtime } = await load(FILES[language], this.onProgress);
      await sandbox.start(code, runtime);
    } catch (error) {
      sandbox.close();
      this.starting.delete(language);
      throw error;
    }
    this.started.set(language, sandbox);
    return sandbox;
  }
}
