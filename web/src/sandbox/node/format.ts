// Values and crashes as text, near enough to Node's for a learner and for the engine's hints.

import { order } from "./host";

const DEEPEST = 2;

export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (value instanceof Error) return `${String(value)}\n${value.stack}`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);

  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (depth > DEEPEST) return isList ? "[Array]" : "[Object]";
  const inner = (item: unknown): string => inspect(item, depth + 1);
  const within = (open: string, items: string[], close: string): string =>
    items.length ? `${open} ${items.join(", ")} ${close}` : open + close;
  if (isList) return within("[", Array.from(value as unknown[], inner), "]");
  if (value instanceof Set) return within(`Set(${value.size}) {`, [...value].map(inner), "}");
  if (value instanceof Map) {
    return within(
      `Map(${value.size}) {`,
      [...value].map((pair) => pair.map(inner).join(" => ")),
      "}",
    );
  }
  return within(
    "{",
    Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`),
    "}",
  );
}

/** What `console.log` prints. */
export function format(...values: unknown[]): string {
  const plain = (value: unknown): string => (typeof value === "string" ? value : inspect(value));
  if (typeof values[0] !== "string" || values.length === 1) return values.map(plain).join(" ");
  const first = (values.shift() as string).replace(/%[sdifoOj%]/g, (mark) => {
    if (mark === "%%") return "%";
    if (!values.length) return mark;
    return mark === "%i" ? String(parseInt(plain(values.shift()))) : plain(values.shift());
  });
  return [first, ...values.map(plain)].join(" ");
}

/** QuickJS's commonest complaints, and Node's for the same. */
const AS_NODE: [RegExp, string][] = [
  [/cannot read property '(.*)' of (undefined|null)/, "Cannot read properties of $2 (reading '$1')"],
  [/cannot set property '(.*)' of (undefined|null)/, "Cannot set properties of $2 (setting '$1')"],
  [/cannot read property of (undefined|null)/, "Cannot read properties of $1"],
  [/'.*' is read-only/, "Assignment to constant variable."],
  [/unexpected token in expression: ''|Unexpected token ''/, "Unexpected end of input"],
  [/unexpected token in expression: /, "Unexpected token "],
  [/(\S+) is not initialized/, "Cannot access '$1' before initialization"],
];

export function describeCrash(error: unknown): string {
  if (!(error instanceof Error)) return `Uncaught ${inspect(error)}\n`;
  const message = AS_NODE.reduce((text, [theirs, nodes]) => text.replace(theirs, nodes), String(error));
  const frames = (error.stack ?? "")
    .split("\n")
    .filter((frame) => frame.includes(order.path) && !frame.includes("<eval>"))
    // QuickJS's columns are not to be trusted.
    .map((frame) => frame.replace(/(:\d+):\d+/, "$1"));
  const lines = order.text.split("\n");
  const line = Math.min(Number(/:(\d+)\)?$/.exec(frames[0] ?? "")?.[1]), lines.length);
  const quoted = line ? `${order.path}:${line}\n${lines[line - 1]}\n\n` : "";
  return `${quoted}${[message, ...(order.input === null ? [] : frames)].join("\n")}\n`;
}
