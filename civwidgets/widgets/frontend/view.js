// What every part of one view of a table needs: the frame, its elements, and a way to the kernel.

/** @import {Intent, Parts} from "./types.js" */
/** @import {Store} from "./store.js" */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string} className
 * @param {Element} parent
 */
export function make(tag, className, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/**
 * The nearest element, from an event's target up, that matches.
 * @param {{target: EventTarget | null}} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function within({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

export const reducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class View {
  /** @param {Store} store @param {HTMLElement} el */
  constructor(store, el) {
    this.store = store;
    this.el = el;
    /** @type {HTMLElement | null} */
    this.parent = null;
    this.ending = new AbortController();
    this.bar = make('div', 'cw-bar', el);
    this.stage = make('div', 'cw-stage', el);
    this.side = make('div', 'cw-side', el);
    /** Told of each click that the kernel has yet to answer. @type {() => void} */
    this.onWait = () => {};
  }

  get parts() {
    return this.store.parts;
  }

  /** The whole table. The canvas is a widget of its own, beside this one. */
  get root() {
    this.parent ??= this.el.parentElement; // kept, as a timer may outlast the view
    return /** @type {HTMLElement} */ (this.parent);
  }

  get canvas() {
    return /** @type {HTMLCanvasElement | null} */ (this.root?.querySelector(':scope > .cw-port canvas'));
  }

  /** @param {() => void} cleanUp */
  onEnd(cleanUp) {
    this.ending.signal.addEventListener('abort', cleanUp);
  }

  /**
   * @template {keyof HTMLElementEventMap} T
   * @param {EventTarget} target
   * @param {T} type
   * @param {(event: HTMLElementEventMap[T]) => unknown} handler
   * @param {AddEventListenerOptions} [options]
   */
  on(target, type, handler, options) {
    target.addEventListener(type, /** @type {EventListener} */ (handler), { signal: this.ending.signal, ...options });
  }

  /**
   * Run `show` now, and whenever one of these parts changes.
   * @param {(keyof Parts)[]} names
   * @param {() => void} show
   */
  watch(names, show) {
    this.after(names, show);
    show();
  }

  /** The same, but not now. @param {(keyof Parts)[]} names @param {() => void} show */
  after(names, show) {
    /** @param {Set<string>} changed */
    const watcher = changed => names.some(name => changed.has(name)) && show();
    this.store.watchers.add(watcher);
    this.onEnd(() => this.store.watchers.delete(watcher));
  }

  /** Send an intent, with the aim of the frame on which it was made. @param {Intent} intent */
  ask(intent) {
    this.store.send({ ...intent, aim: this.parts.aim });
    this.onWait();
  }
}
