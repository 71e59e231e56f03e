// A link that asks the kernel for its file, so that the file has all that happened before the click.

const PATIENCE = 3000; // milliseconds, after which the spare copy is better than nothing
const LATE = 'Python did not answer, so the file may lack the latest changes.';

/** @param {string} name @param {string} text */
function download(name, text) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @type {import('@anywidget/types').Render<{label: string, icon: string, spare: [string, string]}>} */
function render({ model, el }) {
  el.insertAdjacentHTML('beforeend', '<button class="jupyter-button"><i></i></button><span role="alert"></span>');
  const [button, warning] = el.children;
  button.children[0].className = `fa fa-${model.get('icon')}`;
  button.append(model.get('label'));

  let asked = ''; // other views of this widget hear the answer too
  let timer = 0;
  const useSpare = () => {
    asked = '';
    clearTimeout(timer);
    warning.textContent = LATE;
    const [name, text] = model.get('spare');
    if (text) download(name, text);
  };
  button.addEventListener('click', () => {
    if (asked) return;
    asked = String(Math.random());
    warning.textContent = '';
    timer = setTimeout(useSpare, PATIENCE);
    try {
      model.send({ asked });
    } catch {
      useSpare(); // the kernel has gone
    }
  });
  /** @param {{asked: string, name?: string, text?: string}} answer */
  const heard = answer => {
    if (answer.asked !== asked) return;
    asked = '';
    clearTimeout(timer);
    if (answer.name && answer.text) download(answer.name, answer.text);
  };
  model.on('msg:custom', heard);
  return () => model.off('msg:custom', heard);
}

export default { render };
