// Building the page. Strings only ever become text nodes and attribute values, never markup.

export const byId = (id) => document.getElementById(id);

/** Replace a node's children. Arrays are flattened, and null, false and "" are left out. */
export function setChildren(parent, ...children) {
  parent.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) parent.append(child);
  }
  return parent;
}

export function createElement(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  return setChildren(node, children);
}

export const isHttpUrl = (text) => /^https?:\/\/\S+$/i.test(text ?? "");

/** A link if `url` is a web address, else just the label. */
export function createLink(url, label) {
  if (!isHttpUrl(url)) return createElement("bdi", {}, label);
  return createElement("a", { href: url, target: "_blank", rel: "noreferrer", dir: "auto" }, label);
}

/** Split a text into strings and `mark(span, spanText)` nodes. `offset` is where the text starts. */
export function highlightSpans(text, spans, mark, offset = 0) {
  // The API counts code points; a JavaScript string counts UTF-16 units.
  const characters = Array.from(text);
  const slice = (start, end) => characters.slice(start - offset, end - offset).join("");
  const parts = [];
  let position = offset;
  for (const span of [...spans].sort((a, b) => a.start - b.start)) {
    if (span.end <= position) continue;
    const start = Math.max(span.start, position);
    parts.push(slice(position, start), mark(span, slice(start, span.end)));
    position = span.end;
  }
  return [...parts, slice(position, Infinity)];
}

/** A table whose rows, `{cells, className}`, each start with a heading. */
export function createTable(headings, rows) {
  const createRow = ({ cells: [first, ...rest], className }) =>
    createElement("tr", { class: className },
      createElement("th", { scope: "row" }, first),
      rest.map((cell, index) => createElement("td", { "data-heading": headings[index + 1] }, cell)));
  return createElement("table", {},
    createElement("thead", {}, createElement("tr", {}, headings.map((h) => createElement("th", { scope: "col" }, h)))),
    createElement("tbody", {}, rows.map(createRow)));
}

export const createNote = (...content) => createElement("p", { class: "quiet" }, content);

export const createPanel = (id, title, ...content) =>
  createElement("section", { id, class: "panel" },
    createElement("header", {}, createElement("h2", { dir: "auto" }, title)), content);

export const createBadge = (content, className = "") =>
  createElement("bdi", { class: `badge ${className}` }, content);

/** A `details` element whose content, `renderContent()`, is built when it is first opened. */
export function createDisclosure(label, renderContent) {
  const content = createElement("div");
  const details = createElement("details", {}, createElement("summary", {}, label), content);
  let isRendered = false;
  details.addEventListener("toggle", async () => {
    if (!details.open || isRendered) return;
    isRendered = true;
    setChildren(content, createNote("Loading…"));
    try {
      setChildren(content, await renderContent());
    } catch (error) {
      isRendered = false;
      setChildren(content, createElement("p", { class: "error" }, error.message));
    }
  });
  return details;
}

export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

export const formatPercent = (score) => `${Math.round(score * 100)}%`;

export const formatCount = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;
