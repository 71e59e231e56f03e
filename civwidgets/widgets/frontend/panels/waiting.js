// Says so when the kernel does not answer, and how to go on.

import { make } from '../view.js';

/** @import {View} from "../view.js" */

const PATIENCE = 2500; // milliseconds
const BUSY = 'Python has not answered yet. It may be running a cell. If it has stopped, run this cell again and press Resume.';
const SLOW = 'Python has not answered yet.'; // on the way in, which has no cells
const GONE = 'Python has stopped. To go on, run the cell again and press Resume. Save, in the menu, still works.';

/** @param {View} view */
export function showWaiting(view) {
  const note = make('div', 'cw-waiting', view.stage);
  note.setAttribute('role', 'alert');
  let timer = 0;
  // ipywidgets gives this class to a box whose kernel has gone.
  const gone = () => view.store.cutOff || view.root.classList.contains('jupyter-widgets-disconnected');
  const answered = () => {
    clearTimeout(timer);
    timer = 0;
    view.el.removeAttribute('data-waiting');
    note.textContent = gone() ? GONE : '';
    view.el.querySelectorAll('[data-pressed]').forEach(pressed => pressed.removeAttribute('data-pressed'));
  };
  view.onWait = () => {
    view.el.toggleAttribute('data-waiting', true);
    if (gone()) answered();
    else timer ||= setTimeout(() => (note.textContent = view.root.closest('.cw-way-in') ? SLOW : BUSY), PATIENCE);
  };
  view.watch(['answers'], answered);
  const classes = new MutationObserver(answered);
  classes.observe(view.root, { attributeFilter: ['class'] });
  view.onEnd(() => {
    classes.disconnect();
    clearTimeout(timer);
  });
}
