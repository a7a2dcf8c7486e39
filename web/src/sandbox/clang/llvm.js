// LLVM's tools, which are one WASI program. web/bundle.js runs them too, for the precompiled header.

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { parseTar } from "nanotar";

/** The file that an order may bring, and whose contents are handed back. */
const PROGRAM = "program";

// The shim copies a whole file at each write that lengthens it, and clang makes thousands.
const write = OpenFile.prototype.fd_write;
/** @param {Uint8Array} bytes */
OpenFile.prototype.fd_write = function (bytes) {
  const { data } = this.file;
  const end = Number(this.file_pos) + bytes.length;
  if (end > data.length) {
    const room = end > data.buffer.byteLength ? new Uint8Array(2 * end) : new Uint8Array(data.buffer);
    if (room.buffer !== data.buffer) room.set(data);
    this.file.data = room.subarray(0, end);
  }
  return write.call(this, bytes);
};

/** @param {[path: string, contents: Uint8Array][]} files */
function folderOf(files) {
  const root = new Directory([]);
  for (const [path, data] of files) {
    const names = path.split("/");
    const name = names.pop() ?? "";
    let folder = root;
    for (const each of names) {
      if (!folder.contents.has(each)) folder.contents.set(each, new Directory([]));
      folder = /** @type {Directory} */ (folder.contents.get(each));
    }
    // The constructor would copy them.
    folder.contents.set(name, Object.assign(new File([]), { data }));
  }
  return root;
}

export class Llvm {
  /** @param {WebAssembly.Module} module @param {Uint8Array} archive all that is there for every order */
  constructor(module, archive) {
    this.module = module;
    this.installed = folderOf(parseTar(archive).map(({ name, data }) => [name, data ?? new Uint8Array()]));
  }

  /**
   * Runs the commands up to the first that fails. Of that one, only its own words are kept.
   * @param {{ commands: string[][], files: Record<string, string>, binary?: Uint8Array }} order
   */
  async run({ commands, files, binary }) {
    const encoder = new TextEncoder();
    const { contents } = folderOf(Object.entries(files).map(([path, text]) => [path, encoder.encode(text)]));
    for (const [name, entry] of this.installed.contents) contents.set(name, entry);
    if (binary) contents.set(PROGRAM, new File(binary));

    /** @type {[descriptor: number, bytes: Uint8Array][]} */
    const printed = [];
    const streams = [1, 2].map(
      (descriptor) => new ConsoleStdout((bytes) => printed.push([descriptor, bytes])),
    );
    for (const command of commands) {
      const earlier = printed.length;
      const descriptors = [new OpenFile(new File([])), ...streams, new PreopenDirectory("/", contents)];
      const wasi = new WASI(["llvm", ...command], [], descriptors, { debug: false });
      const instance = await WebAssembly.instantiate(this.module, {
        wasi_snapshot_preview1: wasi.wasiImport,
      });
      const code = wasi.start(/** @type {Parameters<WASI["start"]>[0]} */ (instance));
      if (code !== 0) return { code, printed: printed.slice(earlier) };
    }
    const made = contents.get(PROGRAM);
    return { code: 0, printed, binary: made instanceof File ? made.data : undefined };
  }
}
