// A runtime at rest is only its memory and its files. To copy them back takes a millisecond or two,
// and to start Python takes seconds, so this is how each run gets a fresh one.

/** What Pyodide's types leave out. */
export interface Emscripten {
  HEAPU8: Uint8Array;
  FS: {
    streams: (object | null)[];
    close(stream: object): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    lstat(path: string): { mode: number };
    isDir(mode: number): boolean;
    rmdir(path: string): void;
    unlink(path: string): void;
    readFile(path: string, options: { encoding: "utf8" }): string;
    writeFile(path: string, text: string): void;
  };
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _free(address: number): void;
  _sbrk(more: 0): number;
  _emscripten_stack_get_end(): number;
  _PyRun_SimpleString(address: number): number;
}

const STANDARD_STREAMS = 3;

export class Image {
  private readonly stackPointer: number;
  /** The memory on either side of the stack's unused part. */
  private readonly statics: Uint8Array;
  private readonly heap: Uint8Array;
  private readonly paths: Set<string>;

  constructor(private readonly runtime: Emscripten) {
    this.stackPointer = runtime.stackSave();
    this.statics = runtime.HEAPU8.slice(0, runtime._emscripten_stack_get_end());
    this.heap = runtime.HEAPU8.slice(this.stackPointer, runtime._sbrk(0));
    this.paths = new Set(this.contents("").map(({ path }) => path));
  }

  restore(): void {
    const { FS, HEAPU8 } = this.runtime;
    HEAPU8.set(this.statics);
    HEAPU8.set(this.heap, this.stackPointer);
    this.runtime.stackRestore(this.stackPointer);

    for (const stream of FS.streams.slice(STANDARD_STREAMS)) if (stream) FS.close(stream);
    FS.chdir("/");
    for (const { path, isFolder } of this.contents("")) {
      if (!this.paths.has(path)) FS[isFolder ? "rmdir" : "unlink"](path);
    }
  }

  /** All that is under a folder, the innermost first. */
  private contents(folder: string): { path: string; isFolder: boolean }[] {
    const { FS } = this.runtime;
    const names = FS.readdir(`${folder}/`).filter((name) => ![".", "..", "proc"].includes(name));
    return names.flatMap((name) => {
      const path = `${folder}/${name}`;
      const isFolder = FS.isDir(FS.lstat(path).mode);
      return [...(isFolder ? this.contents(path) : []), { path, isFolder }];
    });
  }
}
