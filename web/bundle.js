// Makes baem.html, baem-full.html and site in target/web, from web/src and the engine that web/build made.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { promisify } from "node:util";
import { gzip, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { compilerFiles } from "./compiler.js";

const web = import.meta.dirname;
const root = join(web, "..");
const out = join(root, "target/web");
const read = (/** @type {string[]} */ ...path) => readFileSync(join(...path));

const SITE = "'self'";
const LARGEST_FILE = 20e6;
const LARGEST_FULL_FILE = 70e6;
/** It becomes an address, in base 64, and Chromium takes none over 2 MiB. */
const LARGEST_SANDBOX_SCRIPT = 1.5e6;
const LARGEST_FIRST_SCREEN = 1e6;

/** The folders of the npm packages that went into a bundle. @type {Set<string>} */
const packages = new Set();
/** The text of each script that another holds. @type {Record<string, string>} */
const held = {};

/** @param {string} entry under web/src @param {string} firstScreen JSON @returns {Promise<string>} */
async function bundle(entry, firstScreen = "") {
  const { outputFiles, metafile } = await build({
    entryPoints: [join(web, "src", entry)],
    absWorkingDir: web,
    bundle: true,
    write: false,
    metafile: true,
    preserveSymlinks: true, // Or the packages in a linked node_modules would get no notice.
    minifyWhitespace: true,
    minifyIdentifiers: !entry.endsWith("python.ts"), // Pyodide relies on its names.
    format: "iife",
    target: "es2022",
    charset: "utf8",
    loader: { ".py": "text" },
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"https://sandbox.invalid/"' },
    plugins: [
      {
        name: "made-here",
        setup({ onResolve, onLoad }) {
          onResolve({ filter: /^engine:bindings$/ }, () => ({ path: join(out, "engine/baem.js") }));
          onResolve({ filter: /^(engine|bundled):/ }, ({ path }) => ({ path, namespace: "made" }));
          onLoad({ filter: /^engine:/, namespace: "made" }, () => ({
            contents: firstScreen,
            loader: "json",
          }));
          onLoad({ filter: /^bundled:/, namespace: "made" }, async ({ path }) => {
            const name = path.replace("bundled:./", "");
            return { contents: (held[name] = await bundle(join("sandbox", name))), loader: "text" };
          });
        },
      },
    ],
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) packages.add(join(web, folder));
  }
  return outputFiles[0].text;
}

/** Runs the engine's worker here. @param {string} script @param {Buffer<ArrayBuffer>} wasm */
function startEngine(script, wasm) {
  let answer = "";
  const postMessage = (/** @type {{message: string}} */ { message }) => (answer = message);
  const worker = Object.assign(globalThis, {
    postMessage,
    onmessage: /** @type {(event: object) => void} */ (() => {}),
  });
  runInThisContext(script);
  worker.onmessage({ data: new WebAssembly.Module(wasm) });
  return (/** @type {string} */ ask) => {
    worker.onmessage({ data: { message: JSON.stringify({ ask, lang: "en" }) } });
    return JSON.parse(answer).reply;
  };
}

/** Fails on a word that the page lacks, or never shows. @param {string[]} known */
function checkWords(known) {
  const files = readdirSync(join(web, "src"), { recursive: true, encoding: "utf8" }).filter((file) =>
    /\.(ts|html)$/.test(file),
  );
  const source = files.map((file) => read(web, "src", file)).join("\n");
  const asked = [...source.matchAll(/(?:data-word=|data-label=|\bword\(|setWord\(.*, )"(\w+)"/g)].map(
    ([, name]) => name,
  );
  const missing = asked.filter((name) => !known.includes(name));
  const unused = known.filter((name) => !source.includes(`"${name}"`) && !source.includes(`{{${name}}}`));
  if (missing.length || unused.length) throw new Error(`words missing: ${missing}; words unused: ${unused}`);
}

function notices() {
  // The packages of Pyodide and of clang have no licence file, so their notices are kept here.
  const folders = [...packages].filter((folder) => !folder.endsWith("/pyodide"));
  folders.push(join(web, "pyodide"), join(web, "clang"));
  const flags = ["--target=wasm32-unknown-unknown", "--no-default-features", "--features=web"];
  return execFileSync(".ci/notices.py", [...flags, ...folders.sort().map((folder) => `--also=${folder}`)], {
    cwd: root,
  });
}

const engine = { script: await bundle("engine/worker.ts"), wasm: read(out, "engine/engine.wasm") };
const ask = startEngine(engine.script, engine.wasm);
const firstScreen = ask("first-screen");
checkWords(Object.keys(firstScreen.words.en));
const script = await bundle("main.ts", JSON.stringify(firstScreen));
const style = await bundle("style/index.css");

/** @type {Record<string, string | Buffer>} */
const assets = {
  "engine.js": engine.script,
  "engine.wasm": engine.wasm,
  "python.js": await bundle("sandbox/python.ts"),
  "python.wasm": read(web, "node_modules/pyodide/pyodide.asm.wasm"),
  "python.zip": read(web, "node_modules/pyodide/python_stdlib.zip"),
  "javascript.js": await bundle("sandbox/javascript.ts"),
  "javascript.wasm": read(
    web,
    "node_modules/@jitl/quickjs-ng-wasmfile-release-sync/dist/emscripten-module.wasm",
  ),
  "wasm.js": await bundle("sandbox/wasm.ts"),
  "clang.js": await bundle("sandbox/clang/index.ts"),
  ...(await compilerFiles(ask("precompilation"), join(out, "engine"))),
};
assets["notices.txt"] = notices();
const packed = await Promise.all(
  Object.entries(assets).map(async ([name, contents]) => ({ name, bytes: await promisify(gzip)(contents) })),
);
const isCompilers = (/** @type {string} */ name) => name.startsWith("clang.");

/** @param {string | Buffer} contents @param {"base64" | "hex"} encoding */
const digest = (contents, encoding) => createHash("sha256").update(contents).digest(encoding);

/**
 * @param {typeof packed} files @param {string} origins where they may come from
 * @param {(name: string, bytes: Buffer) => string} addressOf
 */
function page(files, origins, addressOf) {
  // A sandbox's frame inherits this policy, so its script is named too.
  const scripts = [script, held["frame.ts"]].map((text) => `'sha256-${digest(text, "base64")}'`).join(" ");
  const inBoth = (/** @type {string} */ name) =>
    `${firstScreen.words.ko[name]} · ${firstScreen.words.en[name]}`;
  const entries = files.map(({ name, bytes }) => {
    const data = `data-bytes="${bytes.length}"${isCompilers(name) && origins === SITE ? " data-kept" : ""}`;
    return `<script type="text/plain" id="asset:${name}" ${data}>${addressOf(name, bytes)}</script>`;
  });
  /** @type {Record<string, string>} */
  const parts = {
    policy:
      `default-src 'none'; script-src ${scripts} 'wasm-unsafe-eval'; worker-src blob: data:; connect-src ${origins}; ` +
      "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'",
    icon: `data:image/svg+xml;base64,${read(web, "src/icon.svg").toString("base64")}`,
    assets: entries.join("\n"),
    style,
    script,
  };
  return read(web, "src/page.html")
    .toString()
    .replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? inBoth(name));
}

/** @param {string} what @param {number} bytes @param {number} most */
function report(what, bytes, most) {
  console.log(`${what}: ${(bytes / 1e6).toFixed(2)} MB`);
  if (bytes > most) throw new Error(`${what} is over ${most / 1e6} MB`);
}

const site = join(out, "site");
rmSync(site, { recursive: true, force: true });
mkdirSync(site);
const index = page(packed, SITE, (name, bytes) => {
  // The digest keeps a cache from mixing two releases. A host might unpack a `.gz` on the way.
  const file = `${name}.${digest(bytes, "hex").slice(0, 10)}.bin`;
  writeFileSync(join(site, file), bytes);
  return file;
});
writeFileSync(join(site, "index.html"), index);
writeFileSync(join(site, "notices.txt"), assets["notices.txt"]);
const singles = [
  { name: "baem.html", files: packed.filter(({ name }) => !isCompilers(name)), most: LARGEST_FILE },
  { name: "baem-full.html", files: packed, most: LARGEST_FULL_FILE },
];
for (const { name, files, most } of singles) {
  const single = page(
    files,
    "data:",
    (_, bytes) => `data:application/gzip;base64,${bytes.toString("base64")}`,
  );
  writeFileSync(join(out, name), single);
  report(`target/web/${name}`, Buffer.byteLength(single), most);
}
report("Python's sandbox", Buffer.byteLength(assets["python.js"]), LARGEST_SANDBOX_SCRIPT);
report("the first screen of target/web/site, gzipped", gzipSync(index).length, LARGEST_FIRST_SCREEN);
