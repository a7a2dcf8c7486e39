// The worker that runs Python, on Pyodide.

import { loadPyodide } from "pyodide";
import { info } from "../../node_modules/pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import harness from "../../../src/runner/warm/python/harness.py";
import { type Emscripten, Image } from "./image";
import { capMemory, Meter } from "./meter";
import type { Files, Order, Runtime } from "./protocol";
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

  const emscripten = Reflect.get(pyodide, "_module") as Emscripten;
  const { FS } = emscripten;
  /** Calls run.py, and not through Pyodide, which gives up for good once a stack has overflowed. */
  const call = (name: string, order: Order): void => {
    const statement = `__import__("baem").${name}(${JSON.stringify(JSON.stringify(order))})`;
    const address = emscripten.stringToNewUTF8(statement);
    if (emscripten._PyRun_SimpleString(address) !== 0) throw new Error("the interpreter is wrecked");
    emscripten._free(address);
  };
  FS.writeFile("harness.py", harness);
  FS.writeFile("baem.py", shell);
  pyodide.runPython("import baem");

  const booted = new Image(emscripten);
  /** The interpreter with this program compiled and its modules imported, but not run. */
  let prepared: { text: string; image: Image } | undefined;
  let isWarm = false;

  function reset(order: Order): void {
    if (order.isWarm) {
      if (!isWarm) booted.restore();
    } else if (prepared?.text === order.text) {
      prepared.image.restore();
    } else {
      booted.restore();
      call("prepare", order);
      prepared = { text: order.text, image: new Image(emscripten) };
    }
    isWarm = order.isWarm;
  }

  return (order, meter) => {
    try {
      reset(order);
      call("run", order);
      const [code, written] = JSON.parse(FS.readFile("/outcome", { encoding: "utf8" })) as [number, Files];
      return meter.result(code, written);
    } catch (error) {
      if (isTooDeep(error)) {
        try {
          call("report_overflow", order);
        } catch {
          meter.write(2, "Traceback (most recent call last):\nRecursionError\n");
        }
        meter.overflow();
      }
      booted.restore();
      return meter.result(1, {});
    }
  };
}

capMemory();
serve(start);
