// What JupyterLab loads. A prebuilt extension is only an object with `init` and `get`.
// No folder here is called "static", since browsers would be told to keep its files for good.

(() => {
  /** The libraries that JupyterLab and its extensions share, by name and version. @type {any} */
  let shared;
  /** @type {import('./screen.js').Screen} */
  let screen;

  /** @param {string} name */
  const library = async name => (await Object.values(shared[name])[0].get())();

  const page = /** @type {any} */ (window);
  (page._JUPYTERLAB ??= {}).civwidgets = {
    /** This is well before JupyterLab shows anything. @param {object} scope */
    async init(scope) {
      shared = scope;
      screen = await (await import('./screen.js')).openScreen();
    },
    async get() {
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
