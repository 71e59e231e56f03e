// Changes elements to match new HTML. Those that stay keep their focus, scroll and hover.

/** The page's own, which no frame knows of. */
const OWN = new Set(['open', 'data-marks', 'data-pressed']);

/** @param {Node} node */
const keyOf = node => (node instanceof Element ? `${node.nodeName} ${node.getAttribute('data-key') ?? node.getAttribute('name') ?? node.classList[0] ?? ''}` : node.nodeName);

/** @param {Node} parent @param {Node} wanted Its children are used up. */
export function morph(parent, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(keyOf(node), [...(spare.get(keyOf(node)) ?? []), node]);
  const pairs = [...wanted.childNodes].map(node => [spare.get(keyOf(node))?.shift(), node]);
  for (const nodes of spare.values()) nodes.forEach(node => node.remove());
  let next = parent.firstChild;
  for (const [old, node] of /** @type {[ChildNode | undefined, ChildNode][]} */ (pairs)) {
    if (old === next && old) next = old.nextSibling;
    else parent.insertBefore(old ?? node, next);
    if (old) update(old, node);
  }
}

/** @param {Node} old @param {Node} node */
function update(old, node) {
  if (!(old instanceof Element && node instanceof Element)) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return;
  }
  const typing = old === document.activeElement && old.matches('textarea, input:not([type=range])');
  // A comment stays with the position on which it was begun.
  if (typing && old instanceof HTMLTextAreaElement) return;
  const emptied = old.getAttribute('data-version') !== node.getAttribute('data-version');
  const value = 'value' in node ? node.value : null;
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name) && !OWN.has(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morph(old, node);
  if (!old.matches('input, select, textarea')) return;
  const kept = old.hasAttribute('data-version') ? !emptied : typing || old.matches('input:active');
  if (!kept) Object.assign(old, { value });
}
