// Links with a share code after their "#", which no server ever sees.

const CODE = /^#civ\d/i;

/** The address has it, or else it is empty. */
export const linkedCode = () => (CODE.test(location.hash) ? location.hash : '');

/** Once it is open, so that a reload goes on with the game and does not begin it again. */
export function forgetCode() {
  if (linkedCode()) history.replaceState(history.state, '', location.pathname + location.search);
}

/** Tell the tables where links should lead. Only a JupyterLite site is the same for everyone. */
export function offerLinks() {
  const config = JSON.parse(document.getElementById('jupyter-config-data')?.textContent ?? '{}');
  if (config.litePluginSettings) document.body.dataset.cwSite = new URL(config.baseUrl, location.href).href;
}
