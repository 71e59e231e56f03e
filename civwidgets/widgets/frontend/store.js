// The page's copy of the frame, which all views of one table share.

/** @import {Model, Parts} from "./types.js" */

export class Store {
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    /** Whether the last message could not be sent. @type {boolean} */
    this.cutOff = false;
    /** @type {Set<(changed: Set<string>) => void>} */
    this.watchers = new Set();
    model.on('change:change', () => this.apply());
    model.on('change:parts', () => this.tell(Object.keys(this.parts)));
    if (this.apply()) this.send({ missed: false });
  }

  /** @returns {Parts} */
  get parts() {
    return this.model.get('parts');
  }

  /** Take in the latest change. Gives false if one before it was missed. */
  apply() {
    const { number, since, whole, rows } = this.model.get('change');
    if (!(number > this.parts.number)) return true;
    if (since > this.parts.number) {
      this.send({ missed: true });
      return false;
    }
    /** @type {Record<string, any>} */
    const parts = Object.assign(this.parts, whole, { number });
    for (const [name, changed] of Object.entries(rows)) {
      const all = Object.entries({ ...parts[name], ...changed });
      parts[name] = Object.fromEntries(all.filter(([, row]) => row !== null));
    }
    this.tell([...Object.keys(whole), ...Object.keys(rows)]);
    return true;
  }

  /** @param {string[]} names */
  tell(names) {
    const changed = new Set(names);
    if (this.parts.geometry) this.watchers.forEach(watcher => watcher(changed));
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
