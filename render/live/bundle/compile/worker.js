// Follows Go's own wasm_exec.js in the worker. From here on, cmd/engine answers the messages.
onmessage = async (/** @type {MessageEvent<WebAssembly.Module>} */ { data: module }) => {
  try {
    const go = new (Reflect.get(globalThis, "Go"))();
    await go.run(await WebAssembly.instantiate(module, go.importObject));
    reportError(new Error("it has exited"));
  } catch (error) {
    reportError(error);
  }
};
