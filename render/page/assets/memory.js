// What a reader has done on a page outlasts a reload, Back, and a change of language.
// A page's fragment is TARGET or TARGET?FIELDS; the field "keep" carries the memory to a translation.
/* exported Memory */

const Memory = (() => {
  const shelf = `mazebook:${location.pathname}`;
  /** @type {Map<string, () => unknown>} */
  const savers = new Map();

  const fragment = () => {
    const [target, fields] = location.hash.slice(1).split(/\?(.*)/);
    // Unlike decodeURIComponent, this bears a stray % in a typed address.
    return { target: new URLSearchParams(`t=${target.replace(/[+&]/g, encodeURIComponent)}`).get("t") ?? "", fields: new URLSearchParams(fields) };
  };

  /** Parts that are as the page came give undefined, and are left out. */
  const gather = () => Object.fromEntries([...savers].map(([name, save]) => [name, save()]));

  const returned = performance.getEntriesByType("navigation").some((entry) => /** @type {PerformanceNavigationTiming} */ (entry).type !== "navigate");

  /** @returns {{hash?: string, parts?: Record<string, unknown>}} */
  const recall = () => {
    try {
      const parts = fragment().fields.get("keep");
      return parts ? { parts: JSON.parse(parts) } : (returned && JSON.parse(sessionStorage.getItem(shelf) ?? "")) || {};
    } catch {
      return {}; // nothing was kept, storage is forbidden, or the link is damaged
    }
  };
  const recalled = recall();
  const carried = fragment().fields.has("keep");
  if (carried) history.replaceState(null, "", location.hash.replace(/[?&]keep=[^&]*/, ""));

  addEventListener("pagehide", () => {
    try {
      sessionStorage.setItem(shelf, JSON.stringify({ hash: location.hash, parts: gather() }));
    } catch {
      // The address still holds the step.
    }
  });

  return {
    fragment,

    /** The reader has come from this page in another language. */
    carried,

    /** The reader has come back to the very place that was kept, so the address has nothing to add. */
    resumed: recalled.hash === location.hash,

    /**
     * @template T
     * @param {string} name
     * @param {() => T} save
     */
    keep(name, save) {
      savers.set(name, save);
      return /** @type {T | undefined} */ (recalled.parts?.[name] ?? undefined);
    },

    /**
     * Adds the memory to a fragment.
     * @param {string} hash
     */
    carry(hash) {
      const parts = JSON.stringify(gather());
      return parts === "{}" ? hash : `${hash || "#"}${hash.includes("?") ? "&" : "?"}keep=${encodeURIComponent(parts)}`;
    },
  };
})();
