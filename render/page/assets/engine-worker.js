// Runs the engine in a worker, one request at a time, and replaces a worker that is busy with a request that nobody wants.
/* global Parcels */
/* exported EngineWorker */

/**
 * @typedef {object} EngineCall
 * @property {{op: string, run?: string}} request as render/live's Request
 * @property {Uint8Array} [bytes] a file to read
 * @property {unknown} [lane] a later call in the same lane supersedes this one
 * @property {(message: EngineMessage) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** @typedef {{ready?: boolean, need?: string, crash?: string, error?: string, reply?: string, bytes?: Uint8Array<ArrayBuffer>, type?: string}} EngineMessage */

class EngineWorker {
  /** How long a superseded request may run. A new worker needs about as long to draw its first picture. */
  static patience = 150;

  /** @type {Promise<{source: string, module: WebAssembly.Module}> | undefined} */
  #program;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {"stopped" | "starting" | "ready"} */
  #state = "stopped";
  /** @type {EngineCall[]} */
  #waiting = [];
  /** @type {EngineCall | undefined} */
  #running;
  #runningSince = 0;
  #deadline = 0;
  #version;
  #recipes;
  #explain;

  /**
   * @param {string} version
   * @param {string} recipes the parcel that describes this site
   * @param {(cause: string) => Error} explain words a failure for the reader
   */
  constructor(version, recipes, explain) {
    this.#recipes = recipes;
    this.#version = version;
    this.#explain = explain;
  }

  /** @param {EngineCall} call */
  send(call) {
    const overtaken = (/** @type {EngineCall} */ other) => call.lane !== undefined && other.lane === call.lane;
    const superseded = new DOMException("superseded", "AbortError");
    for (const other of this.#waiting.filter(overtaken)) other.reject(superseded);
    this.#waiting = [...this.#waiting.filter((other) => !overtaken(other)), call];
    if (this.#running && overtaken(this.#running)) {
      this.#running.reject(superseded);
      clearTimeout(this.#deadline);
      // A worker that is searching this call's own run is doing what the next one would have to.
      if (this.#running.request.run !== call.request.run) {
        this.#deadline = setTimeout(() => this.#replace(), this.#runningSince + EngineWorker.patience - performance.now());
      }
    }
    this.#next();
  }

  async start() {
    if (this.#state !== "stopped") return;
    this.#state = "starting";
    try {
      this.#open("site").catch(() => {}); // the worker will ask for it
      const { source, module } = await (this.#program ??= this.#compile());
      const worker = (this.#worker = new Worker(source));
      worker.onmessage = (event) => this.#receive(worker, event.data);
      worker.onerror = (event) => {
        event.preventDefault();
        this.#fail(event.message);
      };
      worker.postMessage(module);
    } catch (error) {
      this.#program = undefined;
      this.#fail(/** @type {Error} */ (error).message);
    }
  }

  /** @param {string} name */
  #open(name) {
    return Parcels.open(name === "site" ? this.#recipes : `engine/${name}`, this.#version);
  }

  async #compile() {
    const parcel = new Uint8Array(await this.#open("program"));
    const end = parcel.indexOf(0);
    const source = URL.createObjectURL(new Blob([parcel.subarray(0, end)], { type: "text/javascript" }));
    return { source, module: await WebAssembly.compile(parcel.subarray(end + 1)) };
  }

  #next() {
    if (this.#running || this.#waiting.length === 0) return;
    if (this.#state !== "ready") return void this.start();
    this.#running = this.#waiting.shift();
    this.#runningSince = performance.now();
    this.#worker?.postMessage({ request: JSON.stringify(this.#running?.request), bytes: this.#running?.bytes });
  }

  /**
   * @param {Worker} worker
   * @param {EngineMessage} message
   */
  #receive(worker, message) {
    if (message.crash) return this.#fail(message.crash);
    if (message.need) {
      this.#open(message.need).then(
        (data) => worker.postMessage({ bytes: new Uint8Array(data) }),
        (error) => worker === this.#worker && this.#fail(error.message),
      );
      return;
    }
    clearTimeout(this.#deadline);
    if (message.error) this.#running?.reject(new Error(message.error));
    else this.#running?.resolve(message);
    this.#running = undefined;
    this.#state = "ready";
    this.#next();
  }

  /** Rejects the call that met the failure, or every call if the engine did not start. @param {string} cause */
  #fail(cause) {
    for (const call of this.#running ? [this.#running] : this.#waiting.splice(0)) call.reject(this.#explain(cause));
    this.#replace();
  }

  #replace() {
    clearTimeout(this.#deadline);
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = this.#running = undefined;
    this.#state = "stopped";
    this.#next();
  }
}
