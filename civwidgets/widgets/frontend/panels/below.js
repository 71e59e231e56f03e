// What a narrow table has just under its map: the most pressing line of the column, and a fight's report.

import { make, reducedMotion } from '../view.js';

/** @import {View} from "../view.js" */
/** @import {Panels} from "./panels.js" */

const MOST_PRESSING_FIRST = ['.cw-at-stake-game', '.cw-at-stake-city', '.cw-news > .cw-headline', '.cw-threat'];

/** @param {View} view @param {Panels} panels */
export function showBelowMap(view, panels) {
  const { side, report, choices } = panels.places;
  const glance = make('button', 'cw-glance', view.el);
  const words = make('span', '', glance);
  make('b', '', glance).textContent = 'More ▾';
  view.on(glance, 'click', () => side.scrollIntoView({ block: 'nearest', behavior: reducedMotion() ? 'auto' : 'smooth' }));

  const show = () => {
    const narrow = view.root.dataset.size === 'narrow';
    // Over so small a map, the report would hide the next target.
    if (narrow && report.parentElement !== view.el) glance.after(report);
    if (!narrow && report.parentElement === view.el) choices.after(report);

    glance.hidden = !narrow || Boolean(panels.title) || !side.querySelector('.cw-players') || Boolean(side.querySelector('.cw-inspector, .cw-legend'));
    const line = MOST_PRESSING_FIRST.map(kind => side.querySelector(kind)).find(Boolean);
    words.textContent = glance.hidden ? '' : (line?.textContent ?? 'How everyone stands is below.');
    glance.toggleAttribute('data-idle', !line);
    glance.toggleAttribute('data-grave', Boolean(line?.matches('.cw-at-stake-game, .cw-at-stake-city, .cw-hurts')));
  };
  view.watch(['panels'], show);
  const sizes = new MutationObserver(show);
  sizes.observe(view.root, { attributeFilter: ['data-size'] });
  view.onEnd(() => sizes.disconnect());
}
