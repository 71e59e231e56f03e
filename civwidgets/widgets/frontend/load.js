// anywidget takes one text, in which a module cannot import another by its path.

/**
 * Give each module an address in the page, and run the last.
 * @param {Record<string, string>} modules By path, each after those that it imports.
 */
async function load(modules) {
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

/**
 * The page runs each set of modules once, for all its widgets. They hold no state of their own.
 * @param {Record<string, string>} modules
 */
function loadOnce(modules) {
  const page = /** @type {{civwidgetsModules?: Map<string, Promise<any>>}} */ (globalThis);
  const loaded = (page.civwidgetsModules ??= new Map());
  const key = JSON.stringify(modules);
  if (!loaded.has(key)) loaded.set(key, load(modules));
  return loaded.get(key);
}

/**
 * The widget that the last module exports. anywidget never shows one that takes two seconds to
 * initialize, as it can on a busy machine. So only its rendering waits for the modules.
 * @param {Record<string, string>} modules
 */
export function widgetOf(modules) {
  return () => {
    /** @type {Promise<any>} */
    let ready;
    /** @param {object} context */
    const prepare = async context => {
      const exported = await loadOnce(modules);
      const widget = typeof exported === 'function' ? exported() : exported;
      widget.initialize?.(context);
      return widget;
    };
    return {
      /** @param {object} context */
      initialize(context) {
        ready = prepare(context);
      },
      /** @param {object} context */
      render: async context => (await ready).render(context),
    };
  };
}
