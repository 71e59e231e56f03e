// Puts each panel's HTML in its place, and marks its cards and the names of spaces.

import { make, reducedMotion } from '../view.js';
import { morph } from './morph.js';

/** @import {View} from "../view.js" */

const SPACE = /\b([a-z]{1,2}\d{1,2})\b/;
const SLIDE = 420; // milliseconds

export class Panels {
  /** @param {View} view @param {HTMLElement} mapTools @param {HTMLElement} map It takes a focus that is lost. */
  constructor(view, mapTools, map) {
    this.view = view;
    const parents = {
      bar: view.bar, menu: view.bar, overlays: mapTools, strip: view.stage, choices: view.stage,
      report: view.stage, stage: view.stage, banner: view.stage, page: view.stage, cheer: view.stage,
      lesson: view.side, steps: view.side, side: view.side, foot: view.side, ending: view.el, announcement: view.el,
    };
    this.places = Object.fromEntries(Object.entries(parents).map(([name, parent]) => [name, make('div', `cw-at-${name}`, parent)]));
    this.places.announcement.setAttribute('role', 'status');
    for (const [name, label] of [['side', 'Beside the map'], ['strip', 'Cards'], ['choices', 'Choices']]) {
      this.places[name].setAttribute('role', 'group');
      this.places[name].setAttribute('aria-label', label);
    }
    /** @type {Record<string, string>} */
    this.shown = {};

    view.watch(['panels'], () => {
      const focused = view.el.contains(document.activeElement) ? document.activeElement : null;
      const [hadPage, hadTitle] = [this.places.page.firstChild, this.title];
      for (const name of Object.keys(parents)) this.show(name);
      // The next lesson is read from its start, and a second press of Enter plays nothing in it.
      if (focused && this.title && this.title !== hadTitle) this.title.focus({ preventScroll: true });
      else this.keepFocus(focused, map, hadPage);
    });
    view.watch(['panels', 'marks'], () => this.markCards());
  }

  /** The title of a lesson, or of a chapter's end. Each has an element of its own. */
  get title() {
    return this.places.ending.querySelector('h2') ?? this.places.lesson.querySelector('h2');
  }

  /** @param {string} name */
  show(name) {
    const [html, place] = [this.view.parts.panels[name] ?? '', this.places[name]];
    if (html === (this.shown[name] ?? '')) return;
    this.shown[name] = html;
    const cards = [...place.querySelectorAll('.cw-card[data-key]')].filter(card => card instanceof HTMLElement);
    const before = cards.map(card => [card.offsetLeft, card.offsetTop]);
    const rows = place.querySelectorAll('.cw-author-step').length;
    this.fill(place, html);
    // A step that a click on the map has added may be out of sight.
    const added = [...place.querySelectorAll('.cw-author-step')][rows];
    if (added) place.scrollBy(0, Math.max(added.getBoundingClientRect().bottom - place.getBoundingClientRect().bottom, 0));
    const current = place.querySelector('.cw-tree > .cw-active');
    if (current instanceof HTMLElement) current.parentElement?.scrollTo({ top: current.offsetTop - current.parentElement.clientHeight / 2 });
    cards.forEach((card, at) => {
      const [x, y] = [before[at][0] - card.offsetLeft, before[at][1] - card.offsetTop];
      if (card.isConnected && (x || y) && !reducedMotion()) {
        card.animate({ transform: [`translate(${x}px, ${y}px)`, 'none'] }, { duration: SLIDE, easing: 'ease-in-out' });
      }
    });
  }

  /** @param {HTMLElement} place @param {string} html */
  fill(place, html) {
    const template = document.createElement('template');
    template.innerHTML = html;
    this.markSpaces(template.content);
    morph(place, template.content);
  }

  /** @param {DocumentFragment} content */
  markSpaces(content) {
    const { centres } = this.view.parts.geometry;
    const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    for (const text of texts) {
      const pieces = text.data.split(SPACE);
      if (pieces.length === 1 || text.parentElement?.closest('textarea, option, style, svg')) continue;
      const marked = document.createElement('span'); // one element, as its parent may be a flex box
      pieces.forEach((piece, at) => {
        if (at % 2 === 0 || !Object.hasOwn(centres, piece)) return marked.append(piece);
        const name = make('span', 'cw-space', marked);
        name.textContent = name.dataset.spaces = piece;
      });
      text.replaceWith(marked);
    }
  }

  markCards() {
    const { targets, picked, hinted, movable, refused } = this.view.parts.marks;
    const kinds = Object.entries({ target: targets, picked, hinted, movable, refused: [refused] });
    for (const card of this.view.el.querySelectorAll('[data-word]')) {
      const word = card.getAttribute('data-word') ?? '';
      card.setAttribute('data-marks', kinds.flatMap(([kind, words]) => (words.includes(word) ? [kind] : [])).join(' '));
    }
  }

  /**
   * A button that is pressed may go or be disabled, which would hand the keys to the notebook.
   * @param {Element | null} focused @param {HTMLElement} map @param {Node | null} hadPage
   */
  keepFocus(focused, map, hadPage) {
    if (!focused) return;
    const { page } = this.places;
    const opened = page.firstChild !== hadPage && (page.querySelector('[data-first]') ?? page.querySelector('.cw-sheet-body'));
    const usable = focused.isConnected && !focused.matches(':disabled') && focused.getClientRects().length > 0;
    const next = opened || (usable ? focused : (page.querySelector('[data-first]') ?? map));
    if (next instanceof HTMLElement && next !== document.activeElement) next.focus({ preventScroll: true });
  }
}
