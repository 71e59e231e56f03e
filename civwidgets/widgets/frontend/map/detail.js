// What shows only from close by: each cell's yields or difficulty, and then its name.
// A target shows its difficulty from any distance.

/** @import {View} from "../view.js" */
/** @import {Camera} from "./camera.js" */
/** @import {MapLayer} from "./layer.js" */

const REACH = 1.5; // of a picture, in radii, as `sprites.py` draws it
const MOST_ENLARGED = 1.5;
const DETAIL = 21; // pixels from a cell's centre to its corners
const YIELDS = 22; // the same for squares, which have larger icons
const YIELDS_IF_ZOOMED = 17;
const NAMES = 36;
const IN_A_LESSON = 1.4; // it shows them this much sooner, as its words speak of them

/** @param {View} view @param {Camera} camera @param {MapLayer} layer */
export function showDetail(view, camera, layer) {
  const [pictures, names] = [layer.sheet('cw-detail'), layer.sheet('cw-names')];
  const prefix = `cw-${crypto.getRandomValues(new Uint32Array(1))[0]}-`;
  let [drawn, named] = ['', false];

  /** @param {string[]} cells @param {number} scale */
  const draw = (cells, scale) => {
    const { detail, sprites, geometry } = view.parts;
    const { radius, centres } = geometry;
    const half = REACH * radius * scale;
    const lower = (scale - 1) * radius * 0.68; // which keeps an enlarged number in its place
    const looks = [...new Set(cells.map(name => detail[name]))].map(
      look => `<image id="${prefix}${look}" href="${sprites[look]}" x="${-half}" y="${lower - half}" width="${2 * half}" height="${2 * half}"/>`,
    );
    const uses = cells.map(name => `<use href="#${prefix}${detail[name]}" x="${centres[name][0]}" y="${centres[name][1]}"/>`);
    pictures.innerHTML = `<defs>${looks.join('')}</defs>${uses.join('')}`;
  };

  const name = () => {
    const { radius, centres, outline, dark } = view.parts.geometry;
    const square = outline.length === 4;
    const [across, down] = square ? [-0.56 * radius, -0.38 * radius] : [0, 0.68 * radius];
    names.setAttribute('text-anchor', square ? 'start' : 'middle');
    names.setAttribute('font-size', String(radius * 0.26));
    names.innerHTML = Object.entries(centres).map(([cell, [x, y]]) => `<text x="${x + across}" y="${y + down}"${dark.includes(cell) ? ' fill="#fff8"' : ''}>${cell}</text>`).join('');
    named = true;
  };

  const show = () => {
    const size = camera.sight.k * view.parts.geometry.radius * (view.parts.panels.lesson ? IN_A_LESSON : 1);
    const forSquares = camera.zoomed ? YIELDS_IF_ZOOMED : YIELDS;
    const { detail, geometry, marks } = view.parts;
    const square = geometry.outline.length === 4;
    const detailed = size >= (square ? forSquares : DETAIL);
    const targets = square ? [] : marks.targets.filter(name => Object.hasOwn(detail, name));
    const cells = detailed ? Object.keys(detail) : targets;
    const scale = detailed ? 1 : Math.min(Math.ceil((10 * DETAIL) / size) / 10, MOST_ENLARGED);
    const wanted = detailed ? 'all' : String([scale, cells]);
    if (cells.length && wanted !== drawn) {
      draw(cells, scale);
      drawn = wanted;
    }
    if (size >= NAMES && !named) name();
    pictures.style.display = cells.length ? '' : 'none';
    names.style.display = size >= NAMES ? '' : 'none';
  };
  camera.watchers.push(show);
  view.after(['geometry'], () => (named = false));
  view.watch(['detail', 'geometry'], () => {
    drawn = '';
    show();
  });
  view.watch(['marks'], show);
}
