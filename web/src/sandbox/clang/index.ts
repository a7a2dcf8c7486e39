// The worker that compiles C and C++. src/web/native/clang.rs has the command lines.

import type { Runtime } from "../protocol";
import { type Runner, serve } from "../serve";
import { Llvm } from "./llvm.js";

async function start(runtime: Runtime): Promise<Runner> {
  const module = await WebAssembly.compile(runtime["clang.wasm"]);
  const llvm = new Llvm(module, new Uint8Array(runtime["clang.tar"]));

  return async (order, meter) => {
    try {
      const { code, printed, binary } = await llvm.run(order);
      for (const [descriptor, bytes] of printed) meter.write(descriptor, bytes);
      return { ...meter.result(code, {}), binary };
    } catch {
      // The compiler ran out of stack or of memory.
      return { ...meter.result(1, {}), exit: "memory" };
    }
  };
}

serve(start);
