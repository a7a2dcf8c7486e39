// The modules that web/bundle.js makes.

/** A script, bundled by itself, as text. */
declare module "bundled:*" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "engine:bindings" {
  export function initSync(options: { module: WebAssembly.Module }): unknown;
}

/** `contents` in src/web/first_screen.rs. */
declare module "engine:first-screen" {
  const contents: {
    version: string;
    words: Record<"en" | "ko", Record<string, string>>;
    limits: Record<"source" | "cases" | "file", number>;
    sizes: number[];
    samples: string[];
    example: { name: string; text: string };
    artwork: import("../../src/render/player/board.js").Artwork;
    task: Record<"en" | "ko", { statement: string; samples: string[] }>;
    /** By the name of their file. */
    starters: Record<"en" | "ko", Record<string, string>>;
  };
  export default contents;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
