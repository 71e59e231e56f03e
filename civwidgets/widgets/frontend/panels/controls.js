// Gives the attributes that `table/markup.py` lists their meaning.

import { chooseFile, Downloader } from '../transfer.js';
import { make, within } from '../view.js';
import { copyCode } from './copying.js';

/** @import {Intent} from "../types.js" */
/** @import {View} from "../view.js" */
/** @import {MapLayer} from "../map/layer.js" */

/** @param {View} view @param {Element | null} except */
export function closeLists(view, except = null) {
  const open = [...view.el.querySelectorAll('.cw-dropdown[open]')].filter(list => list !== except);
  for (const list of open) {
    if (list.contains(document.activeElement)) list.querySelector('summary')?.focus({ preventScroll: true });
    list.removeAttribute('open');
  }
  return open.length > 0;
}

/** What a click on a button or a card asks for. @param {HTMLElement} control @returns {Intent} */
export function sentBy({ dataset }) {
  return dataset.do ? JSON.parse(dataset.do) : { do: 'click', word: dataset.word };
}

/** The intents that the page carries out itself. @param {View} view @returns {Record<string, (intent: Intent) => void>} */
function ownIntents(view) {
  const { store } = view;
  const warning = make('div', 'cw-waiting cw-late', view.stage);
  warning.setAttribute('role', 'alert');
  view.after(['answers'], () => (warning.textContent = ''));
  const spare = () => [view.parts.spare_name, store.spare];
  const downloader = new Downloader(store.model, spare, warning);
  view.onEnd(() => downloader.close());
  return {
    save: () => downloader.ask(),
    open: () => chooseFile(store.model, view.parts.limit),
    copy: ({ text }) => navigator.clipboard?.writeText(String(text)),
    copy_code: ({ link }) => copyCode(view, Boolean(link)),
  };
}

/** @param {View} view @param {MapLayer} layer */
export function hearControls(view, layer) {
  const { el } = view;
  const own = ownIntents(view);

  view.on(el, 'click', event => {
    const control = within(event, '[data-do], [data-word]');
    // The rest of a double click would press whatever has taken the button's place.
    if (!control || (event.detail > 1 && !control.matches('.cw-repeats'))) return;
    const intent = sentBy(control);
    closeLists(view);
    if (Object.hasOwn(own, intent.do)) return own[intent.do](intent);
    control.toggleAttribute('data-pressed', true);
    view.ask(intent);
  });
  view.on(document, 'pointerdown', event => closeLists(view, within(event, '.cw-dropdown')), { capture: true });

  hearInputs(view);

  // Words round the table may name spaces too.
  const around = view.root.closest('.cw-shell') ?? el;
  /** @param {Event} event */
  const light = event => {
    const entering = event.type === 'pointerover' || event.type === 'focusin';
    layer.lit = (entering && within(event, '[data-spaces]')?.dataset.spaces?.split(' ')) || [];
    layer.arrows = ((entering && within(event, '[data-arrows]')?.dataset.arrows?.split(' ')) || []).map(pair => pair.split('-'));
    layer.card = (entering && within(event, '[data-word]')?.dataset.word) || null;
    layer.onChange();
  };
  for (const type of /** @type {const} */ (['pointerover', 'pointerout', 'focusin', 'focusout'])) view.on(around, type, light);
}

/** @param {View} view */
function hearInputs(view) {
  /** @param {Event} event @param {string} when @returns {Intent | null} */
  const intentOf = ({ target }, when) => {
    const text = target instanceof Element && target.getAttribute(`data-on-${when}`);
    if (!text) return null;
    const { name, value, type } = /** @type {HTMLInputElement} */ (target);
    const numeric = type === 'range' || type === 'select-one';
    const given = when === 'focus' || when === 'blur' ? {} : { [name]: numeric ? Number(value) : value };
    return { ...JSON.parse(text), ...given };
  };
  /** @param {Intent | null} intent */
  const send = intent => intent && view.store.send(intent);

  // A slider sends only its latest place, and only once the last has been answered.
  /** @type {Intent | null} */
  let waiting = null;
  let sliding = false;
  view.after(['answers'], () => {
    sliding = Boolean(send(waiting));
    waiting = null;
  });
  view.on(view.el, 'input', event => {
    const intent = intentOf(event, 'input');
    if (!within(event, '[type=range]')) send(intent);
    else if (sliding) waiting = intent;
    else sliding = Boolean(send(intent));
  });
  view.on(view.el, 'change', event => send(intentOf(event, 'change')));
  view.on(view.el, 'focusin', event => send(intentOf(event, 'focus')));
  view.on(view.el, 'focusout', event => send(intentOf(event, 'blur')));
  view.on(view.el, 'keydown', event => {
    const intent = event.key === 'Enter' && !event.repeat && intentOf(event, 'enter');
    if (intent && /** @type {HTMLInputElement} */ (event.target).value.trim()) view.ask(intent);
  });
}
