// The worker that runs Python, on Pyodide.

import { loadPyodide } from "pyodide";
import { info } from "../../node_modules/pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import harness from "../../../src/runner/warm/python/harness.py";
import { Meter } from "./meter";
import type { Files, Runtime } from "./protocol";
import shell from "./run.py";
import { isTooDeep, type Runner, serve } from "./serve";

const SIGINT = 2;
/** In milliseconds. A script may catch the signal, so it comes again. */
const SIGNAL_EVERY = 10;
/** Pyodide asks for its files under some address. None is ever contacted. */
const HOME = "https://python.invalid/";

async function start(runtime: Runtime): Promise<Runner> {
  const fetch = self.fetch.bind(self);
  self.fetch = (address) => {
    const name = (address as URL).pathname.endsWith(".wasm") ? "python.wasm" : "python.zip";
    const headers = { "Content-Type": "application/wasm" };
    return Promise.resolve(new Response(runtime[name], { headers }));
  };
  const pyodide = await loadPyodide({
    indexURL: HOME,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: Object.create(null) as object,
    env: { PYTHONINSPECT: "", PYTHONDONTWRITEBYTECODE: "1" },
  });
  self.fetch = fetch;

  const writer = (descriptor: number) => ({
    write(bytes: Uint8Array): number {
      Meter.current?.write(descriptor, bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer(1));
  pyodide.setStderr(writer(2));

  // Python polls this for signals. It is meant to be shared memory, which a static host does not
  // allow, but anything that can be indexed will do.
  let signalledAt = 0;
  const signals = {
    get 0(): number {
      if (!Meter.current?.isOver() || performance.now() - signalledAt < SIGNAL_EVERY) return 0;
      signalledAt = performance.now();
      return SIGINT;
    },
    set 0(_cleared: number) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  // Pyodide's types leave out Emscripten's.
  const files = pyodide.FS as { writeFile(path: string, text: string): void };
  files.writeFile("harness.py", harness);
  const run = pyodide.runPython(`${shell}\nrun`) as (order: string) => string;

  return (order, meter) => {
    try {
      const [code, written] = JSON.parse(run(JSON.stringify(order))) as [number, Files];
      return meter.result(code, written, false);
    } catch (error) {
      // The browser's own stack ran out, or the program wrecked the interpreter.
      if (isTooDeep(error)) meter.write(2, "RecursionError: maximum recursion depth exceeded\n");
      return meter.result(1, {}, true);
    }
  };
}

serve(start);
