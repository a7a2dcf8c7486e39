// The engine at work on a program: its runs, their progress, and the Stop button.

import { Engine, type Options } from "../engine";
import type { Asks, Language } from "../engine/asks";
import { byId, onButton, toast } from "../page";
import { Sandboxes } from "../sandbox";
import type { Kind, Orders, Result } from "../sandbox/protocol";
import { setWord, word } from "../words";

/** In milliseconds. Runs come by the thousand each second. */
const COUNT_EVERY = 200;
const USUAL_RUNS = 200;
/** In milliseconds. Stop takes Judge's place, so it must not take the second half of a double press. */
const DOUBLE_PRESS = 500;

const LOADING: Partial<Record<Kind, string>> = { python: "loadingPython", clang: "loadingCompiler" };

export class Bench {
  readonly engine = new Engine();
  private readonly bar = byId<HTMLProgressElement>("progress-bar");
  private readonly sandboxes = new Sandboxes((fraction) => (this.bar.value = fraction));
  private runs = 0;
  private countedAt = 0;
  private stopper: AbortController | undefined;
  private arming: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    onButton(
      document.body,
      "stop",
      ({ ariaDisabled }, { detail }) => !ariaDisabled && detail < 2 && this.stop(),
    );
  }

  get isBusy(): boolean {
    return this.stopper !== undefined;
  }

  /**
   * Loads what judging will need. If that fails, judging tries again and says so. The compiler is
   * so large that it waits to be asked for.
   */
  prepare(language: Language): void {
    const sandbox = language === "python" || language === "javascript" ? language : "wasm";
    Promise.all([this.engine.ready(), this.sandboxes.ready(sandbox)]).catch(() => {});
  }

  private stop(): void {
    this.stopper?.abort();
    this.sandboxes.stop();
  }

  /** A further look at the program that was judged. Null if it was stopped. */
  look<Ask extends "reveal" | "post">(
    ask: Ask,
    details: Asks[Ask][0],
    options: Options = {},
  ): Promise<Asks[Ask][1] | null> {
    return this.whileBusy("looking", null, (run) => this.engine.ask(ask, details, { ...options, run }));
  }

  /**
   * Shows progress and Stop while `job` is under way, which hands `run` to the engine. Null if it
   * was stopped, as it may be while what it `needs` is still to come.
   */
  async whileBusy<Answer>(
    label: string,
    needs: unknown,
    job: (run: Options["run"]) => Promise<Answer>,
  ): Promise<Answer | null> {
    const { signal } = (this.stopper = new AbortController());
    const stopped = new Promise<null>((resolve) => (signal.onabort = () => resolve(null)));
    let failure: Error | undefined;
    const run = (orders: Orders): Promise<Result[] | null> =>
      Promise.race([this.run(orders, label, signal), stopped]).catch((error: Error) => {
        if (!signal.aborted) failure = error;
        return null;
      });

    this.showBusy(true);
    try {
      await Promise.race([Promise.all([this.engine.ready(), needs]), stopped]);
      const answer = signal.aborted ? null : await job(run);
      if (signal.aborted && !answer) toast(word("stopped"));
      else if (failure) throw failure;
      return answer;
    } finally {
      this.stopper = undefined;
      this.showBusy(false);
    }
  }

  private async run(orders: Orders, label: string, stop: AbortSignal): Promise<Result[]> {
    const { sandbox } = orders[0];
    const say = (name: string): void => {
      if (byId("progress-label").dataset.word !== name) setWord(byId("progress-label"), name);
    };
    if (!this.sandboxes.isReady(sandbox)) say(LOADING[sandbox] ?? "loadingEngine");
    await this.sandboxes.ready(sandbox);
    stop.throwIfAborted();
    say(sandbox === "clang" ? "compiling" : label);
    if (sandbox === "clang") this.bar.removeAttribute("value");
    const results = await this.sandboxes.run(orders, stop);
    this.runs += results.length;
    if (performance.now() - this.countedAt > COUNT_EVERY) {
      this.countedAt = performance.now();
      byId("progress-count").textContent = `${this.runs} ${word("runs")}`;
      // How many there will be is not known.
      this.bar.value = this.runs / (this.runs + USUAL_RUNS);
    }
    return results;
  }

  private showBusy(isBusy: boolean): void {
    const hadFocus = document.activeElement?.matches("#judge-button, #stop-button");
    byId("progress").hidden = !isBusy;
    byId("judge-button").hidden = isBusy;
    byId("stop-button").hidden = !isBusy;
    const stops = document.querySelectorAll("[name=stop]");
    stops.forEach((stop) => (stop.ariaDisabled = "true"));
    clearTimeout(this.arming);
    this.arming = setTimeout(() => stops.forEach((stop) => (stop.ariaDisabled = null)), DOUBLE_PRESS);
    for (const id of ["results", "run", "run-button"]) byId(id).setAttribute("aria-busy", `${isBusy}`);
    [this.runs, this.countedAt, this.bar.value] = [0, performance.now(), 0];
    byId("progress-count").textContent = byId("progress-file").textContent = "";
    setWord(byId("progress-label"), "loadingEngine");
    if (hadFocus) byId(isBusy ? "stop-button" : "judge-button").focus({ preventScroll: true });
  }
}
