// anywidget takes one text, in which a module cannot import another by its path.

/**
 * Give each module an address in the page, and run the last.
 * @param {Record<string, string>} modules By path, each after those that it imports.
 */
export async function load(modules) {
  /** @type {Record<string, string>} */
  const addresses = {};
  let last = '';
  for (const [path, source] of Object.entries(modules)) {
    const linked = source.replace(/(?<= from ')cw:([^']+)/g, (_, other) => addresses[other]);
    const text = `${linked}\n//# sourceURL=civwidgets/${path}`;
    last = addresses[path] = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  }
  const { default: widget } = await import(last);
  Object.values(addresses).forEach(address => URL.revokeObjectURL(address));
  return widget;
}
