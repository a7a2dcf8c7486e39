// The whole script of a sandbox's frame: it starts the worker, and hands it the port.
// Pyodide needs a module, and a frame with no origin can start one only from a `data:` address.

onmessage = ({ data: script, ports }: MessageEvent<ArrayBuffer>) => {
  const reader = new FileReader();
  reader.onload = () => {
    const worker = new Worker(reader.result as string, { type: "module" });
    worker.onerror = ({ message }) => parent.postMessage(message ?? "the sandbox did not start", "*");
    worker.postMessage(null, [...ports]);
  };
  reader.readAsDataURL(new Blob([script], { type: "text/javascript" }));
};
