// The zoom buttons, full screen, and the minimap.

import { overlap } from '../panels/placing.js';
import { make } from '../view.js';

/** @import {View} from "../view.js" */
/** @import {Camera} from "./camera.js" */

export const ZOOM_STEP = 1.5;
const MINIMAP = 128; // pixels along its longer side, or a quarter of the stage

/** @param {View} view */
export function toggleFullScreen(view) {
  return document.fullscreenElement ? document.exitFullscreen() : view.root.requestFullscreen();
}

/** Gives the column of buttons, to which the overlays' list is added. @param {View} view @param {Camera} camera */
export function addMapTools(view, camera) {
  const tools = make('div', 'cw-map-tools', view.stage);
  /** @param {string} label @param {string} icon @param {() => unknown} run */
  const add = (label, icon, run) => {
    const button = make('button', 'cw-button cw-bare cw-quiet', tools);
    button.setAttribute('aria-label', label);
    button.dataset.tip = label;
    make('i', `cw-icon cw-icon-${icon}`, button);
    view.on(button, 'click', run);
    return button;
  };
  add('Zoom in', 'plus', () => camera.zoom(ZOOM_STEP));
  add('Zoom out', 'minus', () => camera.zoom(1 / ZOOM_STEP));
  add('Whole map', 'expand', () => camera.showWhole());
  add('Full screen', 'up-right-and-down-left-from-center', () => toggleFullScreen(view)).hidden = !document.fullscreenEnabled;
  const offer = () => (tools.hidden = camera.needsNoTools && camera.chosen !== 'person' && !document.fullscreenElement);
  camera.watchers.push(offer);
  offer();
  addMinimap(view, camera);
  return tools;
}

/** @param {View} view @param {Camera} camera */
function addMinimap(view, camera) {
  const minimap = make('div', 'cw-minimap', view.stage);
  minimap.setAttribute('aria-hidden', 'true');
  const [picture, frame] = [make('canvas', '', minimap), make('div', '', minimap)];
  const scale = () => Math.min(MINIMAP, camera.width / 4) / Math.max(view.parts.geometry.width, view.parts.geometry.height);
  let timer = 0;

  const copy = () => {
    const { canvas, parts } = view;
    const context = picture.getContext('2d');
    if (minimap.hidden || !canvas || !context) return;
    picture.width = 2 * parts.geometry.width * scale();
    picture.height = 2 * parts.geometry.height * scale();
    picture.style.width = `${picture.width / 2}px`;
    context.imageSmoothingQuality = 'high';
    context.drawImage(canvas, 0, 0, picture.width, picture.height);
  };
  const copySoon = () => {
    clearTimeout(timer);
    timer = setTimeout(copy, 250); // the canvas is painted by another message
  };
  const place = () => {
    const appears = minimap.hidden && camera.zoomed;
    minimap.hidden = !camera.zoomed;
    if (appears) copy();
    const { k, x, y } = camera.sight;
    const [left, top, width, height] = [-x, -y, camera.width, camera.room].map(length => `${(length / k) * scale()}px`);
    Object.assign(frame.style, { left, top, width, height });
    if (minimap.hidden || minimap.matches(':active')) return;
    const box = minimap.getBoundingClientRect();
    minimap.toggleAttribute('data-in-the-way', camera.targetBoxes.some(target => overlap(target, box) > 0));
  };
  minimap.hidden = true;
  camera.watchers.push(place);
  place();
  view.after(['marks'], place);
  view.watch(['answers'], copySoon);
  view.onEnd(() => clearTimeout(timer));

  /** @param {PointerEvent} event */
  const lookAt = event => {
    if (!(event.buttons & 1)) return;
    minimap.setPointerCapture(event.pointerId);
    const { left, top } = picture.getBoundingClientRect();
    camera.chosen = 'person';
    camera.jump(camera.centredOn([(event.clientX - left) / scale(), (event.clientY - top) / scale()]));
  };
  view.on(minimap, 'pointerdown', lookAt);
  view.on(minimap, 'pointermove', lookAt);
}
