// Puts the Copy page's code, or a link with it, on the clipboard.

/** @import {View} from "../view.js" */

/** Browsers keep their clipboard API from a page on plain http, or in another's frame. @param {Element} shown */
async function copyText(shown) {
  getSelection()?.selectAllChildren(shown);
  try {
    await navigator.clipboard.writeText(shown.textContent ?? '');
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

/** @param {View} view @param {boolean} link */
export async function copyCode(view, link) {
  const [shown, address, told] = ['.cw-share-text', '.cw-share-text > span', '.cw-share-told'].map(it => view.el.querySelector(it));
  if (!shown || !address || !told) return;
  address.textContent = link ? `${document.body.dataset.cwSite}#` : '';
  const copied = await copyText(shown);
  told.textContent = copied ? `The ${link ? 'link' : 'code'} is copied.` : 'This browser does not let the page copy. The text is selected: press Ctrl+C, or ⌘C.';
}
