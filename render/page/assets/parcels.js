// Reads data that the book has wrapped as a script, since a page on disk can fetch nothing else.
/* global Mazebook */
/* exported Parcels */

const Parcels = (() => {
  /** @type {Map<string, string>} */
  const delivered = new Map();
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  const opened = new Map();

  /** @type {(name: string, version: string) => Promise<ArrayBuffer>} */
  const load = async (name, version) => {
    const script = document.createElement("script");
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(script, { src: `${Mazebook.root}assets/${name.split("/").map(encodeURIComponent).join("/")}.js?${version}`, onload, onerror }));
    }).catch(() => {});
    script.remove();
    const base64 = delivered.get(name);
    if (!delivered.delete(name)) throw new Error(`assets/${name}.js`);
    const text = atob(base64 ?? "");
    const packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
    return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };

  return {
    /** Each parcel's script calls this. @type {(name: string, base64: string) => void} */
    deliver: (name, base64) => void delivered.set(name, base64),

    /**
     * Loads assets/NAME.js once. After a failure, the next call tries again.
     * @param {string} name
     * @param {string} version keeps a browser from using the file of an earlier build
     * @returns {Promise<ArrayBuffer>}
     */
    open(name, version = "") {
      const data = opened.get(name) ?? load(name, version);
      opened.set(name, data);
      data.catch(() => opened.delete(name));
      return data;
    },
  };
})();
