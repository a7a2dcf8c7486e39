// Judge my code: the button, the results, each further hint, and the fix.

import contents from "engine:first-screen";
import type { Code, Results } from "../engine/asks";
import { attempt, byId, download, onButton, toast } from "../page";
import { onLanguage, setWord, word } from "../words";
import type { Entry } from "./entry";
import { lead, Outcome } from "./outcome";

export class Judge {
  private readonly outcome: Outcome<Results>;
  /** What the editor held before the fix, until it is edited. */
  private beforeFix: Code | undefined;

  constructor(
    private readonly entry: Entry,
    private readonly onFailingInput: (input: string | null) => void,
  ) {
    const { pane } = entry;
    this.outcome = new Outcome("results", pane);
    const section = byId("judge");
    // Judging may be over before a double click is.
    onButton(section, "judge", (_, { detail }) => detail < 2 && this.judge(null));
    onButton(section, "run-own", (_, { detail }) => detail < 2 && this.judge(entry.ownCases));
    onButton(section, "reveal", ({ value }) => this.reveal(value));
    onButton(section, "post", ({ value }) => this.post(value));
    onButton(section, "apply", () => this.applyFix());
    onButton(section, "undo-fix", () => void (this.beforeFix && pane.set(this.beforeFix)));
    onButton(section, "example", () => {
      pane.set({ ...contents.example, language: "python" });
      return this.judge(null);
    });
    section.addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey, target }) => {
      if (key !== "Enter" || !(ctrlKey || metaKey) || shiftKey) return;
      attempt(() => this.judge(byId("own").contains(target as Node) ? entry.ownCases : null));
    });
    pane.onChange(() => {
      this.beforeFix = undefined;
      this.showState();
    });
    onLanguage(() => attempt(() => this.translate()));
  }

  async runOn(cases: string): Promise<void> {
    if (this.entry.setOwnCases(cases)) await this.judge(cases);
  }

  leave(): void {
    this.outcome.stage.pause();
  }

  private async judge(cases: string | null): Promise<void> {
    const judged = await this.entry.submit("judge", cases);
    if (!judged) return;
    this.show(judged.code, judged.told);
    this.onFailingInput(judged.told.failing);
    setWord(byId("judge-label"), "judgeAgain");
    lead(byId("results").firstElementChild);
    if (judged.told.isAccepted) await this.study(judged.code);
  }

  /** The verdict does not wait for this. */
  private async study(code: Code): Promise<void> {
    const results = await this.entry.bench.look("reveal", { hint: "design" });
    const hadFocus = byId("results").contains(document.activeElement);
    if (results) this.show(code, results);
    if (hadFocus) (byId("results").firstElementChild as HTMLElement).focus({ preventScroll: true });
  }

  private async post(format: string): Promise<void> {
    if (this.entry.bench.isBusy) return;
    let post: Uint8Array<ArrayBuffer> | undefined;
    await this.entry.bench.look("post", { format }, { onFile: (bytes) => (post = bytes) });
    if (post) download(`post.${format}`, post);
    else toast(word("noPost"));
  }

  private async reveal(hint: string): Promise<void> {
    const { shown } = this.outcome;
    if (this.entry.bench.isBusy || !shown) return;
    const results = await this.entry.bench.look("reveal", { hint });
    if (!results) return;
    this.show(shown.code, results);
    lead([...byId("results").querySelectorAll(".clue")].pop());
  }

  private async translate(): Promise<void> {
    if (!this.outcome.shown) return;
    this.outcome.retell(await this.entry.bench.engine.ask("results", {}));
    this.showState();
  }

  private show(code: Code, results: Results): void {
    this.outcome.show(code, results);
    byId("results").dataset.summary = JSON.stringify(results.summary);
    this.showState();
  }

  private applyFix(): void {
    const { pane } = this.entry;
    const [code, results] = [pane.code, this.outcome.shown?.told];
    if (!results?.mended || this.outcome.isStale || !pane.set({ ...code, text: results.mended })) return;
    this.beforeFix = code;
    pane.editor.mark(results.mendedLines);
    this.showState();
    toast(word("fixApplied"));
    byId("judge-button").focus();
  }

  private showState(): void {
    byId("undo-fix").hidden = !this.beforeFix;
    byId("results").querySelector("[name=apply]")?.toggleAttribute("disabled", this.outcome.isStale);
  }
}
