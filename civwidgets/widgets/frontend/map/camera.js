// Which part of the map is in view, and how large.

import { clamp, reducedMotion } from '../view.js';

/** @import {Point} from "../types.js" */
/** @import {View} from "../view.js" */
/** A point of the scene shows at `x + k * its x`. @typedef {{k: number, x: number, y: number}} Sight */

const LARGEST_AT_FIRST = 74; // pixels from a cell's centre to its corners
const LARGEST = 110;
const MARGIN = 6;
export const RULER = 15; // the room for the coordinates
const TOOLS = [46, 158]; // the corner that the map's buttons take
const PLAIN = 20; // pixels from a cell's centre to its corners, at which a lesson needs no zoom
const GLIDE = 320; // milliseconds

export class Camera {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    /** @type {Sight} */
    this.sight = { k: 1, x: 0, y: 0 };
    /** Where a glide will end. @type {Sight | null} */
    this.goal = null;
    /** Who chose the sight. @type {'whole' | 'table' | 'person'} */
    this.chosen = 'whole';
    this.held = false; // by a finger or the mouse
    this.width = this.height = this.gliding = this.settling = 0;
    this.taken = 0; // pixels that an open hand takes, beyond the usual room for cards
    this.asked = 0; // the finest bitmap so far
    /** @type {(() => void)[]} */
    this.watchers = [];

    const sizes = new ResizeObserver(() => this.resize());
    sizes.observe(view.stage);
    // The canvas may come after this view. It may also be taken away just before this view ends.
    const late = new MutationObserver(() => view.root && this.place());
    late.observe(view.root.querySelector(':scope > .cw-port') ?? view.root, { childList: true, subtree: true });
    view.onEnd(() => {
      sizes.disconnect();
      late.disconnect();
      cancelAnimationFrame(this.gliding);
      clearTimeout(this.settling);
    });
    let shape = '';
    view.watch(['geometry', 'layout'], () => {
      const { geometry, layout } = view.parts;
      const now = String([geometry.width, geometry.height, layout.foot]);
      if (now === shape) return;
      [shape, this.chosen] = [now, 'whole'];
      this.resize();
    });
  }

  resize() {
    const { clientWidth, clientHeight } = this.view.stage;
    if (!clientWidth) return; // it is hidden
    const { k, x, y } = this.goal ?? this.sight;
    const kept = { k, x: x + (clientWidth - this.width) / 2, y: y + (clientHeight - this.height) / 2 };
    [this.width, this.height] = [clientWidth, clientHeight];
    this.jump(this.chosen === 'whole' ? this.whole : kept);
  }

  /** The height that the cards leave for the map. */
  get room() {
    return this.height - this.view.parts.layout.foot - this.taken;
  }

  /** Whether the whole map would be large enough to play on with less height. @param {number} pixels */
  canSpare(pixels) {
    const { geometry, layout } = this.view.parts;
    const left = this.view.stage.clientHeight - layout.foot - pixels;
    return (left / geometry.height) * geometry.radius >= PLAIN;
  }

  /** Leave so much more room for the cards. @param {number} pixels */
  giveUp(pixels) {
    if (pixels === this.taken) return;
    this.taken = pixels;
    this.resize();
  }

  /** @returns {Sight} */
  get whole() {
    const { width, height, radius, centres } = this.view.parts.geometry;
    /** @param {number} left @param {number} top Pixels that are kept free. */
    const fitted = (left, top) => {
      const [across, down] = [this.width - left - RULER, this.room - top - RULER];
      const k = clamp(Math.min(across / width, down / height), 0.01, LARGEST_AT_FIRST / radius);
      return { k, x: left + (across - k * width) / 2, y: top + (down - k * height) / 2 };
    };
    const full = fitted(MARGIN, MARGIN);
    const reach = full.k * radius * 0.7;
    const underTools = Object.values(centres).some(([x, y]) => full.x + full.k * x - reach < TOOLS[0] && full.y + full.k * y - reach < TOOLS[1]);
    if (!underTools || this.needsNoTools) return full;
    const [beside, below] = [fitted(TOOLS[0], MARGIN), fitted(MARGIN, TOOLS[1])];
    return below.k > beside.k ? { ...below, y: TOOLS[1] } : beside;
  }

  /** Whether this is a lesson whose whole map is large enough to play on. */
  get needsNoTools() {
    const { geometry, panels, layout } = this.view.parts;
    const k = Math.min(this.width / geometry.width, this.room / geometry.height);
    const least = layout.close || layout.mode === 'author' ? 2 * PLAIN : PLAIN; // their maps may be a whole game's
    return Boolean(panels.lesson) && !panels.overlays && k * geometry.radius >= least;
  }

  get zoomed() {
    return this.sight.k > this.whole.k * 1.05;
  }

  /** Keep the map from being lost. @param {Sight} sight @returns {Sight} */
  bounded({ k, x, y }) {
    const { width, height } = this.view.parts.geometry;
    /** @param {number} at @param {number} size @param {number} room */
    const keep = (at, size, room) => clamp(at, Math.min(room * 0.55 - size, (room - size) / 2), Math.max(room * 0.45, (room - size) / 2));
    return { k, x: keep(x, k * width, this.width), y: keep(y, k * height, this.room) };
  }

  stop() {
    this.goal = null;
    cancelAnimationFrame(this.gliding);
  }

  /** @param {Sight} sight */
  jump(sight) {
    this.stop();
    this.sight = this.bounded(sight);
    this.place();
  }

  /** @param {Sight} sight */
  glide(sight) {
    if (reducedMotion()) return this.jump(sight);
    const [from, to, start] = [this.sight, this.bounded(sight), performance.now()];
    const step = () => {
      const done = Math.min((performance.now() - start) / GLIDE, 1);
      /** @param {keyof Sight} name */
      const mixed = name => from[name] + (to[name] - from[name]) * (1 - (1 - done) ** 3);
      this.jump({ k: mixed('k'), x: mixed('x'), y: mixed('y') });
      if (done === 1) return;
      this.goal = to;
      this.gliding = requestAnimationFrame(step);
    };
    step();
  }

  place() {
    const { k, x, y } = this.sight;
    const { canvas, parts } = this.view;
    // ipycanvas focuses its canvas before it reads where a click was, which can scroll the page.
    canvas?.removeAttribute('tabindex');
    canvas?.setAttribute('aria-hidden', 'true');
    canvas?.style.setProperty('width', `${parts.geometry.width}px`);
    canvas?.style.setProperty('height', `${parts.geometry.height}px`);
    canvas?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${k})`);
    this.watchers.forEach(watcher => watcher());
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.sharpen(), 200);
  }

  /** Ask for a finer bitmap if this one would blur. All views share it, so none asks for less. */
  sharpen() {
    const { canvas, parts, store } = this.view;
    const needed = this.sight.k * devicePixelRatio;
    if (canvas && needed > (canvas.width / parts.geometry.width) * 1.15 && needed > this.asked * 1.15) {
      this.asked = needed;
      store.send({ scale: needed * 1.1 });
    }
  }

  showWhole() {
    this.chosen = 'whole';
    this.glide(this.whole);
  }

  /**
   * @param {number} factor
   * @param {Point} [around] A point of the stage that stays where it is. With none, it glides.
   */
  zoom(factor, around) {
    const { sight, whole } = this;
    const k = clamp(sight.k * factor, whole.k, Math.max(whole.k, LARGEST / this.view.parts.geometry.radius));
    if (k <= whole.k * 1.001 && factor < 1) return this.showWhole();
    const [across, down] = around ?? [this.width / 2, this.room / 2];
    const next = { k, x: across - ((across - sight.x) * k) / sight.k, y: down - ((down - sight.y) * k) / sight.k };
    this.chosen = 'person';
    return around ? this.jump(next) : this.glide(next);
  }

  /** @param {number} across @param {number} down */
  pan(across, down) {
    const { k, x, y } = this.sight;
    this.chosen = 'person';
    this.jump({ k, x: x + across, y: y + down });
  }

  /** The sight that has a point of the scene in its middle. @param {Point} point */
  centredOn([x, y], k = this.sight.k, across = this.width / 2) {
    return { k, x: across - k * x, y: this.room / 2 - k * y };
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Point} */
  onStage({ clientX, clientY }) {
    const { left, top } = this.view.stage.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Point} */
  inScene(event) {
    const [across, down] = this.onStage(event);
    const { k, x, y } = this.sight;
    return [(across - x) / k, (down - y) / k];
  }

  /** Where a cell's centre is on the stage. @param {string} name @returns {Point} */
  find(name) {
    const [across, down] = this.view.parts.geometry.centres[name];
    const { k, x, y } = this.sight;
    return [x + k * across, y + k * down];
  }

  /** The square round a cell, in the window. @param {string} name */
  boxOf(name) {
    const { left, top } = this.view.stage.getBoundingClientRect();
    const [x, y] = this.find(name);
    const half = this.sight.k * this.view.parts.geometry.radius * 0.8;
    return new DOMRect(left + x - half, top + y - half, 2 * half, 2 * half);
  }

  /** The whole map, in the window. */
  get mapBox() {
    const { left, top } = this.view.stage.getBoundingClientRect();
    const [{ k, x, y }, { width, height }] = [this.sight, this.view.parts.geometry];
    return new DOMRect(left + x, top + y, k * width, k * height);
  }

  /** Those of the targets, which nothing should hide. */
  get targetBoxes() {
    const { marks, geometry } = this.view.parts;
    return marks.targets.filter(word => Object.hasOwn(geometry.centres, word)).map(name => this.boxOf(name));
  }

  /** @param {string} name */
  sees(name) {
    const [x, y] = this.find(name);
    const edge = this.sight.k * this.view.parts.geometry.radius * 0.4;
    return x > edge && x < this.width - edge && y > edge && y < this.room - edge;
  }
}
