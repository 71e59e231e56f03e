// Answers the kernel about the browser's copy of the data folder, and says if it cannot be kept.

import { read, report, reportFailure, TROUBLE, write } from './storage.js';
import { make } from './view.js';

const VISITOR = 'civwidgets-visitor';
const COMFORT = 'Nothing on the server is lost.';

// Shared by all the keepers in the page, so that one click dismisses a message for good.
const notice = { text: '', dismissed: new Set() };
addEventListener(TROUBLE, event => (notice.text = /** @type {CustomEvent} */ (event).detail));

/** A random name for this browser, by which a server that many share tells their files apart. */
function visitor() {
  const page = /** @type {{civwidgetsVisitor?: string}} */ (globalThis);
  page.civwidgetsVisitor ??= crypto.getRandomValues(new Uint32Array(4)).join('-');
  try {
    if (!localStorage.getItem(VISITOR)) localStorage.setItem(VISITOR, page.civwidgetsVisitor);
    return localStorage.getItem(VISITOR);
  } catch (error) {
    reportFailure(error);
    return page.civwidgetsVisitor;
  }
}

/** @param {{model: import('@anywidget/types').AnyModel}} widget */
function initialize({ model }) {
  /** @param {object} message */
  const send = message => {
    try {
      model.send(message);
    } catch {
      // The kernel has gone, and the next one will ask again.
    }
  };
  /** @param {any} message */
  const answer = async message => {
    if (message.trouble) report(message.trouble);
    if (message.changes) await write(message, message.changes);
    if (message.want) send(await read(message, message.want).catch(error => (reportFailure(error), { blocked: true })));
  };
  let last = Promise.resolve();
  model.on('msg:custom', message => void (last = last.then(() => answer(message))));
  send({ visitor: model.get('shared') ? visitor() : '' });
}

/** @type {import('@anywidget/types').Render} */
function render({ el }) {
  const show = () => {
    el.replaceChildren();
    if (!notice.text || notice.dismissed.has(notice.text)) return;
    Object.assign(make('span', '', el), { role: 'alert', textContent: `${notice.text} ${COMFORT}` });
    const dismiss = () => notice.dismissed.add(notice.text) && report(notice.text);
    Object.assign(make('button', '', el), { textContent: 'OK', onclick: dismiss });
  };
  addEventListener(TROUBLE, show);
  show();
  return () => removeEventListener(TROUBLE, show);
}

export default { initialize, render };
