// One table. The page knows no rules: it shows a frame, and sends intents.

import { Camera } from './map/camera.js';
import { showDetail } from './map/detail.js';
import { playEffects } from './map/effects.js';
import { followChoices } from './map/follow.js';
import { MapLayer } from './map/layer.js';
import { showMarks } from './map/marks.js';
import { showRulers } from './map/rulers.js';
import { addMapTools } from './map/tools.js';
import { hearPointer } from './map/pointer.js';
import { showBelowMap } from './panels/below.js';
import { hearControls } from './panels/controls.js';
import { dragCards } from './panels/dragging.js';
import { showHand } from './panels/hand.js';
import { hearKeys } from './panels/keys.js';
import { arrange, measureWords } from './panels/layout.js';
import { keepListNear } from './panels/near.js';
import { showNotice } from './panels/notice.js';
import { Panels } from './panels/panels.js';
import { layOutCards, readByTouch } from './panels/pockets.js';
import { Tooltip } from './panels/tooltip.js';
import { showWaiting } from './panels/waiting.js';
import { write } from './storage.js';
import { Store } from './store.js';
import { View } from './view.js';

/** @import {Model} from "./types.js" */

/** @param {View} view */
function build(view) {
  arrange(view);
  const camera = new Camera(view);
  const tooltip = new Tooltip(view);
  const layer = new MapLayer(view, camera, tooltip);
  showMarks(view, layer);
  showDetail(view, camera, layer);
  showRulers(view, camera);
  const panels = new Panels(view, addMapTools(view, camera), layer.element);
  measureWords(view, panels.places.lesson);
  showBelowMap(view, panels);
  layOutCards(view, camera, panels);
  playEffects(view, layer);
  followChoices(view, camera, panels.places.choices);
  showNotice(view, camera, panels);
  keepListNear(view, camera);
  showHand(view, camera);
  showWaiting(view);
  hearPointer(view, camera, layer);
  hearControls(view, layer);
  readByTouch(view);
  dragCards(view, layer, tooltip);
  hearKeys(view, camera, layer);
}

export default () => {
  /** @type {Store} */
  let store;
  return {
    /** @param {{model: Model}} widget */
    initialize({ model }) {
      store = new Store(model);
      // The page has the save already, so the browser's copy of the shelf costs no message.
      store.watchers.add(changed => {
        const { shelved } = store.parts;
        if (shelved && changed.has('shelved')) write(shelved, [{ key: shelved.key, stamp: shelved.stamp, text: store.spare }]);
      });
    },
    /** @param {{el: HTMLElement}} widget */
    render({ el }) {
      const view = new View(store, el);
      // The element has no parent yet, and so neither a size nor a canvas beside it.
      // It starts in the next frame, as building changes the size of what is being observed.
      const placed = new ResizeObserver(() => requestAnimationFrame(start));
      const start = () => {
        if (!store.watchers.has(start)) return; // it has started or ended since
        if (!view.root || !view.stage.isConnected || !store.parts.geometry) return;
        placed.disconnect();
        store.watchers.delete(start);
        build(view);
      };
      placed.observe(view.stage);
      store.watchers.add(start);
      return () => {
        placed.disconnect();
        store.watchers.delete(start);
        view.ending.abort();
      };
    },
  };
};
