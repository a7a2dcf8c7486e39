// An element that shows the engine's markup, with the player that may be in it.

import type { Place } from "../../src/render/player/game.js";
import { mountPlayer, type PlayerOptions } from "../../src/render/player/player.js";

export class Stage {
  private player: ReturnType<typeof mountPlayer> | undefined;

  constructor(
    readonly element: HTMLElement,
    private readonly listeners: Pick<PlayerOptions, "onChange" | "onLines"> = {},
  ) {}

  get place(): Place | undefined {
    return this.player?.place();
  }

  /** `html` must be the engine's, in which others' text is escaped. */
  show(html: string, start: Partial<Place> = {}): void {
    this.player?.destroy();
    this.element.innerHTML = html;
    const options = { start, ...this.listeners };
    this.player = this.element.querySelector(".baem-player") ? mountPlayer(this.element, options) : undefined;
  }

  /** Gives the keys to the player, or else to what is shown in its place. */
  focus(): void {
    (this.element.querySelector<HTMLElement>(".baem-player") ?? this.element).focus({ preventScroll: true });
  }

  pause(): void {
    this.player?.pause();
  }
}
