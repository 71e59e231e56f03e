// The way in: JupyterLab opens on the course, with a button to the notebooks and one back.

import { Course } from './course.js';
import { linkedCode, offerLinks } from './links.js';
import { button, offerToRun, openNotebooks } from './notebooks.js';

/** @import {Screen} from "./screen.js" */

// Milliseconds. Among the notebooks the course's kernel ends, to leave them its memory. First it
// writes the last move, and whoever only slipped gets the course back as it was.
const GRACE = 3000;

/** @param {(name: string) => Promise<any>} library @param {Screen} screen */
export async function makePlugin(library, screen) {
  const names = ['@jupyterlab/docregistry', '@jupyterlab/notebook', '@jupyterlab/rendermime', '@lumino/widgets', '@jupyter-widgets/jupyterlab-manager'];
  const [{ Context }, { INotebookTracker, NotebookActions }, { IRenderMimeRegistry }, { Widget }, { registerWidgetManager }] = await Promise.all(names.map(library));
  return {
    id: 'civwidgets:course',
    autoStart: true,
    requires: [IRenderMimeRegistry, INotebookTracker],
    /** @param {any} app @param {any} rendermime @param {any} notebooks */
    activate(app, rendermime, notebooks) {
      activate({ app, rendermime, notebooks, Context, NotebookActions, Widget, registerWidgetManager }, screen);
    },
  };
}

/** @param {any} lab @param {Screen} screen */
function activate(lab, screen) {
  const course = new Course(lab, screen);
  let ending = 0;
  const enter = () => {
    clearTimeout(ending);
    screen.shown = true;
    course.start();
  };
  offerLinks();
  // A link to the page that is open loads nothing.
  addEventListener('hashchange', () => {
    if (!linkedCode()) return;
    screen.code = linkedCode();
    enter();
    course.followLink();
  });
  screen.leave.hidden = false;
  screen.leave.onclick = () => {
    screen.shown = false;
    ending = setTimeout(() => course.stop(), GRACE);
    openNotebooks(lab);
  };
  document.body.append(button('Back to the course', enter));
  lab.notebooks.widgetAdded.connect((/** @type {any} */ _, /** @type {any} */ panel) => offerToRun(lab, panel));
  // By then every library of widgets has made itself known.
  lab.app.started.then(() => screen.shown && course.start());
}
