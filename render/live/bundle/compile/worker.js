// Follows Go's own wasm_exec.js in the worker. From here on, cmd/engine answers the messages.
onmessage = async (/** @type {MessageEvent<WebAssembly.Module>} */ { data: module }) => {
  // The engine prints nothing but a panic, and its first line is the cause.
  let cause = "";
  console.log = (line) => {
    cause ||= line;
    console.error(line);
  };
  try {
    const go = new (Reflect.get(globalThis, "Go"))();
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  } catch (error) {
    cause ||= String(error);
  }
  postMessage({ crash: cause || "exit" });
};
