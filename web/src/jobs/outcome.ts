// Beside the editor: the task, a run or a verdict, one at a time.

import type { Lines } from "../../../src/render/player/stepper.js";
import type { Code, Marked } from "../engine/asks";
import { byId, onButton, scrollTo } from "../page";
import { Stage } from "../stage";
import type { CodePane } from "./code";

type Name = "task" | "run" | "results";

const NAMES: Name[] = ["task", "run", "results"];
const listeners: (() => void)[] = [];

export function showOutcome(wanted: Name): void {
  for (const name of NAMES) {
    byId(name).hidden = name !== wanted;
    byId(`${name}-switch`).ariaPressed = `${name === wanted}`;
  }
  byId(`${wanted}-switch`).hidden = false;
  listeners.forEach((listener) => listener());
}

export function onOutcome(listener: () => void): void {
  listeners.push(listener);
}

onButton(byId("judge"), "outcome", ({ value }) => showOutcome(value as Name));

/** Takes the eye and the keyboard to what is new, but never out of an editor. */
export function lead(element: Element | null | undefined): void {
  if (!(element instanceof HTMLElement)) return;
  if (!document.activeElement?.closest(".cm-editor")) element.focus({ preventScroll: true });
  const { top, bottom } = element.getBoundingClientRect();
  const isBelowEditor = top >= byId("code").getBoundingClientRect().bottom;
  if (top < 0 || bottom > innerHeight - 80 || isBelowEditor) scrollTo(element, "start");
}

/** What the engine told of some code. While it is on show and the editor has that code, its lines are marked there. */
export class Outcome<Told extends Marked> {
  readonly stage: Stage;
  shown: { code: Code; told: Told } | undefined;
  private stepped: Lines | undefined;

  constructor(
    private readonly name: "run" | "results",
    private readonly pane: CodePane,
  ) {
    const onLines = (lines: Lines): void => {
      this.stepped = lines;
      if (this.isCurrent) pane.editor.follow(lines);
    };
    this.stage = new Stage(byId(name), name === "run" ? { onLines } : {});
    pane.onChange(() => this.tie());
    onOutcome(() => (byId(name).hidden ? this.stage.pause() : this.tie()));
  }

  get isStale(): boolean {
    const { text, language } = this.pane.code;
    return (
      this.shown !== undefined && (this.shown.code.text !== text || this.shown.code.language !== language)
    );
  }

  private get isCurrent(): boolean {
    return !byId(this.name).hidden && !this.isStale;
  }

  show(code: Code, told: Told): void {
    byId("judge").classList.add("judged");
    // Before its player is mounted, which measures itself.
    showOutcome(this.name);
    [this.shown, this.stepped] = [{ code, told }, undefined];
    this.stage.show(told.html);
    this.tie();
  }

  /** The same again, in another language. */
  retell(told: Told | null): void {
    if (!told || !this.shown) return;
    this.shown.told = told;
    this.stage.show(told.html, this.stage.place);
  }

  private tie(): void {
    const { element } = this.stage;
    if (element.hidden) return;
    element.classList.toggle("stale", this.isStale);
    // Marks of mistakes stay while they are being mended. Those of a run would mislead.
    if (!this.isStale) this.pane.editor.mark(this.shown?.told.lines ?? []);
    this.pane.editor.follow(this.isStale ? undefined : this.stepped);
  }
}
