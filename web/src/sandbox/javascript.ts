// The worker that runs JavaScript, on QuickJS. The browser's own engine cannot be held to a limit
// on memory: a program that allocates without end would take the whole tab with it.

import variant from "@jitl/quickjs-ng-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  Scope,
} from "quickjs-emscripten-core";
import node from "bundled:./node/index.ts";
import { capMemory, type Meter } from "./meter";
import type { Files, Order, Runtime } from "./protocol";
import { asFunction, withLines, withoutImports } from "./script";
import { isTooDeep, type Runner, serve } from "./serve";

/** Of the 5 MiB that this build of QuickJS has. */
const STACK_BYTES = 4 << 20;

/** Runs the script and then its callbacks, as Node's event loop does. */
function execute(context: QuickJSContext, scope: Scope, order: Order, meter: Meter): [number, Files] {
  let code: number | undefined;
  const written: Files = {};
  const isOver = (): boolean => code !== undefined || meter.isOver();
  context.runtime.setInterruptHandler(isOver);
  context.runtime.setMaxStackSize(STACK_BYTES);

  const host = scope.manage(context.newObject());
  const offer = (name: string, action: (first: string, second: string) => void): void => {
    const handle = context.newFunction(name, (first, second) => {
      if (code === undefined) action(context.getString(first), context.getString(second));
    });
    context.setProp(host, name, scope.manage(handle));
  };
  offer("write", (descriptor, text) => meter.write(Number(descriptor), text));
  offer("save", (name, text) => (written[name] = text));
  offer("exit", (status) => (code = Number(status) & 255));
  offer("overflow", () => meter.overflow());
  context.setProp(host, "order", scope.manage(context.newString(JSON.stringify(order))));
  context.setProp(context.global, "host", host);
  scope.manage(context.unwrapResult(context.evalCode(node, "node:internal")));

  /** Calls what node/index.ts has put on `host`. */
  const call = (name: string, ...values: QuickJSHandle[]) =>
    scope.manage(context.callMethod(host, name, values));
  const check = (result: { error?: QuickJSHandle; dispose(): void }): void => {
    if (result.error && !isOver()) call("crash", result.error);
    result.dispose();
  };
  const compile = (text: string, compileOnly: boolean) =>
    scope.manage(context.evalCode(text, order.path, { type: "global", compileOnly }));

  if (order.input === null) {
    const { error } = compile(asFunction(order.text), true);
    // The function's own braces hide one that is missing or left over.
    if (error) call("reject", compile(withoutImports(order.text), true).error ?? error, error);
    return [error ? 1 : 0, written];
  }

  let script = compile(asFunction(withLines(order.text)), false);
  if (script.error) script = compile(asFunction(order.text), false);
  const [start, next] = ["start", "next"].map((name) => scope.manage(context.getProp(host, name)));
  try {
    check(script.error ? script : context.callFunction(start, host, script.value));
    while (!isOver()) {
      check(context.runtime.executePendingJobs());
      if (!isOver()) check(context.callFunction(next, host));
    }
  } catch (error) {
    // The script's frames are still in QuickJS's memory, so an error made now has their lines.
    if (isTooDeep(error)) call("tooDeep");
    throw error;
  }
  return [code ?? 1, written];
}

async function start(runtime: Runtime): Promise<Runner> {
  const wasmModule = await WebAssembly.compile(runtime["javascript.wasm"]);
  const instantiate = () =>
    newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmLocation: "unused" }));
  let quickJs = await instantiate();

  return async (order, meter) => {
    // Not `withScope`: tidying up after a trap would only trap again, and hide the first.
    const scope = new Scope();
    try {
      const [code, written] = execute(scope.manage(quickJs.newContext()), scope, order, meter);
      scope.dispose();
      return meter.result(code, written);
    } catch {
      // The browser's own stack or the memory ran out, and QuickJS was left half way.
      const result = meter.result(1, {});
      quickJs = await instantiate();
      return result;
    }
  };
}

capMemory();
serve(start);
