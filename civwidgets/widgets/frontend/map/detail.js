// What shows only from close by: each cell's yields or difficulty, and then its name.

/** @import {View} from "../view.js" */
/** @import {Camera} from "./camera.js" */
/** @import {MapLayer} from "./layer.js" */

const DETAIL = 28; // pixels from a cell's centre to its corners
const YIELDS = 22; // the same for squares, which have larger icons
const YIELDS_IF_ZOOMED = 17;
export const NAMES = 36;
const IN_A_LESSON = 1.4; // it shows them this much sooner, as its words speak of them

/** @param {View} view @param {Camera} camera @param {MapLayer} layer */
export function showDetail(view, camera, layer) {
  const [pictures, names] = [layer.sheet('cw-detail'), layer.sheet('cw-names')];
  const prefix = `cw-${crypto.getRandomValues(new Uint32Array(1))[0]}-`;
  let [drawn, named] = [false, false];

  const draw = () => {
    const { detail, sprites, geometry } = view.parts;
    const { radius, centres } = geometry;
    const looks = [...new Set(Object.values(detail))].map(
      look => `<image id="${prefix}${look}" href="${sprites[look]}" x="${-radius}" y="${-radius}" width="${2 * radius}" height="${2 * radius}"/>`,
    );
    const uses = Object.entries(detail).map(([name, look]) => `<use href="#${prefix}${look}" x="${centres[name][0]}" y="${centres[name][1]}"/>`);
    pictures.innerHTML = `<defs>${looks.join('')}</defs>${uses.join('')}`;
    drawn = true;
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
    const detailed = size >= (view.parts.geometry.outline.length === 4 ? forSquares : DETAIL);
    if (detailed && !drawn) draw();
    if (size >= NAMES && !named) name();
    pictures.style.display = detailed ? '' : 'none';
    names.style.display = size >= NAMES ? '' : 'none';
  };
  camera.watchers.push(show);
  view.after(['geometry'], () => (named = false));
  view.watch(['detail', 'geometry'], () => {
    drawn = false;
    show();
  });
}
