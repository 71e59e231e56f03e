// Rings, tags and previews over the map. Their lines and type stay one size at any zoom.

import { make } from '../view.js';

/** @import {View} from "../view.js" */
/** @import {MapLayer} from "./layer.js" */

const RING = 0.9; // of a cell

/** Whether a tag is a word, which goes inside its cell. @param {string} text */
export const isLabel = text => /^[a-z]+$/.test(text);

/** @param {View} view @param {MapLayer} layer */
export function showMarks(view, layer) {
  const [lasting, passing] = [layer.sheet('cw-marks'), layer.sheet('cw-pointing')];
  const tags = make('div', 'cw-tags', layer.world);

  /** @param {string} className @param {(string | null | undefined)[]} words */
  const rings = (className, words, size = RING, more = '') => {
    const path = words.map(word => (word && layer.has(word) ? layer.outline(word, size) : '')).join('');
    return path && `<path class="${className}" d="${path}" ${more}/>`;
  };

  /** One ring for each word, round all the cells that stand for it. @param {string} className @param {string[]} words */
  const wholeRings = (className, words) => {
    const { marks, geometry: { centres, outline } } = view.parts;
    const path = words.filter(word => layer.has(word)).map(word => {
      const whole = [word, ...Object.keys(marks.same_as).filter(cell => marks.same_as[cell] === word)].map(cell => centres[cell]);
      const corners = outline.map(([across, down]) => {
        const [x, y] = whole.reduce((far, it) => ((it[0] - far[0]) * across + (it[1] - far[1]) * down > 0 ? it : far));
        return `${x + across * RING},${y + down * RING}`;
      });
      return `M${corners.join('L')}Z`;
    }).join('');
    return path && `<path class="${className}" d="${path}"/>`;
  };

  /** @param {string} className @param {string} name */
  const tag = (className, name) => {
    const { centres, radius } = view.parts.geometry;
    const element = make('span', className, tags);
    element.style.left = `${centres[name][0]}px`;
    element.style.top = `${centres[name][1] - radius * 0.72}px`;
    return element;
  };

  view.watch(['marks', 'geometry'], () => {
    const { marks } = view.parts;
    const { hinted, faulty, selected, refused, tags: texts } = marks;
    const [targets, picked] = [marks.targets, marks.picked].map(words => [
      ...words,
      ...Object.keys(marks.same_as).filter(cell => words.includes(marks.same_as[cell])),
    ]);
    const bright = new Set([...targets, ...picked, ...marks.in_question]);
    const rest = targets.some(word => layer.has(word)) ? Object.keys(view.parts.geometry.centres).filter(name => !bright.has(name)) : [];
    lasting.innerHTML =
      rings('cw-dimmed', rest, 1) +
      rings('cw-ring-edge', marks.in_question.length === 1 ? marks.in_question : []) +
      rings('cw-in-question', marks.in_question) +
      wholeRings('cw-ring-edge', [...marks.targets, ...marks.picked]) +
      wholeRings('cw-ring', marks.targets) +
      wholeRings('cw-ring cw-picked', marks.picked) +
      rings('cw-selected', [selected]) +
      rings('cw-wrong', [refused, ...faulty]);
    tags.replaceChildren();
    for (const [name, text] of Object.entries(texts).filter(([name]) => layer.has(name))) {
      const element = tag('cw-tag', name);
      element.textContent = text;
      if (isLabel(text)) element.dataset.label = text;
    }
    for (const name of marks.threatened) if (layer.has(name)) make('i', 'cw-icon cw-icon-triangle-exclamation', tag('cw-tag cw-alarm', name));
    for (const name of hinted) if (layer.has(name)) make('i', 'cw-icon cw-icon-lightbulb', tag(name in texts ? 'cw-tag cw-bulb cw-second' : 'cw-tag cw-bulb', name));
  });

  /** @param {number[][]} points @param {string} className */
  const line = (points, className) => (points.length > 1 ? `<polyline class="${className}" points="${points.join(' ')}"/>` : '');

  /** @param {string[]} ends @param {string} className */
  const arrow = (ends, className) => {
    if (!ends.every(name => layer.has(name))) return '';
    const { centres, radius } = view.parts.geometry;
    const [from, to] = ends.map(name => centres[name]);
    const back = Math.atan2(from[1] - to[1], from[0] - to[0]);
    const [left, right] = [-0.5, 0.5].map(turn => [to[0] + Math.cos(back + turn) * radius * 0.6, to[1] + Math.sin(back + turn) * radius * 0.6]);
    return line([from, to, left, to, right], className);
  };

  layer.onChange = () => {
    const { previews, geometry } = view.parts;
    const { route = [], area = {} } = previews[layer.card ?? layer.meant ?? ''] ?? {};
    const way = route.filter(name => layer.has(name)).map(name => geometry.centres[name]);
    const [from, to] = layer.dragged ?? [];
    const held = from && to && layer.has(from) ? line([geometry.centres[from], to], 'cw-tether') + `<circle class="cw-held" cx="${to[0]}" cy="${to[1]}" r="${geometry.radius * 0.4}"/>` : '';
    const stops = way.map(([x, y]) => `<circle class="cw-stop" cx="${x}" cy="${y}" r="${geometry.radius * 0.11}"/>`);
    passing.innerHTML =
      Object.entries(area).map(([name, colour]) => rings('cw-area', [name], 1, `fill="${colour}"`)).join('') +
      line(way, 'cw-route-edge') + line(way, 'cw-route') + stops.join('') +
      rings('cw-pointed', [layer.pointed], 0.96) +
      rings('cw-lit', layer.lit, 1.05) +
      ['cw-route-edge', 'cw-route'].flatMap(className => layer.arrows.map(ends => arrow(ends, className))).join('') +
      rings('cw-pressed', [layer.pressed]) +
      held;
  };
}
