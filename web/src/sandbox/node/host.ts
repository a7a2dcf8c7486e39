// This folder runs inside QuickJS, before the script: it is as much of Node as solutions use.

import type { Order } from "../protocol";

interface Host {
  order: string;
  write(descriptor: number, text: string): void;
  save(name: string, text: string): void;
  exit(code: number, unused: ""): void;
  overflow(unused: "", alsoUnused: ""): void;
}

export const host = Reflect.get(globalThis, "host") as Host;
Reflect.deleteProperty(globalThis, "host");

export const order = JSON.parse(host.order) as Order;

export type Callback = (...values: unknown[]) => unknown;

interface Task {
  at: number;
  action: () => unknown;
}

/** The event loop's queue. Time is only an order here: nothing waits. */
const tasks: Task[] = [];
let now = 0;

export function later(action: () => unknown, delay = 0): Task {
  const task = { at: now + delay, action };
  tasks.splice(tasks.findLastIndex(({ at }) => at <= task.at) + 1, 0, task);
  return task;
}

/** Returns whether there was one. */
export function runNextTask(): boolean {
  const task = tasks.shift();
  now = task?.at ?? now;
  task?.action();
  return task !== undefined;
}

export class Emitter {
  private listeners: Record<string, Callback[]> = {};

  on(event: string, listener: Callback): this {
    this.listeners[event] = [...(this.listeners[event] ?? []), listener];
    return this;
  }

  addListener(event: string, listener: Callback): this {
    return this.on(event, listener);
  }

  once(event: string, listener: Callback): this {
    const first: Callback = (...values) => {
      this.off(event, first);
      listener.apply(this, values);
    };
    return this.on(event, first);
  }

  off(event: string, listener: Callback): this {
    this.listeners[event] = this.listeners[event]?.filter((other) => other !== listener) ?? [];
    return this;
  }

  removeListener(event: string, listener: Callback): this {
    return this.off(event, listener);
  }

  removeAllListeners(event: string): this {
    this.listeners[event] = [];
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.listeners[event] ?? []) listener.apply(this, values);
  }
}
