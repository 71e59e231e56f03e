// What the widgets round a table cannot say for themselves: roles, focus, keys and double clicks.

import { beginHere } from './begin.js';
import { chooseFile } from './transfer.js';
import { within } from './view.js';

/** @param {Element} element */
const usable = element => !element.matches(':disabled') && element.getClientRects().length > 0;

/** Whether the keys have gone to the notebook, or are about to. */
const focusIsLost = () => document.activeElement === document.body || !usable(document.activeElement ?? document.body);

/** @param {Element | null | undefined} element */
const focus = element => element instanceof HTMLElement && element.focus({ preventScroll: true });

/** @param {HTMLElement} root @param {(intent: {do: string}) => void} send @param {AbortSignal} signal */
function hearButtons(root, send, signal) {
  /** A table or another shell inside this one looks after its own. @param {Event} event */
  const ownButton = event => (within(event, '.cw-shell, .cw-table') === root ? within(event, 'button') : null);
  // Buttons are used again, so the rest of a double click, or a key held down, would press the next.
  root.addEventListener('click', event => {
    const button = ownButton(event);
    if (button && event.detail > 1) event.stopPropagation();
    else if (button?.dataset.do) send(JSON.parse(button.dataset.do));
  }, { capture: true, signal });
  root.addEventListener('keydown', event => {
    event.stopPropagation();
    if (event.repeat && event.key === 'Enter' && ownButton(event)) event.preventDefault();
  }, { signal });
}

/** @param {HTMLElement} root */
function describe(root) {
  // This element stays while its text is replaced, as a live region must.
  for (const live of root.querySelectorAll('.cw-live > .widget-html-content:not([role])')) live.setAttribute('role', 'status');
  for (const icon of root.querySelectorAll('.jupyter-button > i:not([aria-hidden])')) icon.setAttribute('aria-hidden', 'true');
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
function watch(root, signal) {
  const outer = root.parentElement?.closest('.cw-shell, .cw-table');
  let arriving = Boolean(outer); // a click has opened it
  let hasFocus = arriving && focusIsLost();
  /** @type {Element | null} */
  let lastOpened = null;
  /** What the button that has the keys does. @type {string | undefined} */
  let focused;
  root.addEventListener('focusin', event => {
    hasFocus = true;
    focused = within(event, '.cw-front-page button')?.dataset.do;
  }, { signal });
  for (const type of ['pointerdown', 'focusin']) {
    document.addEventListener(type, event => (hasFocus &&= event.composedPath().includes(root)), { capture: true, signal });
  }

  let showedBox = false;
  let lastError = '';
  let waiting = 0;
  const update = () => {
    waiting = 0;
    describe(root);
    // A button that is pressed may be hidden or replaced.
    if (hasFocus && focusIsLost()) focus([...root.querySelectorAll('.cw-front-page button')].find(it => it.getAttribute('data-do') === focused && usable(it)) ?? root);
    if (arriving && root.querySelector('.cw-prompt')) {
      arriving = false;
      root.scrollIntoView({ block: 'nearest' });
    }
    // The box for a code takes the keys as it opens.
    const box = root.querySelector(':scope > .cw-front-page .cw-code-box input');
    const showsBox = Boolean(box && usable(box));
    if (showsBox && !showedBox && hasFocus && box instanceof HTMLElement) box.focus();
    showedBox = showsBox;
    // An error is at the foot of the front page, which may be out of sight.
    const error = root.querySelector(':scope > .cw-front-page > .cw-live');
    if (error?.textContent?.trim() && error.textContent !== lastError) error.scrollIntoView({ block: 'nearest' });
    lastError = error?.textContent ?? '';
    // The shelf, or a game that the welcome page has begun.
    const table = root.matches('.cw-welcome') && root.querySelector(':scope > .cw-table:has(.cw-prompt)');
    const opened = table || ([...root.querySelectorAll(':scope > .cw-part .cw-sheet')].find(usable) ?? null);
    if (hasFocus && opened !== lastOpened) opened?.scrollIntoView({ block: 'nearest' });
    lastOpened = opened;
  };
  const changes = new MutationObserver(() => (waiting ||= requestAnimationFrame(update)));
  changes.observe(root, { subtree: true, childList: true, attributeFilter: ['class', 'style', 'disabled'] });
  update();

  signal.addEventListener('abort', () => {
    changes.disconnect();
    cancelAnimationFrame(waiting);
    if (hasFocus && outer?.matches('.cw-table')) requestAnimationFrame(() => giveBackKeys(outer, root));
  });
}

/**
 * A table gets back the keys with its place, which may be some frames after the shell has ended.
 * @param {Element} table @param {Element} shell
 */
function giveBackKeys(table, shell) {
  const movedOn = !focusIsLost() && !shell.contains(document.activeElement);
  if (movedOn || !table.isConnected) return;
  const prompt = table.querySelector(':scope > .cw-page .cw-prompt');
  if (prompt && usable(prompt)) focus(prompt);
  else requestAnimationFrame(() => giveBackKeys(table, shell));
}

/** @type {import('@anywidget/types').Render} */
function render({ model, el }) {
  const ending = new AbortController();
  // The element has no parent yet. It gets a size when it has one.
  const placed = new ResizeObserver(() => {
    const root = el.parentElement;
    if (!root?.isConnected) return;
    placed.disconnect();
    root.tabIndex = -1;
    root.dataset.lmSuppressShortcuts = 'true';
    hearButtons(root, intent => (intent.do === 'open' ? chooseFile(model, model.get('limit'), '.json,.toml') : model.send(intent)), ending.signal);
    // The way in hands over the code of the link that it was opened by.
    root.addEventListener('cw-link', event => model.send({ do: 'follow_link', text: /** @type {CustomEvent} */ (event).detail }), { signal: ending.signal });
    watch(root, ending.signal);
  });
  placed.observe(el);
  if (model.get('begins')) {
    model.set('begins', false); // not again after a reload
    model.save_changes();
    beginHere(el, ending.signal);
  }
  return () => {
    placed.disconnect();
    ending.abort();
  };
}

export default { render };
