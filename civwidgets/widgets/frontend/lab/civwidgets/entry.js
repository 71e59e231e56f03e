// What JupyterLab loads. A prebuilt extension is only an object with `init` and `get`.
// No folder here is called "static", since browsers would be told to keep its files for good.

(() => {
  /** The libraries that JupyterLab and its extensions share, by name and version. @type {any} */
  let shared;
  // It is up well before JupyterLab shows anything.
  const opening = import('./screen.js').then(({ openScreen }) => openScreen());

  /** @param {string} name */
  const library = async name => (await Object.values(shared[name])[0].get())();

  const page = /** @type {any} */ (window);
  (page._JUPYTERLAB ??= {}).civwidgets = {
    /** It must not wait, or JupyterLab misses the page's load event and never starts. @param {object} scope */
    init(scope) {
      shared = scope;
    },
    async get() {
      const screen = await opening;
      try {
        const plugin = await (await import('./plugin.js')).makePlugin(library, screen);
        return () => ({ __esModule: true, default: plugin });
      } catch (error) {
        const advice = 'It needs JupyterLab 4 with ipywidgets 8, which the "lab" extra of civwidgets installs.';
        screen.say('The course cannot start', advice, { label: 'Notebooks', run: () => (screen.shown = false) });
        throw error;
      }
    },
  };
})();
