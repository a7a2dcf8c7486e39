// The large files, each gzipped: beside the page on the site, and inside it in a single file.

export type OnProgress = (fraction: number) => void;

const loaded = new Map<string, Promise<ArrayBuffer>>();

/** web/bundle.js writes an element for each, whose text is its address. */
const entry = (name: string): HTMLElement => document.getElementById(`asset:${name}`)!;

export const isIncluded = (name: string): boolean => entry(name) !== null;

/** The compiler is larger than what a browser keeps by itself. */
async function fetchKept(name: string): Promise<Response> {
  const address = new URL(entry(name).textContent, location.href).href;
  const cache = await caches.open("baem");
  const kept = await cache.match(address);
  if (kept) return kept;
  const response = await fetch(address);
  const earlier = (await cache.keys()).filter(({ url }) => url.includes(`/${name}.`));
  await Promise.all(earlier.map((request) => cache.delete(request)));
  if (response.ok) cache.put(address, response.clone()).catch(() => {});
  return response;
}

async function download(name: string, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  const plainly = (): Promise<Response> => fetch(entry(name).textContent);
  // Private windows and plain HTTP have no such cache.
  const response = await ("kept" in entry(name).dataset ? fetchKept(name).catch(plainly) : plainly());
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(
    response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}

/** Each file is fetched once, unless that fails. */
export async function load<Name extends string>(
  names: Name[],
  onProgress?: OnProgress,
): Promise<Record<Name, ArrayBuffer>> {
  const missing = names.filter((name) => !loaded.has(name));
  const total = missing.reduce((sum, name) => sum + Number(entry(name).dataset.bytes), 0);
  let received = 0;
  for (const name of missing) {
    const file = download(name, (count) => onProgress?.((received += count) / total));
    loaded.set(name, file);
    file.catch(() => loaded.delete(name));
  }
  const files = await Promise.all(names.map(async (name) => [name, await loaded.get(name)]));
  return Object.fromEntries(files) as Record<Name, ArrayBuffer>;
}
