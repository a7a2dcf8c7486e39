// The code and the cases of one's own, and handing them to the engine.

import contents from "engine:first-screen";
import { downloadWork } from "../draft/history";
import { Slot } from "../draft/slot";
import { Editor } from "../editor";
import type { Code, Told } from "../engine/asks";
import { byId, onButton, scrollTo, toast } from "../page";
import { hasCompiler } from "../sandbox";
import { word } from "../words";
import type { Bench } from "./bench";
import { CodePane, showCommandHelp } from "./code";

export class Entry {
  readonly pane = new CodePane();
  private readonly ownEditor: Editor;
  private readonly ownSlot = new Slot("ownCases", "", (text, isFromAnotherTab) => {
    this.ownEditor.replace(text);
    byId("own-refusal").innerHTML = "";
    if (!isFromAnotherTab) byId<HTMLDetailsElement>("own").open = true;
  });

  constructor(readonly bench: Bench) {
    this.ownEditor = new Editor(byId("own-cases"), {
      text: this.ownSlot.value,
      label: () => word("ownCase"),
      longest: contents.limits.cases,
      tooLong: () => word("casesTooLong"),
      onEdit: ({ isDrastic }) => this.ownSlot.edit(this.ownCases, isDrastic),
    });
    this.pane.onChange(() => {
      const { text, language } = this.pane.code;
      if (text) this.bench.prepare(language);
    });
    onButton(byId("judge"), "save-own", () => downloadWork(this.ownCases));
  }

  get ownCases(): string {
    return this.ownEditor.text;
  }

  /** False if they are too long. */
  setOwnCases(cases: string): boolean {
    if (!this.ownEditor.admits(cases.length)) return false;
    this.ownSlot.replace(cases);
    return true;
  }

  /** Nothing if it was stopped or refused, which the person has then been told. */
  async submit<Ask extends keyof Told>(
    ask: Ask,
    cases: string | null,
  ): Promise<{ code: Code; told: Told[Ask] } | undefined> {
    if (this.bench.isBusy) return undefined;
    if (!this.pane.code.text.trim()) return void askFor(this.pane.editor, word("noCode"));
    if (cases?.trim() === "") {
      byId<HTMLDetailsElement>("own").open = true;
      return void askFor(this.ownEditor, word("noCase"));
    }
    const settled = this.pane.settled();
    const needsCompiler = ({ language }: Code): boolean => !hasCompiler() && ["c", "cpp"].includes(language);
    const answer = await this.bench.whileBusy("judging", settled, async (run) => {
      const code = await settled;
      if (!needsCompiler(code)) return this.bench.engine.ask<keyof Told>(ask, { ...code, cases }, { run });
      return void byId<HTMLDialogElement>("no-compiler").showModal();
    });
    if (!answer) return undefined;
    if ("needsCommand" in answer) return void showCommandHelp();

    const isRefusal = "isRefused" in answer;
    byId("own-refusal").innerHTML = isRefusal ? answer.html : "";
    this.ownEditor.mark(isRefusal ? answer.lines : []);
    if (!isRefusal) return { code: await settled, told: answer as Told[Ask] };
    byId<HTMLDetailsElement>("own").open = true;
    return void scrollTo(byId("own-refusal"));
  }
}

function askFor(editor: Editor, request: string): void {
  toast(request);
  editor.focus();
}
