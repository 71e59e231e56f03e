// A comment's box. While it has the focus it stays on one position, and each change is sent at once.

/** @type {import('@anywidget/types').Render<{position: number, text: string}>} */
function render({ model, el }) {
  const box = document.createElement('textarea');
  Object.assign(box, { rows: 2, placeholder: 'Comment on this position', ariaLabel: 'Comment' });
  el.append(box);

  let position = 0;
  let typing = false;
  const show = () => {
    if (typing) return;
    position = model.get('position');
    box.value = model.get('text');
  };
  box.addEventListener('focus', () => {
    typing = true;
    model.send({ event: 'begin', position });
  });
  box.addEventListener('input', () => model.send({ event: 'write', position, text: box.value }));
  box.addEventListener('blur', () => {
    typing = false;
    if (position !== model.get('position')) show();
    model.send({ event: 'end', position });
  });
  model.on('change:position change:text', show);
  show();
  return () => model.off('change:position change:text', show);
}

export default { render };
