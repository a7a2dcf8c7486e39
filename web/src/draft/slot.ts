// The one way by which a person's work changes, so that nothing replaces it without keeping it.

import { toast } from "../page";
import { word } from "../words";
import { isSame, type Kind, type Work } from "./format";
import { draft, keep, news, save } from "./storage";

const slots = new Map<Kind, { replace(value: Work[Kind]): void }>();

export const restore = (kind: Kind, value: Work[Kind]): void => slots.get(kind)?.replace(value);

export class Slot<Name extends Kind> {
  private current: Work[Name];

  /** `show` is given each value but the first, and those of `edit`. */
  constructor(
    private readonly kind: Name,
    blank: Work[Name],
    private readonly show: (value: Work[Name], isFromAnotherTab: boolean) => void,
  ) {
    const stored = (): Work[Name] => (draft[kind] as Work[Name] | undefined) ?? blank;
    this.current = stored();
    news.addEventListener(kind, () => show((this.current = stored()), true));
    slots.set(kind, this);
  }

  get value(): Work[Name] {
    return this.current;
  }

  /** For a change that the person made, and sees. If it is drastic, the old value is kept. */
  edit(value: Work[Name], isDrastic: boolean): void {
    if (isDrastic && !isSame(value, this.current)) keep(this.kind, this.current);
    this.current = value;
    save({ [this.kind]: value });
  }

  /** For a change that the page makes. */
  replace(value: Work[Name]): void {
    this.makeWayFor(value);
    this.edit(value, false);
    this.show(value, false);
  }

  /** Keeps the value, and says so, since `other` is about to be shown in its place. */
  makeWayFor(other: Work[Name]): void {
    if (!isSame(other, this.current) && keep(this.kind, this.current)) toast(word("kept"));
  }
}
