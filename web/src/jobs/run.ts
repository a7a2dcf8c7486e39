// Run: the program once, on one case, to be stepped through.

import contents from "engine:first-screen";
import type { Marked } from "../engine/asks";
import { attempt, byId, onButton } from "../page";
import { onLanguage } from "../words";
import type { Entry } from "./entry";
import { lead, Outcome } from "./outcome";

export class Run {
  private readonly outcome: Outcome<Marked>;
  private readonly picker = byId<HTMLSelectElement>("run-input");
  private failing = "";

  constructor(private readonly entry: Entry) {
    this.outcome = new Outcome("run", entry.pane);
    const section = byId("judge");
    // A run may be over before a double click is.
    onButton(section, "run", ({ value }, { detail }) => detail < 2 && this.run(value));
    section.addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey, target }) => {
      if (key !== "Enter" || !(ctrlKey || metaKey) || !shiftKey) return;
      attempt(() => this.run(byId("own").contains(target as Node) ? "own" : ""));
    });
    this.picker.onchange = () => (byId<HTMLDetailsElement>("own").open = this.picker.value === "own");
    onLanguage(() =>
      attempt(
        async () => this.outcome.shown && this.outcome.retell(await entry.bench.engine.ask("last-run", {})),
      ),
    );
  }

  /** Offers the input that judging failed on, and picks it in place of a sample. */
  offer(failing: string | null): void {
    const { picker } = this;
    const option = byId<HTMLOptionElement>("failing-input");
    if (picker.value === "failing" && !failing) picker.value = "0";
    if (picker.value !== "own" && failing) picker.value = "failing";
    option.hidden = option.disabled = !failing;
    this.failing = failing ?? "";
  }

  leave(): void {
    this.outcome.stage.pause();
  }

  /** `choice` is a value of the picker, or empty for the one that it has. */
  private async run(choice: string): Promise<void> {
    if (choice) this.picker.value = choice;
    const inputs: Record<string, string> = { failing: this.failing, own: this.entry.ownCases };
    const { value } = this.picker;
    const ran = await this.entry.submit("run", inputs[value] ?? contents.samples[Number(value)] ?? "");
    if (!ran) return;
    this.outcome.show(ran.code, ran.told);
    lead(this.outcome.stage.element.firstElementChild);
  }
}
