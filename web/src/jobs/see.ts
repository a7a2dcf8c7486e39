// See a case: its answer, its player, its pictures and a link to it.

import contents from "engine:first-screen";
import type { Place } from "../../../src/render/player/game.js";
import { isPersonal } from "../draft/format";
import { downloadWork } from "../draft/history";
import { Slot } from "../draft/slot";
import { type Edit, Editor } from "../editor";
import { Engine, quickEngine } from "../engine";
import { type Linked, linkTo } from "../link";
import { attempt, byId, copy, download, onButton, onFile, toast } from "../page";
import { Stage } from "../stage";
import { onLanguage, word } from "../words";

/** In milliseconds: a case is not refused while it is being typed. */
const PAUSE = 350;
/** A longer address is kept out of the address bar, though it can still be copied. */
const LONGEST_ADDRESS = 8000;

/** What goes with an address that this page wrote. It holds no text, which could be older than the draft. */
interface Visit {
  isDraft: boolean;
  index: number;
}

/** Three numbers are more than a line of a case has. */
const mayBeCase = (text: string): boolean => /\d\D+\d+\D+\d/.test(text);

export class See {
  private readonly section = byId("see");
  private readonly stage = new Stage(byId("seen"), { onChange: () => this.remember() });
  private readonly editor: Editor;
  private readonly slot = new Slot("seenCases", contents.samples[0] ?? "", (text, isFromAnotherTab) => {
    if (isFromAnotherTab && this.isLinked) return;
    this.editor.replace(text);
    this.becomeDraft(!isFromAnotherTab);
    if (!this.section.hidden) attempt(() => this.show());
  });
  /** A long GIF takes a while, and no answer should wait for it. */
  private readonly painter = new Engine();
  /** Whether the editor holds a link's case. That is not stored until it is edited. */
  private isLinked = false;
  private index = 0;
  /** The editor's text that is answered, and the case on show as clean text. */
  private shown: { text: string; case: string | undefined } | undefined;
  private asked = 0;
  private typing: ReturnType<typeof setTimeout> | undefined;
  private isResting = false;
  private isAddressOld = false;

  constructor(runCode: (cases: string) => Promise<void>) {
    this.editor = new Editor(byId("cases"), {
      text: this.slot.value,
      label: () => word("input"),
      longest: contents.limits.cases,
      tooLong: () => word("casesTooLong"),
      onEdit: (edit) => this.onEdit(edit),
      yieldsTo: (pasted) => (this.isLinked || !isPersonal(this.editor.text)) && mayBeCase(pasted),
    });

    const { section } = this;
    onButton(section, "sample", ({ value }) => this.slot.replace(contents.samples[Number(value)] ?? ""));
    onButton(section, "save-cases", () => downloadWork(this.editor.text));
    onButton(section, "download", (button) => this.download(button));
    onButton(section, "run-code", () => runCode(this.shown?.case ?? ""));
    onButton(section, "link", () =>
      copy(
        location.href.replace(/#.*/, "") + this.link(),
        word(location.protocol === "file:" ? "localLink" : "copied"),
      ),
    );
    onFile(section, (file) => this.open(file));
    this.stage.element.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLSelectElement) || target.name !== "case") return;
      this.index = target.selectedIndex;
      attempt(() => this.show().then(() => section.querySelector<HTMLElement>("[name=case]")?.focus()));
    });
    onLanguage(() => this.asked && attempt(() => this.show(this.stage.place)));
  }

  async enter(linked: Linked | undefined): Promise<void> {
    const visit = history.state as Visit | null;
    // Where storage was refused, the address is all that is left of the draft.
    const isDraft = !linked || (visit?.isDraft === true && isPersonal(this.slot.value));
    const text = isDraft ? this.slot.value : linked.text;
    if (!isDraft && !this.editor.admits(text.length)) return this.enter(undefined);
    this.slot.makeWayFor(text);
    this.editor.replace(text);
    this.isLinked = !isDraft;
    if (linked || visit) this.index = (isDraft && visit?.index) || 0;
    const isShown = this.shown?.text === this.editor.text;
    if (linked || visit || !isShown) await this.show(linked?.place);
    else this.remember();

    const focused = document.activeElement;
    if (linked && (focused === document.body || focused?.closest("[hidden]"))) this.stage.focus();
  }

  leave(): void {
    this.stage.pause();
  }

  /** A link to the start of a case, whose cells are counted as they are now. */
  linkToStart(text: string): string {
    return linkTo({ text, place: { origin: this.origin } });
  }

  private onEdit({ isPaste, isDrastic, isFreshStart }: Edit): void {
    this.slot.edit(this.editor.text, isDrastic || this.isLinked);
    this.becomeDraft(isFreshStart);
    clearTimeout(this.typing);
    this.typing = setTimeout(() => attempt(() => this.show()), isPaste ? 0 : PAUSE);
  }

  private becomeDraft(isNewText: boolean): void {
    if (isNewText) this.index = 0;
    const wasLinked = this.isLinked;
    this.isLinked = false;
    // At once, or a quick reload would bring the link's case back.
    if (wasLinked && !this.section.hidden) history.replaceState(this.visit, "");
  }

  private async open(file: File): Promise<void> {
    // UTF-16 takes two bytes for each letter.
    if (!this.editor.admits(file.size / 2)) return;
    const opened = await quickEngine.ask(
      "open-cases",
      {},
      { bytes: new Uint8Array(await file.arrayBuffer()) },
    );
    if ("refusal" in opened) toast(opened.refusal);
    else if (this.editor.admits(opened.text.length)) this.slot.replace(opened.text);
  }

  private get visit(): Visit {
    return { isDraft: !this.isLinked, index: this.index };
  }

  private get origin(): number {
    return this.stage.place?.origin ?? 1;
  }

  private async show(start?: Partial<Place>): Promise<void> {
    const asked = ++this.asked;
    const { text } = this.editor;
    // Until the answer comes, which may be never, the old one must not pass for it.
    this.section.ariaBusy = `${this.shown?.text !== text}`;
    const choice = { text, index: this.index, origin: this.origin };
    const seen = text.trim() ? await quickEngine.ask("see", choice) : undefined;
    if (asked !== this.asked) return;
    const hadFocus = document.activeElement?.matches("#seen .baem-player");
    this.shown = { text, case: seen?.case };
    this.section.ariaBusy = "false";
    this.stage.show(seen?.html ?? "", { origin: this.origin, ...start });
    if (hadFocus) this.stage.focus();
    this.editor.mark(seen?.lines ?? []);
    byId("no-case").hidden = seen !== undefined;
    byId("see-actions").hidden = !seen?.isShown;
    this.remember();
  }

  private async download(button: HTMLButtonElement): Promise<void> {
    const format = button.value;
    const onFile = (bytes: Uint8Array<ArrayBuffer>): void => download(`snake.${format}`, bytes);
    if (button.ariaBusy === "true") return;
    const choice = { text: this.shown?.case ?? "", index: 0, origin: this.origin };
    const setBusy = (isBusy: boolean): void => {
      button.ariaBusy = `${isBusy}`;
      byId("drawing").hidden = !this.section.querySelector("[name=download][aria-busy=true]");
    };
    setBusy(true);
    await this.painter.ask("draw", { choice, format }, { onFile }).finally(() => setBusy(false));
  }

  private link(): string {
    return this.shown?.case ? linkTo({ text: this.shown.case, place: this.stage.place ?? {} }) : "#see";
  }

  /** Browsers complain about many changes of address in a row, as while the game plays. */
  private remember(): void {
    if (this.section.hidden || this.shown?.text !== this.editor.text) return;
    this.isAddressOld = this.isResting;
    if (this.isResting) return;
    const link = this.link();
    history.replaceState(this.visit, "", link.length > LONGEST_ADDRESS ? "#see" : link);
    this.isResting = true;
    setTimeout(() => {
      this.isResting = false;
      if (this.isAddressOld) this.remember();
    }, PAUSE);
  }
}
