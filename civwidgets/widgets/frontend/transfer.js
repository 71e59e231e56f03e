// Carries a file between the kernel and the user's computer.

/** @typedef {Pick<import('@anywidget/types').AnyModel, 'send' | 'on' | 'off'>} Channel */

const PATIENCE = 3000; // milliseconds, after which the spare copy is better than nothing
const LATE = 'Python did not answer, so the file may lack the latest changes.';
const PIECE = 1_000_000; // bytes, since a Jupyter server drops the connection at a message of 10 MiB

/** @param {string} name @param {string} text */
function download(name, text) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** It asks the kernel for the file, so that the file has all that happened before the click. */
export class Downloader {
  /** @param {Channel} model @param {() => string[]} spare A name and a text. @param {Element} warning */
  constructor(model, spare, warning) {
    this.model = model;
    this.spare = spare;
    this.warning = warning;
    this.asked = ''; // other views of this widget hear the answer too
    this.timer = 0;
    /** @param {{asked: string, name?: string, text?: string}} answer */
    this.heard = answer => {
      if (answer.asked !== this.asked) return;
      this.stopWaiting();
      if (answer.name && answer.text) download(answer.name, answer.text);
    };
    model.on('msg:custom', this.heard);
  }

  ask() {
    if (this.asked) return;
    this.asked = String(Math.random());
    this.warning.textContent = '';
    this.timer = setTimeout(() => this.useSpare(), PATIENCE);
    try {
      this.model.send({ asked: this.asked });
    } catch {
      this.useSpare(); // the kernel has gone
    }
  }

  useSpare() {
    this.stopWaiting();
    this.warning.textContent = LATE;
    const [name, text] = this.spare();
    if (text) download(name, text);
  }

  stopWaiting() {
    this.asked = '';
    clearTimeout(this.timer);
  }

  close() {
    this.model.off('msg:custom', this.heard);
  }
}

/** Have the user choose a file, and send it. @param {Channel} model @param {number} limit In bytes. */
export function chooseFile(model, limit, accept = '.json') {
  /** @param {File} file */
  const send = async file => {
    const { name, size } = file;
    const bytes = size > limit ? null : await file.arrayBuffer().catch(() => null);
    if (!bytes) return model.send({ name, size, start: 0 });
    for (let start = 0; start === 0 || start < size; start += PIECE) {
      model.send({ name, size, start }, undefined, [bytes.slice(start, start + PIECE)]);
    }
  };
  const chooser = Object.assign(document.createElement('input'), { type: 'file', accept });
  chooser.addEventListener('change', () => [...(chooser.files ?? [])].forEach(send));
  chooser.click();
}
