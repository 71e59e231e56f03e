// What widgets cannot say for themselves: names and roles, where focus goes, and a few keys.
// It runs once for a page, and then looks after every table on it.
if (!window.cwTable) {
  window.cwTable = true;
  const listen = (type, handler, passive) =>
    document.addEventListener(type, handler, { capture: true, passive });

  // The canvas would swallow scrolling, Tab and taps, and report every movement of the mouse.
  for (const type of ['wheel', 'keydown', 'mousemove', 'mouseout', 'touchstart', 'touchmove', 'touchend']) {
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
  const once = target => target.closest?.('.cw-table button') && !target.closest(REPEATED);
  listen('click', e => e.detail > 1 && once(e.target) && e.stopPropagation());
  listen('keydown', e => e.repeat && e.key === 'Enter' && once(e.target) && e.preventDefault());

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

  const set = (element, name, value) => {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  };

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
  let held = null;
  const usable = element =>
    !element.disabled && element.getClientRects().length && getComputedStyle(element).visibility === 'visible';
  listen('pointerdown', () => { held = null; }, true);
  listen('focusin', e => {
    const tables = e.composedPath().filter(node => node.matches?.('.cw-table'));
    held = tables.length ? { element: e.target, tables } : null;
  });

  const keepFocus = () => {
    if (!held || ![document.body, held.element].includes(document.activeElement)) return;
    const { element, tables } = held;
    const prompts = tables.flatMap(table => [...table.querySelectorAll('.cw-prompt > .cw-grow')]);
    const next = [element, ...prompts, ...tables.at(-1).querySelectorAll('button')].find(usable);
    if (next !== document.activeElement) next?.focus({ preventScroll: true });
  };

  const watched = new WeakSet();
  const watch = table => {
    if (watched.has(table)) return;
    watched.add(table);
    let waiting = false;
    const soon = () => {
      waiting ||= requestAnimationFrame(() => {
        waiting = false;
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
  const play = target => {
    const list = target.closest('.cw-move-list');
    const [option] = list.querySelector('select').selectedOptions;
    const box = list.querySelector('.cw-chosen input');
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
      e.target.showPicker?.();
    }
  });
}
