// The learner's code: the editor, its file and its language.

import contents from "engine:first-screen";
import { downloadWork } from "../draft/history";
import { Slot } from "../draft/slot";
import { type Edit, Editor } from "../editor";
import { quickEngine } from "../engine";
import type { Code, Language } from "../engine/asks";
import { attempt, byId, download, onButton, onFile, toast } from "../page";
import { lang, word } from "../words";

export function showCommandHelp(): void {
  byId<HTMLDialogElement>("command").showModal();
}

const BLANK: Code = { name: "", language: "python", text: "" };

export class CodePane {
  readonly editor: Editor;
  private readonly picker = byId<HTMLSelectElement>("language");
  private readonly slot = new Slot("code", BLANK, (code) => this.take(code));
  private name = this.slot.value.name;
  private opening: Promise<unknown> = Promise.resolve();
  /** Whether something was pasted that the engine has yet to look at. */
  private isUnrecognised = false;
  private readonly listeners: (() => void)[] = [];

  constructor() {
    this.editor = new Editor(byId("code"), {
      text: this.slot.value.text,
      label: () => word("code"),
      longest: contents.limits.source,
      tooLong: () => word("sourceTooLong"),
      onEdit: (edit) => this.onEdit(edit),
      remember: () => {
        const before = { name: this.name, language: this.picker.value };
        return () => this.label(before);
      },
    });
    this.label(this.slot.value);
    this.picker.onchange = () => this.setLanguage(this.picker.value, true);
    onFile(byId("judge"), (file) => {
      const opened = this.open(file);
      this.opening = opened.catch(() => {});
      return opened;
    });
    onButton(byId("judge"), "command", () => showCommandHelp());
    onButton(byId("judge"), "save-code", () => downloadWork(this.code));
    onButton(byId("judge"), "starters", () => byId<HTMLDialogElement>("starters").showModal());
    onButton(byId("starters"), "starter", ({ value, dataset }) => this.start(value, dataset.language));
    this.show();
  }

  get code(): Code {
    return { name: this.name, language: this.picker.value as Language, text: this.editor.text };
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** The code, once a file on its way has come and the language of a paste is known. */
  async settled(): Promise<Code> {
    await this.opening;
    await this.recognise();
    return this.code;
  }

  set({ name, language, text }: Code): boolean {
    if (!this.editor.admits(text.length)) return false;
    this.slot.replace({ name, language, text });
    return true;
  }

  /** One in a `language` of the page's goes into the editor, and any other is a download. */
  private start(file: string, language: string | undefined): void {
    const text = contents.starters[lang()][file] ?? "";
    byId<HTMLDialogElement>("starters").close();
    if (language) {
      this.set({ name: "", language: language as Language, text });
      return this.editor.showEnd();
    }
    download(file, new TextEncoder().encode(text));
    showCommandHelp();
  }

  private take(code: Code): void {
    this.editor.replace(code.text);
    this.label(code);
    this.changed();
  }

  private label({ name, language }: { name: string; language: string }): void {
    this.name = name;
    this.picker.value = language;
    this.isUnrecognised = false;
  }

  private onEdit({ isPaste, isDrastic, isFreshStart }: Edit): void {
    if (isFreshStart) this.name = "";
    this.slot.edit(this.code, isDrastic);
    this.changed();
    this.isUnrecognised ||= isPaste;
    if (isPaste) attempt(() => this.recognise());
  }

  /** The file's name goes, since it says another language. */
  private setLanguage(language: string, isDrastic: boolean): void {
    this.label({ name: "", language });
    this.slot.edit(this.code, isDrastic);
    this.changed();
  }

  private async open(file: File): Promise<void> {
    if (file.size > contents.limits.file) return toast(word("fileTooLarge"));
    const opened = await quickEngine.ask(
      "open-source",
      { name: file.name },
      { bytes: new Uint8Array(await file.arrayBuffer()) },
    );
    if ("refusal" in opened) return toast(opened.refusal);
    if (opened.needsCommand) return showCommandHelp();
    if (this.set({ ...opened, language: opened.language ?? this.code.language }))
      byId("code-note").textContent = opened.note ?? "";
  }

  /** Follows what was pasted: it may be another language, or a whole notebook. */
  private async recognise(): Promise<void> {
    if (!this.isUnrecognised) return;
    const { name, text, language } = this.code;
    const opened = await quickEngine.ask(
      "open-source",
      { name: "" },
      { bytes: new TextEncoder().encode(text) },
    );
    if (!this.isUnrecognised || text !== this.editor.text) return this.recognise();
    this.isUnrecognised = false;
    if ("refusal" in opened) return toast(opened.refusal);
    if (opened.note) {
      this.set({ ...opened, language: opened.language ?? language });
      byId("code-note").textContent = opened.note;
    } else if (opened.language && opened.language !== language) {
      if (language === "c" && opened.language === "cpp" && opened.mayBeC) return;
      this.setLanguage(opened.language, name !== "");
    }
  }

  private changed(): void {
    byId("code-note").textContent = "";
    this.show();
    this.listeners.forEach((listener) => listener());
  }

  private show(): void {
    const { name, language, text } = this.code;
    this.editor.setLanguage(language);
    byId("file-name").textContent = name;
    byId("invitation").hidden = text !== "";
  }
}
