// What the jobs share of the document: its elements, the toast, files and the clipboard.

import { word } from "./words";

const TOAST_MILLISECONDS = 5000;

export const byId = <Kind extends HTMLElement = HTMLElement>(id: string): Kind =>
  document.getElementById(id) as Kind;

let hiding: ReturnType<typeof setTimeout>;

export function toast(text: string): void {
  byId("toast").textContent = text;
  clearTimeout(hiding);
  hiding = setTimeout(() => (byId("toast").textContent = ""), TOAST_MILLISECONDS);
}

/** What has failed since the notice of it was last cleared. */
let failed: (() => unknown)[] = [];

/** Does `work`. If it fails, a notice stays until it is tried again, or some later request succeeds. */
export function attempt(work: () => unknown): void {
  const failedBefore = failed.length;
  void (async () => {
    try {
      const result = work();
      if (!(result instanceof Promise)) return;
      await result;
      if (failedBefore > 0 && failedBefore === failed.length) clearFailure();
    } catch (error) {
      console.error(error);
      failed.push(work);
      byId("failure-cause").textContent = error instanceof Error ? error.message : String(error);
      byId("failure").hidden = false;
      scrollTo(byId("failure"));
    }
  })();
}

export function clearFailure(): void {
  failed = [];
  byId("failure").hidden = true;
}

export function retry(): void {
  const again = failed;
  clearFailure();
  again.forEach(attempt);
}

/** Calls `action` for a click on any button of this name in `parent`, now or later. */
export function onButton(
  parent: HTMLElement,
  name: string,
  action: (button: HTMLButtonElement, click: MouseEvent) => unknown,
): void {
  parent.addEventListener("click", (click) => {
    const button = (click.target as Element).closest("button");
    if (button?.name === name) attempt(() => action(button, click));
  });
}

/** Calls `open` with a file that is picked in `section`, or dropped anywhere while that is shown. */
export function onFile(section: HTMLElement, open: (file: File) => Promise<void>): void {
  const picker = section.querySelector<HTMLInputElement>("[type=file]")!;
  onButton(section, "open", () => picker.click());
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) attempt(() => open(file));
    picker.value = "";
  };
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file || section.hidden) return;
    // The editor would otherwise insert it, in the wrong encoding and at any size.
    event.preventDefault();
    event.stopPropagation();
    attempt(() => open(file));
  };
  addEventListener("drop", drop, { capture: true });
}

export async function copy(text: string, done = word("copied")): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    toast(word("notCopied"));
  }
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function scrollTo(element: Element, block: ScrollLogicalPosition = "nearest"): void {
  element.scrollIntoView({ block, behavior: prefersStillness() ? "auto" : "smooth" });
}
