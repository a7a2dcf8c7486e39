// The loop of a sandbox's worker, of any kind.

import { Meter } from "./meter";
import type { Order, Result, Runtime } from "./protocol";

export type Runner = (order: Order, meter: Meter) => Result | Promise<Result>;

/** Whether the browser's own stack has run out, in the words of any browser. */
export const isTooDeep = (error: unknown): boolean => /call stack|too much recursion/i.test(String(error));

/** In milliseconds. */
const MOMENT = 200;

/** The first order, and those of the rest that are over in a moment: the engine may not need them. */
async function runSome(run: Runner, orders: Order[]): Promise<Result[]> {
  const began = performance.now();
  const results: Result[] = [];
  for (const order of orders) {
    const isHurried = results.length > 0 && order.limits.milliseconds > MOMENT;
    Meter.current = new Meter(
      isHurried ? { ...order, limits: { ...order.limits, milliseconds: MOMENT } } : order,
    );
    const result = await run(order, Meter.current);
    Meter.current = undefined;
    if (isHurried && result.exit === "time") break;
    results.push(result);
    if (performance.now() - began > MOMENT) break;
  }
  return results;
}

/** Waits for a port and for the runtime's files on it, and then answers each order. */
export function serve(start: (runtime: Runtime) => Promise<Runner>): void {
  self.onmessage = ({ ports: [port] }: MessageEvent) => {
    if (!port) return;
    port.onmessage = ({ data }: MessageEvent<Runtime>) => {
      start(data).then(
        (run) => {
          port.onmessage = async ({ data }: MessageEvent<Order[]>) =>
            port.postMessage(await runSome(run, data));
          port.postMessage(null);
        },
        (error: unknown) => port.postMessage(String(error)),
      );
    };
  };
}
