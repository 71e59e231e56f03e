// A button that downloads a file from the kernel.

import { Downloader } from './transfer.js';

/** @type {import('@anywidget/types').Render<{label: string, icon: string, spare: [string, string]}>} */
function render({ model, el }) {
  el.insertAdjacentHTML('beforeend', '<button class="jupyter-button"><i></i></button><span role="alert"></span>');
  const [button, warning] = el.children;
  button.children[0].className = `fa fa-${model.get('icon')}`;
  button.append(model.get('label'));
  const downloader = new Downloader(model, () => model.get('spare'), warning);
  button.addEventListener('click', () => downloader.ask());
  return () => downloader.close();
}

export default { render };
