// One run of the welcome page, in a kernel of its own. It belongs to no notebook, and reads none.

import { forgetCode } from './links.js';

/** @import {Screen} from "./screen.js" */

const SESSION = 'civwidgets course';
// All that ever runs unasked. A file that lies among the notebooks must not pass for a module.
const CODE = `import sys
sys.path[:] = [folder for folder in sys.path if folder]
import civwidgets as cw
cw.welcome()`;
const SETTLED = '.cw-welcome.cw-settled[tabindex]';
const STOPPED = 'Python has stopped, or the course was opened in another tab. Your work is kept.';
const UNREACHABLE = 'The server does not answer. Your work is kept. If this was a Binder link, open that link again. If it was a command, run it again.';

/** Resolves once an element that matches is inside. @param {Element} parent @param {string} selector */
function appears(parent, selector) {
  return new Promise(found => {
    const changes = new MutationObserver(() => {
      if (!parent.querySelector(selector)) return;
      changes.disconnect();
      found(undefined);
    });
    changes.observe(parent, { subtree: true, childList: true, attributeFilter: ['class', 'tabindex'] });
  });
}

export class Course {
  /** @param {any} lab JupyterLab's parts, as `plugin.js` gathers them. @param {Screen} screen */
  constructor(lab, screen) {
    this.lab = lab;
    this.screen = screen;
    /** What the run in hand has made, the latest first. @type {{dispose(): void}[] | null} */
    this.made = null;
    /** @type {any} */
    this.session = null;
    /** Starts and stops take turns. @type {Promise<unknown>} */
    this.turn = Promise.resolve();
  }

  /** Give the welcome page the code of a link, as soon as there is such a page. It is data, and is never run. */
  followLink() {
    const welcome = this.made && this.screen.room.querySelector(SETTLED);
    if (!welcome || !this.screen.code) return;
    welcome.dispatchEvent(new CustomEvent('cw-link', { detail: this.screen.code }));
    this.screen.code = '';
    forgetCode();
  }

  /** Does nothing while it is running. @param {boolean} goOn Whether to press its Continue. */
  start(goOn = false) {
    if (this.made) return;
    /** @type {{dispose(): void}[]} */
    const made = [];
    this.made = made;
    this.screen.sayStarting();
    this.turn = this.turn
      .then(() => this.connect(made))
      .then(context => void this.show(context, made, goOn).catch(error => this.fail(made, String(error.message))))
      .catch(() => this.fail(made, UNREACHABLE));
  }

  stop() {
    /** @type {{dispose(): void}[]} */
    const made = this.made ?? [];
    this.made = null;
    this.turn = this.turn.then(async () => {
      const session = this.session;
      this.session = null;
      made.forEach(part => part.dispose());
      // If the server has gone, so has the kernel.
      if (session) await this.lab.app.serviceManager.sessions.shutdown(session).catch(() => {});
    });
  }

  /** @param {object[]} made @param {string} why */
  fail(made, why) {
    if (this.made !== made) return;
    this.stop();
    this.screen.say('The course has stopped', why, { label: 'Continue', run: () => this.start(true) });
  }

  /** A server has one such kernel at most, however often the page is reloaded. @param {any[]} made */
  async connect(made) {
    const { app, Context } = this.lab;
    const manager = app.serviceManager;
    await manager.ready;
    await manager.sessions.refreshRunning();
    for (const { id, path } of [...manager.sessions.running()]) {
      if (path === SESSION) await manager.sessions.shutdown(id);
    }
    const { specs } = manager.kernelspecs;
    const kernel = { name: 'python3' in specs.kernelspecs ? 'python3' : specs.default };
    const session = await manager.sessions.startNew({ path: SESSION, name: SESSION, type: 'console', kernel }, { kernelConnectionOptions: { handleComms: false } });
    this.session = session.id;
    session.dispose();
    // The widget manager wants a notebook's context. This one is never loaded or saved.
    const factory = app.docRegistry.getModelFactory('notebook');
    const context = new Context({ manager, factory, path: SESSION, kernelPreference: { shouldStart: false } });
    made.unshift(context);
    await context.sessionContext.initialize();
    return context;
  }

  /** @param {any} context @param {any[]} made @param {boolean} goOn */
  async show(context, made, goOn) {
    const { Widget, registerWidgetManager } = this.lab;
    const { screen } = this;
    const { kernel } = context.sessionContext.session;
    kernel.statusChanged.connect(() => /restarting|dead|terminating/.test(kernel.status) && this.fail(made, STOPPED));
    // Whoever else restarts it, as from another tab, changes no status here.
    kernel.iopubMessage.connect((/** @type {any} */ _, /** @type {any} */ { header }) => header.msg_type === 'shutdown_reply' && this.fail(made, STOPPED));
    kernel.disposed.connect(() => this.fail(made, STOPPED));
    // A connection that is lost drops messages, and JupyterLab tries for minutes to get it back.
    let wasConnected = kernel.connectionStatus === 'connected';
    kernel.connectionStatusChanged.connect(() => {
      if (kernel.connectionStatus === 'connected') wasConnected = true;
      else if (wasConnected) this.fail(made, STOPPED);
    });

    const rendermime = this.lab.rendermime.clone();
    made.unshift(registerWidgetManager(context, rendermime, []));
    await kernel.info;
    const data = await run(kernel);
    if (this.made !== made) return;
    const type = 'application/vnd.jupyter.widget-view+json';
    const output = rendermime.createRenderer(type);
    made.unshift(output);
    Widget.attach(output, screen.room);
    const settled = appears(screen.room, `${SETTLED} .cw-hero`);
    await output.renderModel(rendermime.createModel({ data, trusted: true }));
    await settled;
    if (this.made !== made) return;
    screen.uncover();
    if (screen.code) this.followLink();
    else if (goOn) /** @type {HTMLElement | null} */ (screen.room.querySelector('.cw-continue'))?.click();
  }
}

/** Gives what the code shows, by MIME type. @param {any} kernel */
async function run(kernel) {
  let data = {};
  const request = kernel.requestExecute({ code: CODE, store_history: false });
  /** @param {any} message */
  request.onIOPub = ({ header, content }) => header.msg_type === 'execute_result' && (data = content.data);
  const { content } = await request.done;
  if (content.status !== 'ok') throw new Error(`Python says ${content.ename}: ${content.evalue}`);
  return data;
}
