// A CodeMirror editor, for code or for cases, that can mark lines and refuses too much text.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { invertedEffects, isolateHistory } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import type { ChangeSpec, Range, Transaction, TransactionSpec } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Lines } from "../../src/render/player/stepper.js";
import type { Language } from "./engine/asks";
import { toast } from "./page";
import { onLanguage, word } from "./words";

export interface Edit {
  isPaste: boolean;
  /** Whether it took away more than a person would gladly type again. */
  isDrastic: boolean;
  /** Whether nothing is left of the old text, other than by undo or redo. */
  isFreshStart: boolean;
}

interface Options {
  text: string;
  label: () => string;
  longest: number;
  tooLong: () => string;
  /** Is called for what the user does, and not for `replace`. */
  onEdit: (edit: Edit) => void;
  /** Whether what is pasted takes the place of the whole text. */
  yieldsTo?: (pasted: string) => boolean;
  /** Gives a function that puts back what now goes with the text, for undo to call. */
  remember?: () => () => void;
}

/** In characters. Half of a shorter text is much too. */
const MUCH = 40;

const putBack = StateEffect.define<() => void>();
const byThePage = Annotation.define<boolean>();

/** Marks move with their lines as the text is edited. */
function layerOfMarks() {
  const set = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (old, { changes, effects }) =>
      effects.find((effect) => effect.is(set))?.value ?? old.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
  return { set, field };
}

const faults = layerOfMarks();
const steps = layerOfMarks();

function editOf(transaction: Transaction): Edit {
  const { length } = transaction.startState.doc;
  let removed = 0;
  transaction.changes.iterChangedRanges((from, to) => (removed += to - from));
  const undoesReplacement = transaction.effects.some((effect) => effect.is(putBack));
  return {
    isPaste: transaction.isUserEvent("input.paste") || transaction.isUserEvent("input.drop"),
    isDrastic: undoesReplacement || (removed > 1 && removed >= Math.min(MUCH, length / 2)),
    isFreshStart: !undoesReplacement && removed > 0 && removed === length,
  };
}

/** Leaves the ends that the two share, so that the caret stays where it is. */
function difference(old: string, text: string): ChangeSpec {
  const shortest = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === text[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}

export class Editor {
  private readonly view: EditorView;
  private readonly grammar = new Compartment();
  private language: Language | undefined;

  constructor(
    parent: HTMLElement,
    private readonly options: Options,
  ) {
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([
        { key: "Mod-Enter", run: () => true, shift: () => true },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      faults.field,
      steps.field,
      this.grammar.of([]),
      EditorState.changeFilter.of(
        ({ newDoc, startState }) => newDoc.length <= startState.doc.length || this.admits(newDoc.length),
      ),
      EditorView.contentAttributes.of(() => ({ "aria-label": options.label() })),
      EditorState.transactionFilter.of((transaction) => this.pastedOver(transaction) ?? transaction),
      invertedEffects.of((transaction) => {
        const mayReplace =
          transaction.annotation(byThePage) || Object.values(editOf(transaction)).includes(true);
        return transaction.docChanged && mayReplace ? [putBack.of(options.remember?.() ?? (() => {}))] : [];
      }),
      EditorView.updateListener.of(({ transactions }) => {
        for (const each of transactions.filter((each) => each.docChanged && !each.annotation(byThePage))) {
          for (const effect of each.effects) if (effect.is(putBack)) effect.value();
          options.onEdit(editOf(each));
        }
      }),
    ];
    this.view = new EditorView({ parent, doc: options.text, extensions });
    onLanguage(() => this.view.dispatch({}));
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Says so if `length` is too much. */
  admits(length: number): boolean {
    if (length > this.options.longest) toast(this.options.tooLong());
    return length <= this.options.longest;
  }

  /** One step of the editor's own undo. The caller asks `admits` first, if the text is new. */
  replace(text: string): void {
    const { scrollDOM, state } = this.view;
    const { scrollTop } = scrollDOM;
    this.view.dispatch({
      changes: difference(this.text, state.toText(text).toString()),
      effects: faults.set.of(Decoration.none),
      annotations: [byThePage.of(true), isolateHistory.of("full")],
      filter: false,
    });
    scrollDOM.scrollTop = scrollTop;
  }

  private pastedOver(transaction: Transaction): TransactionSpec | undefined {
    if (!transaction.isUserEvent("input.paste")) return undefined;
    let pasted = "";
    transaction.changes.iterChanges((...change) => (pasted = change[4].toString()));
    if (!this.options.yieldsTo?.(pasted)) return undefined;
    const changes = { from: 0, to: transaction.startState.doc.length, insert: pasted };
    return { changes, selection: { anchor: pasted.length }, userEvent: "input.paste" };
  }

  /** Lines count from 1. The first is brought into the editor's view; the page stays where it is. */
  mark(numbers: number[]): void {
    const marks = this.marksOn(numbers, "marked");
    this.view.dispatch({ effects: faults.set.of(Decoration.set(marks, true)) });
    if (marks[0] && !this.view.hasFocus) this.bringIntoView(marks[0].from);
  }

  /** Shows where a run is, or that there is none. */
  follow({ ran, current }: Lines = { ran: [], current: undefined }): void {
    const marks = [...this.marksOn([current ?? 0], "current"), ...this.marksOn(ran, "ran")];
    this.view.dispatch({ effects: steps.set.of(Decoration.set(marks, true)) });
    if (marks[0] && !this.view.hasFocus) this.bringIntoView(marks[0].from);
  }

  private marksOn(numbers: number[], name: string): Range<Decoration>[] {
    const { doc } = this.view.state;
    return [...new Set(numbers)]
      .filter((number) => number >= 1 && number <= doc.lines)
      .map((number) => Decoration.line({ class: name }).range(doc.line(number).from));
  }

  private bringIntoView(position: number): void {
    const { scrollDOM } = this.view;
    const { top, height } = this.view.lineBlockAt(position);
    const isInView =
      top >= scrollDOM.scrollTop && top + 3 * height <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
  }

  setLanguage(language: Language): void {
    if (language === this.language) return;
    this.language = language;
    const forCode = [
      syntaxHighlighting(classHighlighter),
      bracketMatching(),
      indentOnInput(),
      keymap.of([indentWithTab]),
    ];
    const grammars = {
      python: pythonLanguage,
      javascript: javascriptLanguage,
      cpp: cppLanguage,
      c: cppLanguage,
    };
    const grammar = [grammars[language], indentUnit.of(language === "javascript" ? "  " : "    ")];
    const hint = EditorView.contentAttributes.of(() => ({ "aria-description": word("leaveEditor") }));
    this.view.dispatch({ effects: this.grammar.reconfigure([grammar, forCode, hint]) });
  }

  showEnd(): void {
    this.view.dispatch({ selection: { anchor: this.view.state.doc.length }, scrollIntoView: true });
  }

  focus(): void {
    this.view.focus();
  }
}
