// Make a case: place apples and steer, by key or by touch.

import contents from "engine:first-screen";
import { cellAt, drawBoard } from "../../../src/render/player/board.js";
import { downloadWork } from "../draft/history";
import { Slot } from "../draft/slot";
import { quickEngine } from "../engine";
import type { Made, Step } from "../engine/asks";
import { attempt, byId, onButton } from "../page";
import { onLanguage } from "../words";

/** By their place, not their letter, so that they work with Korean input switched on. */
const KEYS: Record<string, Step | "undo"> = {
  ArrowRight: { steer: 0 },
  ArrowDown: { steer: 1 },
  ArrowLeft: { steer: 2 },
  ArrowUp: { steer: 3 },
  KeyA: "apple-ahead",
  KeyZ: "undo",
  Backspace: "undo",
};

/** In pixels. A shorter stroke is a tap. */
const SHORTEST_SWIPE = 24;
const MOST_UNDONE = 500;

export class Make {
  private readonly board = byId("board");
  private readonly size = byId<HTMLSelectElement>("size");
  private readonly slot = new Slot("plan", { case: "", second: 0 }, () => {
    this.isUndoing = false;
    this.refresh();
  });
  private isUndoing = false;
  /** Each step builds on the one before, however fast they come. */
  private steps: Promise<unknown> | undefined;

  constructor() {
    const section = byId("make");
    this.size.append(...contents.sizes.map((size) => new Option(`${size} × ${size}`, `${size}`)));
    this.size.onchange = () => this.take({ size: Number(this.size.value) });
    onButton(section, "steer", ({ value }) => this.take({ steer: Number(value) }));
    for (const name of ["apple-ahead", "undo", "clear"] as const)
      onButton(section, name, () => this.take(name));
    onButton(section, "apple", () => {
      const lines = ["apple-row", "apple-column"].map((id) => parseInt(byId<HTMLInputElement>(id).value));
      this.take({ apple: lines.map((line) => (line > 0 && line < 1000 ? line : 0)) });
    });
    addEventListener("keydown", (event) => !section.hidden && this.press(event));
    this.board.onpointerdown = (down) => {
      this.board.setPointerCapture(down.pointerId);
      this.board.onpointerup = (up) => this.stroke(down, up);
    };
    onButton(section, "save-case", ({ value }) => downloadWork(value));
    onLanguage(() => this.refresh());
  }

  enter(): void {
    this.take(null);
  }

  private refresh(): void {
    if (this.steps) this.take(null);
  }

  private press(event: KeyboardEvent): void {
    const step = KEYS[event.code];
    const isShortcut = event.altKey || ((event.ctrlKey || event.metaKey) && event.code !== "KeyZ");
    if (!step || isShortcut || (event.target as Element).matches("input, select, dialog *")) return;
    event.preventDefault();
    this.take(step);
  }

  private stroke(down: PointerEvent, up: PointerEvent): void {
    this.board.onpointerup = null;
    const [across, along] = [up.clientX - down.clientX, up.clientY - down.clientY];
    if (Math.hypot(across, along) >= SHORTEST_SWIPE) {
      const quarters = Math.round(Math.atan2(along, across) / (Math.PI / 2));
      return this.take({ steer: (quarters + 4) % 4 });
    }
    const drawing = this.board.querySelector("svg");
    const cell = drawing && cellAt(drawing, down);
    if (cell) this.take({ apple: cell });
  }

  private take(step: Step | "undo" | null): void {
    attempt(() => {
      const taken = Promise.resolve(this.steps).then(() => this.apply(step));
      this.steps = taken.catch(() => {});
      return taken;
    });
  }

  private async apply(step: Step | "undo" | null): Promise<void> {
    const before = this.slot.value;
    const { earlier = [], ...now } = before;
    const plan = (step === "undo" && earlier.at(-1)) || now;
    const made = await quickEngine.ask("make", { plan, step: step === "undo" ? null : step });
    // Another tab has changed it meanwhile.
    if (this.slot.value !== before) return this.apply(step);

    const isChanged = made.plan.case !== now.case || made.plan.second !== now.second;
    if (step === "undo") {
      // There is no redo, so the board from which undoing began is kept.
      this.slot.edit({ ...made.plan, earlier: earlier.slice(0, -1) }, isChanged && !this.isUndoing);
      this.isUndoing = true;
    } else if (step && isChanged && !made.refusal) {
      this.slot.edit({ ...made.plan, earlier: [...earlier, now].slice(-MOST_UNDONE) }, made.tookAway);
      this.isUndoing = false;
    }
    this.show(made);
  }

  private show(made: Made): void {
    this.board.innerHTML = drawBoard(made.board, contents.artwork, { cells: made.board.size });
    this.size.value = `${made.board.size}`;
    byId("made-status").textContent = made.status;
    byId("made-sentence").textContent = made.refusal ?? made.sentence;
    byId("made-sentence").classList.toggle("refused", made.refusal !== null);
    byId("made-case").textContent = made.case;
    byId("made-answer").textContent = made.answer;
    byId("made-remark").textContent = made.remark;
    byId("undo").ariaDisabled = `${!this.slot.value.earlier?.length}`;
    for (const button of byId("made-actions").querySelectorAll("button")) button.value = made.case;
  }
}
