// Node's globals, and what the worker calls to drive a script.

import { describeCrash, format, inspect } from "./format";
import { type Callback, Emitter, host, later, order, runNextTask } from "./host";
import { Buffer, fs, readline, stdin } from "./input";

const folder = order.path.replace(/\/[^/]*$/, "");

const writable = (fd: number) => ({
  fd,
  write(data: unknown, done?: unknown): boolean {
    host.write(fd, String(data));
    if (typeof done === "function") later(done as Callback);
    return true;
  },
});

/** From here on the host hears nothing, and soon stops a script that goes on. */
function end(code: number): void {
  host.exit(code, "");
}

let isExiting = false;
const process = Object.assign(new Emitter(), {
  stdin,
  stdout: writable(1),
  stderr: writable(2),
  platform: "linux",
  argv: ["node", order.path],
  env: {},
  exitCode: 0,
  cwd: () => folder,
  nextTick: (action: Callback, ...values: unknown[]) => queueMicrotask(() => action(...values)),
  exit(code?: number): never {
    if (!isExiting) {
      isExiting = true;
      process.emit("exit", code ?? process.exitCode);
    }
    end(code ?? process.exitCode);
    throw new Error();
  },
});

const join = (...parts: string[]): string => parts.join("/");
const modules: Record<string, object> = {
  fs,
  "fs/promises": fs.promises,
  readline,
  process,
  path: { join, resolve: join, dirname: () => folder },
  os: { EOL: "\n", platform: () => "linux" },
  util: { format, inspect },
  events: Object.assign(Emitter, {
    EventEmitter: Emitter,
    once: (emitter: Emitter, event: string) => new Promise((done) => emitter.once(event, done)),
  }),
};
// Editors add these by themselves, and nothing of them is used.
for (const name of [
  "assert",
  "buffer",
  "child_process",
  "constants",
  "crypto",
  "dns",
  "http",
  "net",
  "stream",
  "url",
]) {
  modules[name] = { Buffer };
}

function require(name: string): object {
  const found = modules[name.replace(/^node:/, "")];
  if (!found) throw new Error(`Cannot find module '${name}'`);
  return found;
}

const printer =
  (fd: number) =>
  (...values: unknown[]) =>
    host.write(fd, `${format(...values)}\n`);
const [log, error] = [printer(1), printer(2)];
modules.console = {
  log,
  info: log,
  debug: log,
  table: log,
  dir: log,
  error,
  warn: error,
  time() {},
  timeEnd: log,
};

const module = { exports: {} };
Object.assign(globalThis, {
  global: globalThis,
  process,
  console: modules.console,
  require: Object.assign(require, { main: module }),
  module,
  exports: module.exports,
  __dirname: folder,
  __filename: order.path,
  Buffer,
  structuredClone: (value: unknown): unknown => JSON.parse(JSON.stringify(value)),
  setImmediate: (action: Callback, ...values: unknown[]) => later(() => action(...values)),
  setTimeout: (action: Callback, delay = 1, ...values: unknown[]) => later(() => action(...values), delay),
  clearTimeout: (task?: object) => Object.assign(task ?? {}, { action() {} }),
});

// QuickJS does not tell of a rejection that nobody handles. In a script that catches nothing, any
// error that is made must be one.
let lastError: unknown;
if (/\b(async|await|Promise)\b/.test(order.text) && !/\bcatch\b/.test(order.text)) {
  interface Site {
    getFileName(): string;
    getLineNumber(): number;
  }
  Reflect.set(Error, "prepareStackTrace", (made: Error, sites: Site[]) => {
    lastError = made;
    return sites.map((site) => `    at ${site.getFileName()}:${site.getLineNumber()}`).join("\n");
  });
}

function crash(thrown: unknown): void {
  host.write(2, describeCrash(thrown));
  if (/call stack size|too much recursion/.test(inspect(thrown))) host.overflow("", "");
  end(1);
}

Object.assign(host, {
  crash,
  next(): void {
    if (lastError) crash(lastError);
    else if (!runNextTask()) process.exit();
  },
  tooDeep: () => crash(new RangeError("Maximum call stack size exceeded")),
  /** Is given the script's syntax error by itself, and that within a function, where more is allowed. */
  reject: (bare: Error, wrapped: Error) => crash(/\b(return|await)\b/.test(bare.message) ? wrapped : bare),
  start(script: Callback): void {
    const result = script.call(module.exports);
    if (result instanceof Promise) result.catch(crash);
  },
});
