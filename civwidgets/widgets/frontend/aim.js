// Tells the kernel, just ahead of a click, which position the page was showing.

const MAP = 'canvas.cw-map';
const BUTTONS = '.cw-strip:not(.cw-tray) button, .cw-moves button, .cw-curtain button';

/** @type {import('@anywidget/types').Render<{shown: number}>} */
function render({ model, el }) {
  const listening = new AbortController();
  for (const [type, selector] of [['mousedown', MAP], ['click', BUTTONS]]) {
    // On the body, so that table.js has first dropped the clicks that were not meant.
    document.body.addEventListener(
      type,
      ({ target }) => {
        const ours = target instanceof Element && target.closest('.cw-table') === el.closest('.cw-table');
        if (ours && target.closest(selector)) model.send({ shown: model.get('shown') });
      },
      { capture: true, signal: listening.signal },
    );
  }
  return () => listening.abort();
}

export default { render };
