// Run All leaves a notebook at its end. A cell with the tag "begin-here" brings the reader back.

const PATIENCE = 600; // frames to wait for the output to be put in its cell
const SETTLING = 90; // frames for which the notebook may still move by itself

const nextFrame = () => new Promise(requestAnimationFrame);

/** Run All selects the last cell. Running one cell selects that one, or the next. @param {Element} cell */
function allWereRun(cell) {
  const cells = [...(cell.closest('.jp-Notebook')?.querySelectorAll('.jp-Cell') ?? [])];
  const selected = cells.findIndex(other => other.matches('.jp-mod-active'));
  return selected === cells.length - 1 && selected > cells.indexOf(cell) + 1;
}

/** Scroll to the widget round this element, if Run All has just made it. @param {HTMLElement} el @param {AbortSignal} signal */
export async function beginHere(el, signal) {
  for (let frame = 0; frame < PATIENCE && !el.isConnected && !signal.aborted; frame++) await nextFrame();
  const root = el.parentElement, cell = el.closest('.jp-Cell'), pane = el.closest('.jp-WindowedPanel-outer');
  if (!root || !cell || !pane || !allWereRun(cell)) return;

  const takenOver = new AbortController(); // by the reader
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    document.addEventListener(type, () => takenOver.abort(), { capture: true, passive: true, signal: takenOver.signal });
  }
  for (let frame = 0; frame < SETTLING && !takenOver.signal.aborted && !signal.aborted; frame++) {
    if (root.getClientRects().length) {
      pane.scrollTop += root.getBoundingClientRect().top - pane.getBoundingClientRect().top - 4;
      // This selects its cell, so that the notebook has no cause to go back to the last.
      if (!cell.matches('.jp-mod-active')) root.focus({ preventScroll: true });
    } else {
      pane.scrollTop = 0; // a long notebook hides the cells that are far from view
    }
    await nextFrame();
  }
  takenOver.abort();
}
