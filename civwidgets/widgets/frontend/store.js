// The page's copy of the frame, which all views of one table share.

/** @import {Change, Model, Parts} from "./types.js" */

const BREAK = '<div'; // as in `widgets/table/edits.py`

/** @param {string} old @param {(string | number[])[]} edit */
function edited(old, edit) {
  const pieces = old.split(BREAK);
  return edit.flatMap(part => (typeof part === 'string' ? part : pieces.slice(part[0], part[1]))).join(BREAK);
}

export class Store {
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    /** Whether the last message could not be sent. @type {boolean} */
    this.cutOff = false;
    /** @type {Set<(changed: Set<string>) => void>} */
    this.watchers = new Set();
    /** Changes that wait until the canvas has been shown. @type {Change[] | null} */
    this.waiting = null;
    /** Whether the last change was a move's effects, ahead of its canvas. @type {boolean} */
    this.effectsCame = false;
    /** @type {number | null} */
    this.toldAim = null;
    model.on('change:change', () => this.hear(model.get('change')));
    model.on('change:parts', () => this.tell(Object.keys(this.parts)));
    if (this.apply(model.get('change'))) this.send({ missed: false });
  }

  /** @returns {Parts} */
  get parts() {
    return this.model.get('parts');
  }

  /** The latest save of the game. */
  get spare() {
    const { spare, spare_pieces: pieces } = this.parts;
    return Object.values(spare).map(row => (Array.isArray(row) ? row.map(name => pieces[name]).join('') : row)).join('\n');
  }

  /**
   * A move's panels come after its canvas. They take longer to lay out, so they wait until the
   * browser has shown the map.
   * @param {Change} change
   */
  hear(change) {
    if (this.waiting) return void this.waiting.push(change);
    const followsMap = this.effectsCame || 'effects' in change.whole;
    this.effectsCame = 'effects' in change.whole && !('answers' in change.whole);
    if (this.effectsCame || !followsMap || document.hidden) return void this.apply(change);
    const waiting = (this.waiting = [change]);
    requestAnimationFrame(() =>
      setTimeout(() => {
        this.waiting = null;
        waiting.forEach(each => this.apply(each));
      }),
    );
  }

  /** Take in a change. Gives false if one before it was missed. @param {Change} change */
  apply({ number, since, whole, rows, nulls = [] }) {
    if (!(number > this.parts.number)) return true;
    if (since > this.parts.number) {
      this.send({ missed: true });
      return false;
    }
    for (const [name, key] of nulls) Object.assign(key === undefined ? whole : rows[name], { [key ?? name]: null });
    /** @type {Record<string, any>} */
    const parts = Object.assign(this.parts, whole, { number });
    for (const [name, changed] of Object.entries(rows)) {
      const all = Object.entries({ ...parts[name], ...changed })
        .filter(([, row]) => row !== null)
        .map(([key, row]) => [key, name === 'panels' && Array.isArray(row) ? edited(parts.panels[key], row) : row]);
      parts[name] = Object.fromEntries(all);
    }
    this.tell([...Object.keys(whole), ...Object.keys(rows)]);
    return true;
  }

  /** @param {string[]} names */
  tell(names) {
    const changed = new Set(names);
    if (this.parts.geometry) this.watchers.forEach(watcher => watcher(changed));
  }

  /** Say which frame the canvas's next clicks are aimed at. Gives false if the kernel has gone. */
  tellAim() {
    const { aim } = this.parts;
    if (aim !== this.toldAim && this.send({ aim })) this.toldAim = aim;
    return !this.cutOff;
  }

  /**
   * Gives false if the kernel has gone.
   * @param {object} message
   * @param {ArrayBuffer[]} [buffers]
   */
  send(message, buffers) {
    try {
      this.model.send(message, undefined, buffers);
      this.cutOff = false;
    } catch {
      this.cutOff = true;
    }
    return !this.cutOff;
  }
}
