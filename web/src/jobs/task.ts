// The task, and a sample that plays. The build wrote both into the page, so they need no engine.

import contents from "engine:first-screen";
import { byId, onButton, prefersStillness, scrollTo } from "../page";
import { Stage } from "../stage";
import { lang, onLanguage } from "../words";
import { onOutcome, showOutcome } from "./outcome";

export class Task {
  private readonly stage = new Stage(byId("task-sample"));
  private index = 0;

  constructor() {
    this.show();
    onLanguage(() => this.show(this.stage.place));
    onOutcome(() => this.leave());
    onButton(byId("task"), "task-sample", ({ value }) => {
      this.index = Number(value);
      this.show();
      this.play();
    });
    onButton(byId("judge"), "read-task", () => {
      showOutcome("task");
      scrollTo(byId("task"), "start");
    });
    // It plays once, when it is first seen, so that it does not pull at the eye for long.
    const watcher = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        watcher.disconnect();
        this.play();
      },
      { threshold: 0.4 },
    );
    watcher.observe(this.stage.element);
  }

  leave(): void {
    this.stage.pause();
  }

  private show(place?: Stage["place"]): void {
    const { statement, samples } = contents.task[lang()];
    byId("statement").innerHTML = statement;
    this.stage.show(samples[this.index] ?? "", place);
    // Nobody asked to have each second read out.
    this.stage.element.querySelector("[aria-live]")?.removeAttribute("aria-live");
    byId("task")
      .querySelectorAll("[name=task-sample]")
      .forEach((button, index) => (button.ariaPressed = `${index === this.index}`));
  }

  private play(): void {
    if (!prefersStillness()) this.stage.element.querySelector<HTMLElement>("[name=play]")?.click();
  }
}
