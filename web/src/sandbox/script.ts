// A learner's JavaScript, as QuickJS is given it. Its lines keep their numbers.

const IMPORT = /^[ \t]*import\s+([\w$\s,{}*]+?)\s*from\s*(["'][^"'\n]+["'])/gm;

export function withoutImports(text: string): string {
  return text.replace(/^#!/, "//").replace(IMPORT, (whole, names: string, module: string) => {
    const parts = names.match(/\{[^}]*\}|[\w$]+(?=\s*(,|$))/g) ?? [];
    const bindings = parts.map((part) => `${part.replace(/\s+as\s+/g, ": ")} = require(${module})`);
    return `const ${bindings.join(", ").replaceAll("\n", " ")};${whole.replace(/[^\n]/g, "")}`;
  });
}

export function asFunction(text: string): string {
  // Only a module may await at its top level.
  const kind = text.search(IMPORT) < 0 ? "function" : "async function";
  return `(${kind} () {${withoutImports(text)}\n})`;
}

/** The start of a line, up to where a sum may go, and the sum in a form that changes nothing there. */
const SUMS: [RegExp, string][] = [
  [/^[ \t}]*(else\s+)?(if|while|switch)\s*\(/, "0+0,"],
  [/^[ \t}]*(else\s+)?return[ \t]+(?=[\w$([!])/, "0+0,"],
  [/^[ \t]*(?=(const|let)[\s[{])/, ";0+0;"],
  [/^[ \t]*var(?=[\s[{])/, " {}=0+0,"],
  [/^[ \t]*(?=for\s*\()/, "if(0+0);else "],
];

/**
 * QuickJS notes its line at a sum, but not at a condition or a declaration, and blames a crash
 * there on some line before. So each of these gets a sum. The result need not compile.
 */
export function withLines(text: string): string {
  let isInTemplate = false;
  const lines = text.split("\n").map((line) => {
    const sum = isInTemplate ? undefined : SUMS.find(([start]) => start.test(line));
    isInTemplate = isInTemplate !== (line.split("`").length % 2 === 0);
    return sum ? line.replace(sum[0], `$&${sum[1]}`) : line;
  });
  return lines.join("\n");
}
