"use strict";
/**
 * A panel has a title, a colour and facts. A fact's label, value and short value are in `texts`.
 * @typedef {[string, string, [number, number, number][]]} Panel
 * @typedef {{parent?: Frame, children: Frame[], who: string, move: string, log: string[],
 *   comment: string, round: number, colour: string, prompt: string, ground: number[],
 *   pieces: number[], panels: Panel[]}} Frame
 */
(async () => {
  const PACE = 700; // milliseconds for each move, when it plays by itself
  const $ = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const slider = /** @type {HTMLInputElement} */ ($("slider"));
  const bytes = Uint8Array.from(atob($("data").textContent), (c) => c.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { frames, texts, end, roundName } = await new Response(stream).json();
  for (const frame of frames) {
    frame.children = [];
    frame.parent = frames[frame.parent];
    frame.parent?.children.push(frame);
  }
  /** @type {Frame[]} */
  let line = [];
  /** @type {HTMLElement[]} */
  let rows = [];
  let ply = 0, timer = 0, ground = "";

  /**
   * Strings go in as text nodes, so nothing that a user wrote is read as markup.
   * @param {string} tag @param {object} properties @param {(Node | string)[]} children
   */
  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  /** @param {string} colour @param {HTMLElement} element */
  function coloured(colour, element) {
    element.style.setProperty("--seat", colour);
    return element;
  }

  const named = (/** @type {Frame} */ frame) => (frame.who ? `${frame.who}: ${frame.move}` : frame.move);

  /**
   * The line through a frame: its ancestors, and then the first move at each fork.
   * @param {Frame} frame
   */
  function follow(frame) {
    line = [];
    for (let /** @type {Frame | undefined} */ at = frame; at; at = at.parent) line.push(at);
    line.reverse();
    for (let at = frame.children[0]; at; at = at.children[0]) line.push(at);
    $("moves").replaceChildren();
    rows = line.map((each, n) => {
      const row = make("div", { onclick: () => go(n) }, make("b", {}, n ? `${n}. ${named(each)}` : "Setup"));
      row.append(...each.log.map((text) => make("p", {}, text)));
      if (each.comment) row.append(make("p", { className: "comment" }, each.comment));
      if (each.children.length > 1) row.append(make("p", { className: "comment" }, "The game branches here."));
      const round = each.parent?.round, begins = round && (n === 1 || round !== each.parent?.parent?.round);
      const heading = begins ? [make("h3", {}, `${roundName} ${round}`)] : [];
      $("moves").append(make("li", {}, ...heading, coloured(each.colour, row)));
      return row;
    });
    slider.max = String(line.length - 1);
  }

  /** @param {Panel} panel @param {Frame} [before] */
  function panel([title, colour, facts], before) {
    const old = before && new Map(before.panels.find(([name]) => name === title)?.[2].map(([label, value]) => [label, value]));
    const list = facts.flatMap(([label, value, brief]) => [
      make("dt", {}, texts[label]),
      make("dd", {
        className: old && old.get(label) !== value ? "changed" : "",
        title: value === brief ? "" : texts[value],
      }, texts[brief]),
    ]);
    return coloured(colour, make("div", {}, make("h3", {}, title), make("dl", {}, ...list)));
  }

  /** @param {number} wanted */
  function show(wanted) {
    rows[ply]?.removeAttribute("aria-current");
    ply = Math.max(0, Math.min(line.length - 1, wanted));
    const frame = line[ply], row = rows[ply], moves = $("moves");
    const picture = (/** @type {number[]} */ chunks) => chunks.map((n) => texts[n]).join("");
    if (ground !== String(frame.ground)) $("ground").innerHTML = picture(frame.ground);
    ground = String(frame.ground);
    $("pieces").innerHTML = picture(frame.pieces);
    $("prompt").textContent = (frame.round ? `${roundName} ${frame.round}. ` : "") + frame.prompt;
    $("comment").textContent = frame.comment;
    $("panels").replaceChildren(...frame.panels.map((each) => panel(each, frame.parent)));
    const forks = frame.children.filter((child) => child !== line[ply + 1]).map((child) =>
      make("button", { onclick: () => { follow(child); go(ply + 1); } }, named(child)));
    $("forks").replaceChildren(...(forks.length ? ["Also tried:", ...forks] : []));
    slider.value = String(ply);
    $("place").textContent = `Move ${ply} of ${line.length - 1}`;
    for (const id of ["first", "earlier", "back"]) $(id).setAttribute("aria-disabled", String(ply === 0));
    for (const id of ["next", "later", "last"]) $(id).setAttribute("aria-disabled", String(ply === line.length - 1));
    row.setAttribute("aria-current", "step");
    // Only the list scrolls, never the page.
    const top = row.offsetTop - moves.scrollTop;
    if (top < 0 || top + row.offsetHeight > moves.clientHeight) moves.scrollTop = row.offsetTop - moves.clientHeight / 3;
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    $("play").textContent = "Play";
  }

  /** @param {number} wanted */
  function go(wanted) {
    pause();
    show(wanted);
  }

  const roundStarts = () => [...line.keys()].filter((n) => line[n].round !== line[n - 1]?.round);
  /** @type {Record<string, () => void>} */
  const commands = {
    first: () => go(0),
    earlier: () => go(roundStarts().findLast((n) => n < ply) ?? 0),
    back: () => go(ply - 1),
    next: () => go(ply + 1),
    later: () => go(roundStarts().find((n) => n > ply) ?? line.length),
    last: () => go(line.length),
    play() {
      if (timer) return pause();
      if (ply === line.length - 1) show(0);
      $("play").textContent = "Pause";
      timer = setInterval(() => (ply + 2 < line.length ? show : go)(ply + 1), PACE);
    },
  };
  for (const [id, command] of Object.entries(commands)) $(id).onclick = command;
  slider.oninput = () => go(Number(slider.value));
  document.onkeydown = (event) => {
    const arrows = event.shiftKey ? { ArrowLeft: "earlier", ArrowRight: "later" } : { ArrowLeft: "back", ArrowRight: "next" };
    const id = { ...arrows, Home: "first", End: "last", p: "play", P: "play" }[event.key];
    if (!id || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    commands[id]();
  };
  const goToHash = () => go(parseInt(location.hash.slice(1), 10) || 0);
  window.onhashchange = goToHash;

  $("still").remove();
  document.getElementsByTagName("main")[0].hidden = false;
  follow(frames[end]);
  goToHash();
})();
