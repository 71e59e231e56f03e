// Gives each browser a random name, by which a server that many share tells their files apart.

const KEY = 'civwidgets-visitor';

/** @type {import('@anywidget/types').Render} */
function render({ model }) {
  const visitor = localStorage.getItem(KEY) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  localStorage.setItem(KEY, visitor);
  model.send({ visitor });
}

export default { render };
