// The engine at work on a program: its runs, their progress, and the Stop button.

import { Engine } from "../engine";
import type { Asks } from "../engine/asks";
import { byId, toast } from "../page";
import { Sandboxes } from "../sandbox";
import type { Language, Orders, Result } from "../sandbox/protocol";
import { setWord, word } from "../words";

/** In milliseconds. Runs come by the thousand each second. */
const COUNT_EVERY = 200;
const USUAL_RUNS = 200;
/** In milliseconds. Stop takes Judge's place, so it must not take the second half of a double press. */
const DOUBLE_PRESS = 500;

export class Bench {
  readonly engine = new Engine();
  private readonly bar = byId<HTMLProgressElement>("progress-bar");
  private readonly sandboxes = new Sandboxes((fraction) => (this.bar.value = fraction));
  private runs = 0;
  private countedAt = 0;
  private stopper: AbortController | undefined;
  private arming: ReturnType<typeof setTimeout> | undefined;

  get isBusy(): boolean {
    return this.stopper !== undefined;
  }

  /** Loads what judging will need. If that fails, judging tries again and says so. */
  prepare(language: Language): void {
    Promise.all([this.engine.ready(), this.sandboxes.ready(language)]).catch(() => {});
  }

  stop(): void {
    this.stopper?.abort();
    this.sandboxes.stop();
  }

  /** Null if it was stopped, which it may be while `details` are still to come. */
  async work<Ask extends "judge" | "run" | "reveal">(
    ask: Ask,
    details: Promise<Asks[Ask][0]> | Asks[Ask][0],
  ): Promise<Asks[Ask][1] | null> {
    const { signal } = (this.stopper = new AbortController());
    const stopped = new Promise<null>((resolve) => (signal.onabort = () => resolve(null)));
    let failure: Error | undefined;
    const run = (orders: Orders): Promise<Result[] | null> =>
      Promise.race([this.run(orders, ask === "reveal" ? "looking" : "judging", signal), stopped]).catch(
        (error: Error) => {
          if (!signal.aborted) failure = error;
          return null;
        },
      );

    this.showBusy(true);
    try {
      await Promise.race([Promise.all([this.engine.ready(), details]), stopped]);
      const answer = signal.aborted ? null : await this.engine.ask(ask, await details, { run });
      if (signal.aborted && !answer) toast(word("stopped"));
      else if (failure) throw failure;
      return answer;
    } finally {
      this.stopper = undefined;
      this.showBusy(false);
    }
  }

  private async run(orders: Orders, label: string, stop: AbortSignal): Promise<Result[]> {
    const { language } = orders[0];
    if (this.runs === 0) {
      if (language === "python") setWord(byId("progress-label"), "loadingPython");
      await this.sandboxes.ready(language);
      stop.throwIfAborted();
      setWord(byId("progress-label"), label);
    }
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
    byId("progress-count").textContent = "";
    setWord(byId("progress-label"), "loadingEngine");
    if (hadFocus) byId(isBusy ? "stop-button" : "judge-button").focus({ preventScroll: true });
  }
}
