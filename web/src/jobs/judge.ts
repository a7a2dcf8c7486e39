// Judge my code: the button, the results, each further hint, and the fix.

import contents from "engine:first-screen";
import { downloadWork } from "../draft/history";
import { Slot } from "../draft/slot";
import { Editor } from "../editor";
import type { Code, Results } from "../engine/asks";
import { attempt, byId, onButton, scrollTo, toast } from "../page";
import { Stage } from "../stage";
import { onLanguage, setWord, word } from "../words";
import { Bench } from "./bench";
import { CodePane, showCommandHelp } from "./code";

export class Judge {
  private readonly bench = new Bench();
  private readonly stage = new Stage(byId("results"));
  private readonly pane = new CodePane(() => this.onCodeChange());
  private readonly ownCases: Editor;
  private readonly ownSlot = new Slot("ownCases", "", (text, isFromAnotherTab) => {
    this.ownCases.replace(text);
    byId("own-refusal").innerHTML = "";
    if (!isFromAnotherTab) byId<HTMLDetailsElement>("own").open = true;
  });
  /** The results on show, and the code that they are about. */
  private shown: { code: Code; results: Results } | undefined;
  /** What the editor held before the fix, until it is edited. */
  private beforeFix: Code | undefined;

  constructor() {
    this.ownCases = new Editor(byId("own-cases"), {
      text: this.ownSlot.value,
      label: () => word("ownCase"),
      longest: contents.limits.cases,
      tooLong: () => word("casesTooLong"),
      onEdit: ({ isDrastic }) => this.ownSlot.edit(this.ownCases.text, isDrastic),
    });

    const section = byId("judge");
    // Judging may be over before a double click is.
    onButton(section, "judge", (_, { detail }) => detail < 2 && this.judge(null));
    onButton(section, "run-own", (_, { detail }) => detail < 2 && this.judge(this.ownCases.text));
    onButton(
      section,
      "stop",
      ({ ariaDisabled }, { detail }) => !ariaDisabled && detail < 2 && this.bench.stop(),
    );
    onButton(section, "save-own", () => downloadWork(this.ownCases.text));
    onButton(section, "reveal", ({ value }) => this.reveal(value));
    onButton(section, "apply", () => this.applyFix());
    onButton(section, "undo-fix", () => void (this.beforeFix && this.pane.set(this.beforeFix)));
    onButton(section, "command", showCommandHelp);
    onButton(section, "example", () => {
      this.pane.set({ ...contents.example, language: "python" });
      return this.judge(null);
    });
    section.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
      if (key !== "Enter" || !(ctrlKey || metaKey)) return;
      attempt(() => this.judge(byId("own").contains(target as Node) ? this.ownCases.text : null));
    });
    onLanguage(() => attempt(() => this.translate()));
  }

  async runOn(cases: string): Promise<void> {
    if (!this.ownCases.admits(cases.length)) return;
    this.ownSlot.replace(cases);
    return this.judge(cases);
  }

  leave(): void {
    this.stage.pause();
  }

  private async judge(cases: string | null): Promise<void> {
    if (this.bench.isBusy) return;
    if (!this.pane.code.text.trim()) {
      toast(word("noCode"));
      return this.pane.editor.focus();
    }
    const settled = this.pane.settled();
    const answer = await this.bench.work(
      "judge",
      settled.then((code) => ({ ...code, cases })),
    );
    if (!answer) return;
    if ("needsCommand" in answer) return showCommandHelp();

    const isRefusal = "isRefused" in answer;
    byId("own-refusal").innerHTML = isRefusal ? answer.html : "";
    this.ownCases.mark(isRefusal ? answer.lines : []);
    if (isRefusal) return scrollTo(byId("own-refusal"));
    this.show(await settled, answer);
    setWord(byId("judge-label"), "judgeAgain");
    this.lead(this.stage.element.firstElementChild);
  }

  private async reveal(hint: string): Promise<void> {
    if (this.bench.isBusy || !this.shown) return;
    const results = await this.bench.work("reveal", { hint });
    if (!results) return;
    this.show(this.shown.code, results);
    this.lead([...this.stage.element.querySelectorAll(".clue")].pop());
  }

  private async translate(): Promise<void> {
    const results = this.shown && (await this.bench.engine.ask("results", {}));
    if (results && this.shown) this.show(this.shown.code, results, this.stage.place);
  }

  private show(code: Code, results: Results, place?: Stage["place"]): void {
    this.shown = { code, results };
    byId("welcome").hidden = true;
    byId("judge").classList.add("judged");
    this.stage.show(results.html, place);
    this.stage.element.dataset.summary = JSON.stringify(results.summary);
    this.pane.editor.mark(this.isStale() ? [] : results.lines);
    this.showState();
  }

  /** Takes the eye and the keyboard to what is new, but never out of an editor. */
  private lead(element: Element | null | undefined): void {
    if (!(element instanceof HTMLElement)) return;
    if (!document.activeElement?.closest(".cm-editor")) element.focus({ preventScroll: true });
    const { top, bottom } = element.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight - 80) scrollTo(element, "start");
  }

  private applyFix(): void {
    const { code } = this.pane;
    const results = this.shown?.results;
    if (!results?.mended || this.isStale() || !this.pane.set({ ...code, text: results.mended })) return;
    this.beforeFix = code;
    this.pane.editor.mark(results.mendedLines);
    this.showState();
    toast(word("fixApplied"));
    byId("judge-button").focus();
  }

  private onCodeChange(): void {
    this.beforeFix = undefined;
    if (this.shown && !this.isStale()) this.pane.editor.mark(this.shown.results.lines);
    this.showState();
    const { text, language } = this.pane.code;
    if (text) this.bench.prepare(language);
  }

  private isStale(): boolean {
    return this.shown !== undefined && this.shown.code.text !== this.pane.code.text;
  }

  private showState(): void {
    byId("stale").hidden = !this.isStale();
    byId("undo-fix").hidden = !this.beforeFix;
    this.stage.element.querySelector("[name=apply]")?.toggleAttribute("disabled", this.isStale());
  }
}
