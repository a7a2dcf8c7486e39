// A group: its files or its folder, the table, and the reports.

import contents from "engine:first-screen";
import type { Table } from "../engine/asks";
import { attempt, byId, copy, download, onButton, scrollTo, toast } from "../page";
import { hasCompiler } from "../sandbox";
import { onLanguage, setWord, word } from "../words";
import type { Bench } from "./bench";

interface Found {
  path: string;
  file: File;
}

async function filesUnder(entry: FileSystemEntry): Promise<Found[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((got, failed) => (entry as FileSystemFileEntry).file(got, failed));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Found[] = [];
  // A repository's own folder has thousands of files, and no solution.
  while (!entry.name.startsWith(".")) {
    const some = await new Promise<FileSystemEntry[]>((got, failed) => reader.readEntries(got, failed));
    if (some.length === 0) break;
    found.push(...(await Promise.all(some.map(filesUnder))).flat());
  }
  return found;
}

function dropped(item: DataTransferItem): Promise<Found[]> {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  return entry ? filesUnder(entry) : Promise.resolve(file ? [{ path: file.name, file }] : []);
}

export class Group {
  private readonly name = byId<HTMLInputElement>("group-name");
  private found: Found[] = [];

  constructor(private readonly bench: Bench) {
    const section = byId("group");
    for (const picker of section.querySelectorAll<HTMLInputElement>("[type=file]")) {
      onButton(section, picker.name, () => picker.click());
      picker.onchange = () => {
        const found = [...(picker.files ?? [])].map((file) => ({
          path: file.webkitRelativePath || file.name,
          file,
        }));
        picker.value = "";
        attempt(() => this.judge(found));
      };
    }
    addEventListener("drop", ({ dataTransfer }) => {
      if (section.hidden || !dataTransfer?.files.length) return;
      const all = Promise.all([...dataTransfer.items].map(dropped));
      attempt(async () => this.judge((await all).flat()));
    });
    this.name.onchange = () => this.found.length > 0 && attempt(() => this.judge(this.found));
    onButton(section, "report", ({ value: format }) =>
      bench.engine.ask("group-report", { format }, { onFile: (bytes) => download(`group.${format}`, bytes) }),
    );
    byId("table").onclick = (click) => this.onClick(click);
    onLanguage(
      () => this.found.length > 0 && attempt(async () => this.show(await bench.engine.ask("group", {}))),
    );
  }

  private async judge(found: Found[]): Promise<void> {
    if (this.bench.isBusy) return toast(word("busy"));
    const { engine } = this.bench;
    const note = byId("group-note");
    this.found = found.toSorted((one, other) => one.path.localeCompare(other.path));
    this.show({ html: "", rows: 0 });
    note.hidden = true;

    const isWhole = await this.bench.whileBusy("judging", null, async (run) => {
      const paths = this.found.map(({ path }) => path);
      const chosen = await engine.ask("new-group", { paths, name: this.name.value.trim() });
      for (const [done, index] of chosen.entries()) {
        const { path, file } = this.found[index];
        byId("progress-file").textContent = `[${done + 1}/${chosen.length}] ${path}`;
        const isTooLarge = file.size > contents.limits[path.endsWith(".ipynb") ? "file" : "source"];
        const bytes = isTooLarge ? undefined : new Uint8Array(await file.arrayBuffer());
        const table = await engine.ask(
          "member",
          { path, hasCompiler: hasCompiler(), isTooLarge },
          { bytes, run },
        );
        if (!table) return false;
        this.show(table);
      }
      return true;
    });
    setWord(note, isWhole ? "noSolutions" : "groupStopped");
    note.hidden = isWhole === true && !byId("reports").hidden;
  }

  private show({ html, rows }: Table): void {
    byId("table").innerHTML = html;
    byId("reports").hidden = rows === 0;
  }

  /** The report's own links would change the page's address, and its buttons have no script here. */
  private onClick(click: MouseEvent): void {
    const { dataset, hash } = (click.target as Element).closest<HTMLAnchorElement>("a, button") ?? {};
    if (dataset?.copy) void copy(dataset.copy);
    if (!hash) return;
    click.preventDefault();
    scrollTo(byId(hash.slice(1)), "start");
    byId(hash.slice(1)).focus({ preventScroll: true });
  }
}
