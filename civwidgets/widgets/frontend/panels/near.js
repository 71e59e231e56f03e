// A list that follows a click on the map stands beside that cell, and clear of the others in its `data-near`.

import { placeBeside } from './placing.js';

/** @import {View} from "../view.js" */
/** @import {Camera} from "../map/camera.js" */

/** @param {View} view @param {Camera} camera */
export function keepListNear(view, camera) {
  const place = () => {
    const list = view.stage.querySelector(/** @type {'div'} */ ('.cw-at-choices'));
    if (!list) return;
    const names = list.querySelector('[data-near]')?.getAttribute('data-near')?.split(' ') ?? [];
    const [box, ...others] = names.filter(name => name in view.parts.geometry.centres).map(name => camera.boxOf(name));
    const near = Boolean(box) && view.root.dataset.size !== 'narrow'; // on a phone it lies along the foot
    list.toggleAttribute('data-beside', near);
    if (near) placeBeside(list, box, view.stage, true, others);
    else list.style.left = list.style.top = '';
  };
  view.after(['panels'], place);
  camera.watchers.push(place);
}
