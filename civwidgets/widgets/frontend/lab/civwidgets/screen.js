// The course's own screen, which covers JupyterLab, and what it says while there is no course on it.

import { linkedCode } from './links.js';

const SIDE = 'civwidgets-side';
const HOME = /\/(lab|doc)(\/workspaces\/[^/]+)?\/?(index\.html)?$/; // JupyterLab's address, with no file
const MARKUP = `
  <header><b>civwidgets</b><button class="cw-way-in-leave" hidden>Notebooks</button></header>
  <div class="cw-way-in-room"></div>
  <div class="cw-way-in-note">
    <div class="cw-way-in-hexes" aria-hidden="true"><i></i><i></i><i></i></div>
    <div role="status"><h1></h1><p></p></div>
    <button hidden></button>
  </div>`;

/** A reload stays on the side that it was on. Otherwise only a link to a file passes the course by. */
function beginsOnCourse() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  try {
    const side = sessionStorage.getItem(SIDE);
    if (side && arrival?.type !== 'navigate') return side === 'course';
  } catch {
    // The browser's storage is blocked, so the address decides.
  }
  return HOME.test(location.pathname) && !new URLSearchParams(location.search).has('path');
}

export class Screen {
  constructor() {
    this.element = Object.assign(document.createElement('main'), { className: 'cw-way-in', innerHTML: MARKUP });
    /** @param {string} selector */
    const part = selector => /** @type {HTMLElement} */ (this.element.querySelector(selector));
    this.leave = part('.cw-way-in-leave');
    this.room = part('.cw-way-in-room');
    this.heading = part('h1');
    this.text = part('p');
    this.button = part('.cw-way-in-note button');
    document.body.append(this.element);
    this.sayStarting();
    this.sawNotebooks = false;
    this.code = linkedCode(); // it is read now, as JupyterLab soon rewrites the address
    this.shown = Boolean(this.code) || beginsOnCourse();
    // A notebook counts as changed as soon as it has a kernel. Unseen, it holds nobody's work to ask about.
    addEventListener('beforeunload', event => this.sawNotebooks || event.stopImmediatePropagation(), { capture: true });
  }

  get shown() {
    return !this.element.hidden;
  }

  set shown(shown) {
    this.element.hidden = !shown;
    this.sawNotebooks ||= !shown;
    document.body.classList.toggle('cw-on-course', shown);
    try {
      sessionStorage.setItem(SIDE, shown ? 'course' : 'notebooks');
    } catch {
      // The address will decide.
    }
  }

  sayStarting() {
    this.say('Setting up the table', 'This takes a few seconds, and longer the first time.');
  }

  /** @param {string} heading @param {string} text @param {{label: string, run: () => void}} [action] */
  say(heading, text, action) {
    this.element.dataset.state = action ? 'stopped' : 'waiting';
    this.heading.textContent = heading;
    this.text.textContent = text;
    Object.assign(this.button, { hidden: !action, textContent: action?.label ?? '', onclick: action?.run ?? null });
  }

  uncover() {
    this.element.dataset.state = 'open';
  }
}

export async function openScreen() {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: new URL('screen.css', import.meta.url) });
  await new Promise(done => document.head.append(Object.assign(link, { onload: done, onerror: done })));
  return new Screen();
}
