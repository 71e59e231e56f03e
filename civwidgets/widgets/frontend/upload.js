// Sends a file in pieces, since a Jupyter server drops the connection at a message of 10 MiB.

const PIECE = 1_000_000; // bytes

/** @type {import('@anywidget/types').Render<{label: string, limit: number}>} */
function render({ model, el }) {
  el.insertAdjacentHTML('beforeend', '<button class="jupyter-button"><i class="fa fa-folder-open"></i></button>');
  const button = /** @type {HTMLButtonElement} */ (el.lastElementChild);
  button.append(model.get('label'));
  const chooser = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });

  /** @param {File} file */
  const send = async file => {
    const { name, size } = file;
    if (size > model.get('limit')) return model.send({ name, size, start: 0 });
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return model.send({ name, size, start: 0 });
    for (let start = 0; start === 0 || start < size; start += PIECE) {
      model.send({ name, size, start }, undefined, [bytes.slice(start, start + PIECE)]);
    }
  };
  button.addEventListener('click', () => chooser.click());
  chooser.addEventListener('change', async () => {
    await Promise.all([...(chooser.files ?? [])].map(send));
    chooser.value = ''; // or choosing the same file again would be no change
  });
}

export default { render };
