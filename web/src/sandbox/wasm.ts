// The worker that runs compiled C and C++, each run in a new instance.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { Checks, Trap } from "./checks";
import type { Meter } from "./meter";
import type { Files, Order, Result } from "./protocol";
import { isTooDeep, type Runner, serve } from "./serve";

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  __stack_pointer: WebAssembly.Global<"i32">;
}

const PAGE = 1 << 16;
const MOST_MEMORY = 1 << 30;
const fileOf = (text: string): File => new File(new TextEncoder().encode(text));

/** The heap's only way to grow. */
function heap(memory: () => WebAssembly.Memory, { limits }: Order, meter: Meter): (more: number) => number {
  let counted = 0;
  return (more) => {
    // One huge table costs nothing in a contest, as long as little of it is touched.
    const isSparse = more > limits.memory && counted < limits.memory / 8;
    counted += isSparse ? 0 : more >>> 0;
    const isAllowed = meter.allows(memory().buffer.byteLength + more > MOST_MEMORY ? Infinity : counted);
    if (!isAllowed) throw new Trap("SIGKILL");
    return memory().grow(Math.ceil(more / PAGE)) * PAGE;
  };
}

function execute(module: WebAssembly.Module, order: Order, meter: Meter): Result {
  const streams = [1, 2].map(
    (descriptor) =>
      new ConsoleStdout((bytes) => {
        meter.write(descriptor, bytes);
        if (meter.isOver()) throw new Trap("SIGKILL");
      }),
  );
  const files = new Map(Object.entries(order.files).map(([name, text]) => [name, fileOf(text)]));
  const descriptors = [
    new OpenFile(fileOf(order.input ?? "")),
    ...streams,
    new PreopenDirectory("/", new Map(files)),
  ];
  const wasi = new WASI(["program", `${order.copy}`], [], descriptors, { debug: false });
  const memory = (): WebAssembly.Memory => exports.memory;
  const checks = new Checks(memory, order.isStrict);
  const env = { ...checks.imports, __wrap_sbrk: heap(memory, order, meter) };
  const instance = new WebAssembly.Instance(module, { env, wasi_snapshot_preview1: wasi.wasiImport });
  const exports = instance.exports as unknown as Exports;

  try {
    const code = wasi.start({ exports }) & 255;
    const now = [...files].map(([name, { data }]) => [name, new TextDecoder().decode(data)]);
    const written = Object.fromEntries(now.filter(([name, text]) => text !== order.files[name])) as Files;
    meter.isOver();
    return { ...meter.result(code, written), fault: checks.fault };
  } catch (error) {
    if (isTooDeep(error) || exports.__stack_pointer.value < 0) {
      meter.write(2, "stack overflow");
      meter.overflow();
    }
    const result = meter.result(1, {});
    if (typeof result.exit === "string") return { ...result, fault: checks.fault };
    const signal = checks.ended(error, result.errors);
    return { ...result, exit: { signal }, fault: checks.fault };
  }
}

function start(): Promise<Runner> {
  let module: WebAssembly.Module;
  return Promise.resolve((order, meter) => {
    if (order.binary) module = new WebAssembly.Module(order.binary);
    return execute(module, order, meter);
  });
}

serve(start);
