// The address after `#`: a job's name, or a case and a place in it, as in `#case=4,0,1,2+D&t=2.5&from=0`.

import type { Place } from "../../src/render/player/game.js";

export interface Linked {
  text: string;
  place: Partial<Place>;
}

export function linkTo({ text, place: { second = 0, isHalfway, origin } }: Linked): string {
  const lines = text.trim().replaceAll(" ", "+").replaceAll("\n", ",");
  return `#case=${lines}&t=${isHalfway ? second - 0.5 : second}${origin === 0 ? "&from=0" : ""}`;
}

export function linkedCase(): Linked | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  const text = fields.get("case");
  if (text === null) return undefined;
  // `parseFloat`, since a chat may glue a full stop to a link.
  const number = (name: string): number => parseFloat(fields.get(name) ?? "");
  const time = number("t") || 0;
  const place = { second: Math.ceil(time), isHalfway: time % 1 !== 0, origin: number("from") === 0 ? 0 : 1 };
  return { text: `${text.replaceAll(",", "\n")}\n`, place };
}
