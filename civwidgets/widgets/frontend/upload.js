// A button that sends a file to the kernel.

import { chooseFile } from './transfer.js';

/** @type {import('@anywidget/types').Render<{label: string, limit: number}>} */
function render({ model, el }) {
  el.insertAdjacentHTML('beforeend', '<button class="jupyter-button"><i class="fa fa-folder-open"></i></button>');
  const button = /** @type {HTMLButtonElement} */ (el.lastElementChild);
  button.append(model.get('label'));
  button.addEventListener('click', () => chooseFile(model, model.get('limit')));
}

export default { render };
