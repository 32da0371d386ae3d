// Writes a citation as Markdown, HTML or LaTeX.
/* exported citationText */

/**
 * @typedef {object} Citation
 * @property {string} image an address, or the name of a file beside the document
 * @property {string} page an address, or empty if the book has none that others could open
 * @property {string} heading
 * @property {string} alt
 * @property {string} credit
 * @property {string} licence its address
 * @property {string[]} notes what the document needs, for comments
 */

/** @type {Record<string, (c: Citation) => string>} */
const citationText = (() => {
  /** @type {Record<string, string>} */
  const texNames = {
    "\\": "\\textbackslash{}", "~": "\\textasciitilde{}", "^": "\\textasciicircum{}", "<": "\\textless{}", ">": "\\textgreater{}", "|": "\\textbar{}",
    "[": "{[}", "]": "{]}", "·": "\\textperiodcentered{}", "×": "\\ensuremath{\\times}", "→": "\\ensuremath{\\rightarrow}", "−": "\\ensuremath{-}", "…": "\\dots{}",
  };
  const oneLine = (/** @type {string} */ raw) => raw.replace(/\s*[\r\n]\s*/g, " ");
  const markdown = (/** @type {string} */ raw) => oneLine(raw).replace(/[\\`*_[\]<>&$~|]/g, "\\$&");
  const html = (/** @type {string} */ raw) => raw.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
  const latex = (/** @type {string} */ raw) => oneLine(raw).replace(/[\\~^<>|[\]·×→−…&%$#_{}]/g, (c) => texNames[c] ?? `\\${c}`);
  const markdownAddress = (/** @type {string} */ raw) => raw.replaceAll("(", "%28").replaceAll(")", "%29");
  const latexAddress = (/** @type {string} */ raw) => raw.replace(/[\\~^{}$]/g, (c) => `%${c.charCodeAt(0).toString(16)}`).replace(/[%#&]/g, "\\$&");
  const htmlComments = (/** @type {Citation} */ c) => c.notes.map((note) => `<!-- ${html(note)} -->\n`).join("");

  return {
    markdown(c) {
      const heading = c.page ? `[${markdown(c.heading)}](${markdownAddress(c.page)})` : markdown(c.heading);
      return `![${markdown(c.alt)}](${markdownAddress(c.image)})\n\n${heading} · [${markdown(c.credit)}](${c.licence})\n`;
    },

    html(c) {
      const heading = c.page ? `<a href="${html(c.page)}">${html(c.heading)}</a>` : html(c.heading);
      return `${htmlComments(c)}<figure>
  <img src="${html(c.image)}" alt="${html(c.alt)}" style="max-width: 100%">
  <figcaption>${heading} · <a href="${c.licence}">${html(c.credit)}</a></figcaption>
</figure>
`;
    },

    // The \providecommand lets graphicx from before November 2021 pass over alt=.
    latex(c) {
      const heading = c.page ? `\\href{${latexAddress(c.page)}}{${latex(c.heading)}}` : latex(c.heading);
      return `${c.notes.map((note) => `% ${oneLine(note)}\n`).join("")}\\begin{figure}
  \\centering
  \\expandafter\\providecommand\\csname KV@Gin@alt\\endcsname[1]{}%
  \\includegraphics[width=\\linewidth, alt={${latex(c.alt)}}]{${c.image}}
  \\caption{${heading} ${latex(`· ${c.credit}`)} (\\mbox{${c.licence}})}
\\end{figure}
`;
    },
  };
})();
