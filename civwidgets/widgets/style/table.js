// What widgets cannot say for themselves: names and roles, where focus goes, and a few keys.
// It runs once for a page, and then looks after every table on it.
if (!Object.hasOwn(window, 'cwTable')) {
  Object.assign(window, { cwTable: true });
  /**
   * @template {keyof DocumentEventMap} T
   * @param {T} type
   * @param {(event: DocumentEventMap[T] & {target: HTMLElement}) => unknown} handler
   * @param {boolean} [passive]
   */
  const listen = (type, handler, passive) =>
    document.addEventListener(type, /** @type {EventListener} */ (handler), { capture: true, passive });

  // The canvas would swallow scrolling and taps, and report every movement of the mouse.
  const UNWANTED = /** @type {const} */ (['wheel', 'mousemove', 'mouseout', 'touchstart', 'touchmove', 'touchend']);
  for (const type of UNWANTED) {
    listen(type, e => e.target.matches?.('canvas.cw-map') && e.stopPropagation(), true);
  }

  // The canvas would take every button of the mouse for a click, and a double click for two.
  listen('mousedown', e => {
    const opensMenu = e.ctrlKey && /Mac/.test(navigator.platform);
    const unmeant = e.button !== 0 || opensMenu || e.detail > 1;
    if (unmeant && e.target.matches?.('canvas.cw-map')) e.stopPropagation();
  });

  // Buttons are used again, so the rest of a double click, or a key held down, would press the
  // next one. These few mean the same each time, and people press them in quick succession.
  const REPEATED = '.cw-history, .cw-edit-bar, .cw-prompt > :last-child';
  /** @param {Element} target */
  const once = target => target.closest?.('.cw-table button') && !target.closest(REPEATED);
  listen('click', e => e.detail > 1 && once(e.target) && e.stopPropagation());
  listen('keydown', e => e.repeat && e.key === 'Enter' && once(e.target) && e.preventDefault());

  /** @param {string} name */
  const region = name => ({ role: 'group', 'aria-label': name, tabindex: 0 });
  const ATTRIBUTES = {
    // ipycanvas focuses its canvas before it reads where a click was, and that can scroll the page.
    'canvas.cw-map': { role: 'img', 'aria-label': 'The map. The button Board as text reads it out.', tabindex: null },
    '.cw-stage': { tabindex: -1 },
    // This element stays while its text is replaced, as a live region must.
    '.cw-live > .widget-html-content': { role: 'status' },
    '.cw-prompt > .cw-grow': { tabindex: -1 },
    '.cw-feed > .widget-html-content': region('What happened'),
    '.cw-notice': region('Notice'),
    '.cw-tab-body': region('The open tab'),
    '.cw-inspector': region('Inspector'),
    '.cw-problems': region('The draft'),
    '.cw-page': region('The open page'),
    '.cw-strip': { role: 'group', 'aria-label': 'Cards' },
    '.cw-players': { role: 'group', 'aria-label': 'Players' },
    '.cw-slider [role=slider]': { 'aria-label': 'History' },
    'button > i': { 'aria-hidden': true },
    // Or JupyterLab would take arrows, letters and Enter as commands for the notebook.
    'select, summary, a, textarea, .cw-stage, .cw-panel, .cw-feed, .cw-notice, .cw-problems, .cw-slider': { 'data-lm-suppress-shortcuts': true },
  };

  /** @param {Element} element @param {string} name @param {unknown} value */
  const set = (element, name, value) => {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  };

  /** @param {Element} table */
  const describe = table => {
    for (const [selector, attributes] of Object.entries(ATTRIBUTES)) {
      for (const element of table.querySelectorAll(selector)) {
        for (const pair of Object.entries(attributes)) set(element, ...pair);
      }
    }
    for (const button of table.querySelectorAll('.cw-tab-row > button')) {
      set(button, 'aria-pressed', button.matches('.cw-primary'));
    }
  };

  // A button that is pressed may be hidden, disabled or replaced, which would drop the focus.
  /** @type {{element: Element, tables: Element[]} | null} */
  let held = null;
  /** @param {Element} element */
  const usable = element =>
    !element.matches(':disabled') && element.getClientRects().length && getComputedStyle(element).visibility === 'visible';
  listen('pointerdown', () => { held = null; }, true);
  listen('focusin', e => {
    const tables = e.composedPath().filter(node => node instanceof Element).filter(node => node.matches('.cw-table'));
    held = tables.length ? { element: e.target, tables } : null;
  });

  const keepFocus = () => {
    if (!held || ![document.body, held.element].some(it => it === document.activeElement)) return;
    const { element, tables } = held;
    const prompts = tables.flatMap(table => [...table.querySelectorAll('.cw-prompt > .cw-grow')]);
    const next = [element, ...prompts, ...tables[tables.length - 1].querySelectorAll('button')].find(usable);
    if (next instanceof HTMLElement && next !== document.activeElement) next.focus({ preventScroll: true });
  };

  const watched = new WeakSet();
  /** @param {Element} table */
  const watch = table => {
    if (watched.has(table)) return;
    watched.add(table);
    let waiting = 0;
    const soon = () => {
      waiting ||= requestAnimationFrame(() => {
        waiting = 0;
        describe(table);
        keepFocus();
      });
    };
    const changes = { subtree: true, childList: true, attributeFilter: ['class', 'style', 'disabled'] };
    new MutationObserver(soon).observe(table, changes);
    soon();
  };
  // The style sheet starts an empty animation on each of these as it appears.
  listen('animationstart', e => {
    if (e.animationName === 'cw-table') watch(e.target);
    if (e.animationName.startsWith('cw-drawer')) e.target.scrollIntoView({ block: 'nearest' });
  });
  document.querySelectorAll('.cw-table').forEach(watch);

  // The choice itself is sent, since a press could overtake a list's change on a slow link.
  /** @param {Element} target */
  const play = target => {
    const list = target.closest('.cw-move-list');
    const option = list?.querySelector('select')?.selectedOptions[0];
    const box = list?.querySelector('input');
    if (!box) return;
    box.value = decodeURIComponent(option?.dataset.value ?? '');
    box.dispatchEvent(new Event('input', { bubbles: true }));
  };
  listen('click', e => e.detail < 2 && e.target.matches?.('.cw-move-list button') && play(e.target));
  listen('dblclick', e => e.target.matches?.('.cw-move-list option') && play(e.target));
  listen('keydown', e => {
    if (e.ctrlKey || e.metaKey || e.altKey || !e.target.matches?.('.cw-table select')) return;
    if (e.target.closest('.cw-move-list')) {
      if (e.key === 'Enter' && !e.repeat) play(e.target);
    } else if (e.target.closest('.cw-more, .cw-field') && /^(Arrow.*|Page.*|Home|End|\S)$/.test(e.key)) {
      // On a closed list such a key would choose at once, and so make a move or an edit.
      e.preventDefault();
      /** @type {HTMLSelectElement} */ (e.target).showPicker?.();
    }
  });
}
