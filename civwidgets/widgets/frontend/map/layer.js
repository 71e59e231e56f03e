// The clear layer over the canvas: which cell is pointed at, and what a click there would do.

import { make } from '../view.js';

/** @import {Point} from "../types.js" */
/** @import {View} from "../view.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Tooltip} from "../panels/tooltip.js" */

const QUICK = 80; // milliseconds. An answer that comes sooner is its own acknowledgement.
const SMALL_AREA = 16; // cells, such as a tile's, that a tooltip keeps clear of

/** @param {DOMRect[]} boxes */
function around(boxes) {
  const [left, top] = [Math.min(...boxes.map(box => box.left)), Math.min(...boxes.map(box => box.top))];
  const [right, bottom] = [Math.max(...boxes.map(box => box.right)), Math.max(...boxes.map(box => box.bottom))];
  return new DOMRect(left, top, right - left, bottom - top);
}

export class MapLayer {
  /** @param {View} view @param {Camera} camera @param {Tooltip} tooltip */
  constructor(view, camera, tooltip) {
    this.view = view;
    this.camera = camera;
    this.tooltip = tooltip;
    this.element = make('div', 'cw-layer', view.stage);
    this.element.tabIndex = 0;
    this.element.setAttribute('role', 'application');
    this.element.setAttribute('aria-label', 'The map. Arrow keys walk it, N goes to the next target, and Enter clicks.');
    /** It has the scene's own units, as the canvas has. */
    this.world = make('div', 'cw-world', this.element);
    this.world.setAttribute('aria-hidden', 'true');
    /** @type {string | null} */
    this.pointed = null;
    /** A card that is pointed at, whose preview may show on the map. @type {string | null} */
    this.card = null;
    this.explaining = false;
    /** @type {string[]} */
    this.lit = [];
    /** Arrows that go with the lit cells, each from one cell to another. @type {string[][]} */
    this.arrows = [];
    /** A click that the kernel has yet to answer. @type {string | null} */
    this.pressed = null;
    /** Where a piece is being dragged from, and to. @type {[string, Point] | null} */
    this.dragged = null;
    this.onChange = () => {};
    this.clickedAt = this.acknowledging = 0;
    this.quick = false; // whether the last click was answered quickly

    const place = () => {
      const { k, x, y } = camera.sight;
      this.world.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      this.world.style.setProperty('--pixel', String(1 / k));
      this.element.toggleAttribute('data-zoomed', camera.zoomed);
      this.explain();
    };
    camera.watchers.push(place);
    place();
    // Told ahead, so that a click on a target is one message.
    view.watch(['aim', 'marks'], () => view.parts.marks.targets.some(word => this.has(word)) && view.store.tellAim());
    view.after(['answers'], () => {
      if (this.pressed) this.quick = performance.now() - this.clickedAt < 2 * QUICK;
      clearTimeout(this.acknowledging);
      if (this.pressed) this.hideTooltip();
      this.pressed = null;
      this.point(this.pointed, this.explaining);
    });
  }

  /** The target that the pointed cell stands for. */
  get meant() {
    return this.view.parts.marks.same_as[this.pointed ?? ''] ?? this.pointed;
  }

  /** An SVG in the world. @param {string} className */
  sheet(className) {
    const svg = this.world.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'svg'));
    svg.classList.add(className);
    return svg;
  }

  /** @param {string} name */
  has(name) {
    return Object.hasOwn(this.view.parts.geometry.centres, name);
  }

  /** @param {Point} point @returns {string | null} */
  cellAt([x, y]) {
    const { centres, radius } = this.view.parts.geometry;
    let [found, least] = [/** @type {string | null} */ (null), radius];
    for (const [name, [across, down]] of Object.entries(centres)) {
      const distance = Math.hypot(across - x, down - y);
      if (distance <= least) [found, least] = [name, distance];
    }
    return found;
  }

  /** A cell's outline, as part of an SVG path. @param {string} name */
  outline(name, size = 1) {
    const { centres, outline } = this.view.parts.geometry;
    const [x, y] = centres[name];
    return `M${outline.map(([across, down]) => `${x + across * size},${y + down * size}`).join('L')}Z`;
  }

  /** @param {string | null} name */
  point(name, explaining = true) {
    const wasExplaining = this.explaining;
    this.pointed = name && this.has(name) ? name : null;
    this.explaining = explaining && this.pointed !== null;
    const { targets } = this.view.parts.marks;
    this.element.toggleAttribute('data-on-target', targets.includes(this.meant ?? ''));
    if (wasExplaining && !this.explaining) this.tooltip.hide();
    this.explain();
    this.onChange();
  }

  explain() {
    const name = this.pointed;
    if (!name || !this.explaining || !this.has(name)) return;
    const { tips, previews, marks, notice } = this.view.parts;
    if (name === marks.refused || name === notice?.beside) return this.tooltip.hide(); // the notice is there
    const preview = previews[this.meant ?? ''];
    const area = Object.keys(preview?.area ?? {}).filter(cell => this.has(cell));
    const box = around([name, ...(area.length > SMALL_AREA ? [] : area)].map(cell => this.camera.boxOf(cell)));
    const floating = [...this.view.stage.querySelectorAll('.cw-at-report, .cw-at-choices')].map(panel => panel.getBoundingClientRect());
    this.tooltip.explain(preview, tips[name], box, name, true, [...this.camera.targetBoxes, ...floating]);
  }

  /**
   * The canvas itself reports the click, as it would had this layer not been in the way.
   * A drag's clicks go with the page's own messages, which one through the canvas could overtake.
   * @param {string} name
   * @param {boolean} [ofDrag]
   */
  click(name, ofDrag = false) {
    const { x, y, width, height } = this.camera.boxOf(name);
    const { view } = this;
    if (view.store.tellAim()) {
      if (ofDrag) view.store.send({ dragged: name });
      else view.canvas?.dispatchEvent(new MouseEvent('mousedown', { clientX: x + width / 2, clientY: y + height / 2 }));
      this.pressed = name;
    }
    view.onWait();
    this.clickedAt = performance.now();
    const acknowledge = () => {
      this.hideTooltip();
      this.onChange();
    };
    // With no GPU, drawing the ring would hold up a quick answer.
    clearTimeout(this.acknowledging);
    if (this.quick) this.acknowledging = setTimeout(acknowledge, QUICK);
    else acknowledge();
  }

  /** It would hide what a click brings up. */
  hideTooltip() {
    this.explaining = false;
    this.tooltip.hide();
  }
}
