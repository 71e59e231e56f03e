// The side that has the notebooks: opening the first, and going on in one whose kernel is new.

// The command's folder has the notebooks at its top. Binder and JupyterLite have the repository there.
const FIRST = ['00-welcome.ipynb', 'notebooks/00-welcome.ipynb'];
const NARROW = 800; // pixels; below this the file browser leaves a notebook no room
const NOT_FOUND = 'Error displaying widget: model not found';

/** @param {string} label @param {() => void} run */
export function button(label, run) {
  return Object.assign(document.createElement('button'), { className: 'cw-way-in-button', textContent: label, onclick: run });
}

/** A kernel writes its name in a notebook, which alone is no reason to ask before leaving the page. @param {any} context */
async function keepClean(context) {
  await context.ready;
  const cells = () => JSON.stringify(context.model.toJSON().cells);
  const before = cells();
  await context.sessionContext.ready;
  const kernel = context.sessionContext.session?.kernel;
  await Promise.allSettled([kernel?.info, kernel?.spec]);
  if (!context.isDisposed && cells() === before) context.model.dirty = false;
}

/** Open the list of the notebooks, unless a notebook is open. Nothing in it is run. @param {any} lab */
export async function openNotebooks({ app, notebooks }) {
  await app.restored;
  if (innerWidth < NARROW) app.shell.collapseLeft();
  if (notebooks.currentWidget) return void app.shell.activateById(notebooks.currentWidget.id);
  for (const path of FIRST) {
    const { contents } = app.serviceManager;
    if (!(await contents.get(path, { content: false }).catch(() => null))) continue;
    return void (await keepClean((await app.commands.execute('docmanager:open', { path })).context));
  }
}

/**
 * A saved table cannot be shown once its kernel has gone. In place of JupyterLab's error, offer to
 * run the cells that make it. Other people's notebooks are left as they are.
 * @param {any} lab
 * @param {any} panel A notebook's.
 */
export function offerToRun({ NotebookActions }, panel) {
  const notebook = panel.content;
  /** @param {Element} output */
  const runDownTo = output => {
    const last = notebook.widgets.findIndex((/** @type {any} */ cell) => cell.node.contains(output));
    NotebookActions.runCells(notebook, notebook.widgets.slice(0, last + 1), panel.sessionContext);
  };
  const isOurs = () => [...panel.model.cells].some(cell => /^import civwidgets\b/m.test(cell.sharedModel.getSource()));
  const changes = new MutationObserver(() => {
    for (const output of notebook.node.querySelectorAll('.jp-OutputArea-output.jupyter-widgets')) {
      if (output.firstChild?.nodeValue !== NOT_FOUND || !isOurs()) continue;
      const offer = Object.assign(document.createElement('div'), { className: 'cw-way-in-rerun' });
      offer.append(button('Continue', () => runDownTo(output)), 'Python has started afresh. This runs the cells down to here again.');
      output.replaceChildren(offer);
    }
  });
  changes.observe(notebook.node, { subtree: true, childList: true });
  panel.disposed.connect(() => changes.disconnect());
}
