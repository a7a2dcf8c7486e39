// Writes what the probes in a JavaScript program see. ../probes.rs describes the lines.
// eslint-disable-next-line no-unused-vars -- the probes call it
function baemStep(place, inSight) {
  baemStep.step ??= baemRecorder();
  return baemStep.step(place, inSight);
}

function baemRecorder() {
  const [WIDTH, INNER_WIDTH, OFTEN, MOST_PROBES, MOST_LETTERS, RESUME, ...KEPT] = [0, 0, 0, 0, 0, 0];
  const DEPTH = 4;
  const MORE = ["?", "…"];

  // The program is free to have a `Map` or a `Set` of its own.
  const { Array, ArrayBuffer, JSON, Map, Number, Object, Set, String, process } = globalThis;
  const getters = {};
  const seen = new Map();
  let visits = [];
  let [probes, letters, kept, missed, isNoting] = [0, 0, 0, 0, false];

  const group = (kind, items, depth) => {
    const width = depth < DEPTH && kind === "l" ? INNER_WIDTH : WIDTH;
    const some = [kind];
    for (const item of items) {
      if (some.length > width) return [...some, MORE];
      some.push(plain(item, depth - 1));
    }
    return some;
  };

  const plain = (value, depth) => {
    if (Number.isInteger(value) || typeof value === "boolean") return value;
    if (typeof value === "string") return value.slice(0, 80);
    if (typeof value === "function") return null;
    if (typeof value !== "object" || value === null) return ["?", String(value)];
    if (depth === 0) return MORE;
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return group("l", value, depth);
    if (value instanceof Set) return group("s", value, depth);
    if (value instanceof Map) return group("m", [...value].flat(), depth);
    const fields = Object.entries(value);
    if (fields.some(([name]) => !/^[a-z_$]/i.test(name))) return group("m", fields.flat(), depth);
    // A module has many fields, and functions among them.
    if (fields.some(([, item]) => typeof item === "function")) return null;
    // What is inside `this` is as wide as a variable would be.
    const inner = (item) => (Array.isArray(item) && depth === DEPTH ? depth : depth - 1);
    return ["o", ...fields.flatMap(([name, item]) => [name, plain(item, inner(item))])];
  };

  const changes = (key) => {
    let value;
    try {
      value = plain(getters[key](), DEPTH);
    } catch {
      // It has not been declared yet.
      return [];
    }
    const isLong = value?.[0] === "l" && value.length > 16;
    const now = (isLong ? value.slice(1) : [value]).map((item) => JSON.stringify(item));
    const before = seen.get(key) ?? [];
    seen.set(key, now);
    if (now.length !== before.length) return [JSON.stringify([key, value])];
    const told = (text, at) => (isLong ? `["${key}",${at},${text}]` : `["${key}",${text}]`);
    return now.flatMap((text, at) => (text === before[at] ? [] : [told(text, at)]));
  };

  const write = (parts) => {
    const line = `\x1e[${parts}]\n`;
    letters += line.length;
    process.stdout.write("\x1e");
    process.stderr.write(line);
  };

  return (place, inSight) => {
    if (isNoting) return true;
    if (++probes > MOST_PROBES || letters > MOST_LETTERS) {
      write([]);
      process.exit(0);
    }
    if (KEPT.includes(place)) {
      if (++kept === RESUME) visits = [];
    } else if ((visits[place] = (visits[place] ?? 0) + 1) > OFTEN) {
      missed = 1;
      return true;
    }
    isNoting = true;
    Object.assign(getters, inSight());
    write([place, missed, ...Object.keys(getters).flatMap(changes)]);
    [isNoting, missed] = [false, 0];
    return true;
  };
}
