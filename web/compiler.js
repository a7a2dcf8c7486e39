// The compiler's files for the page: clang, and an archive of all that it reads.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTar, parseTar } from "nanotar";
import { Llvm } from "./src/sandbox/clang/llvm.js";

const PACKAGE = join(import.meta.dirname, "node_modules/@yowasp/clang/gen");
/** Other processors' headers, other tools' headers, and libraries that nothing links. */
const UNUSED = /intrin|opencl|altivec|hexagon|cuda|hlsl|sanitizer\/|__cxx03|^share|\.so$|profile\.a$/;

/**
 * `order` is the engine's, for the precompiled header. That takes a while, so it is kept in `cache`.
 * @param {Parameters<Llvm["run"]>[0]} order @param {string} cache
 */
export async function compilerFiles(order, cache) {
  const clang = readFileSync(join(PACKAGE, "llvm.core.wasm"));
  const files = parseTar(new Uint8Array(readFileSync(join(PACKAGE, "llvm-resources.tar"))))
    .filter(({ name, type }) => type === "file" && !UNUSED.test(name))
    .map(({ name, data }) => ({ name: `usr/${name}`, data: data ?? new Uint8Array() }));
  const archive = () => createTar(files, { attrs: { mtime: 0 } });

  const digest = createHash("sha256").update(JSON.stringify(order)).update(clang).digest("hex");
  const header = join(cache, `${digest.slice(0, 10)}.pch`);
  if (!existsSync(header)) {
    const { binary, printed } = await new Llvm(new WebAssembly.Module(clang), archive()).run(order);
    if (!binary) throw new Error(Buffer.concat(printed.map(([, bytes]) => bytes)).toString());
    writeFileSync(header, binary);
  }
  files.push({ name: "all.pch", data: readFileSync(header) });
  return { "clang.wasm": clang, "clang.tar": Buffer.from(archive()) };
}
