// The browser's copy of a data folder, in IndexedDB. `teach/browser_copy/` decides what goes in it.

/** Which copy, and the id of the data folder that is asking. @typedef {{copy: string, folder: string}} Address */
/** With neither `text` nor `gone`, it says that the folder has this version. @typedef {{key: string, stamp: number, text?: string, gone?: boolean}} Change */
/** @typedef {{stamp: number, size: number | null, holders: string[]}} Head */

export const TROUBLE = 'civwidgets-storage-trouble';
const STORES = ['heads', 'texts'];
const PATIENCE = 20_000; // milliseconds
const HOLDERS = 20; // the latest folders are remembered
const CLOCKS_DIFFER = 24 * 3600 * 1000;

/** Every table and menu in the page hears of it. @param {string} text */
export const report = text => dispatchEvent(new CustomEvent(TROUBLE, { detail: text }));

/** @param {any} error */
export function reportFailure(error) {
  report(error?.name === 'QuotaExceededError' ? "This browser's storage is full, so it keeps no copy of your latest work." : "This browser's storage is blocked, so it keeps no copy of your work.");
}

/** @param {any} head @returns {head is Head} */
const isSound = head => Number.isInteger(head?.stamp) && head.stamp < Date.now() + CLOCKS_DIFFER && Array.isArray(head.holders);

/**
 * Resolves once all that `work` asks for is done. If any of it fails, none of it is.
 * @param {string} copy
 * @param {IDBTransactionMode} mode
 * @param {(heads: IDBObjectStore, texts: IDBObjectStore) => void} work
 * @returns {Promise<void>}
 */
function transact(copy, mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`civwidgets-${copy}`, 1);
    const timer = setTimeout(reject, PATIENCE);
    opening.onupgradeneeded = () => STORES.forEach(name => opening.result.createObjectStore(name));
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      clearTimeout(timer);
      try {
        const transaction = opening.result.transaction(STORES, mode);
        transaction.oncomplete = () => resolve();
        transaction.onabort = () => reject(transaction.error);
        work(transaction.objectStore('heads'), transaction.objectStore('texts'));
      } catch (error) {
        reject(error);
      } finally {
        opening.result.close(); // which waits for the transaction
      }
    };
  });
}

/** The list of all entries, and the texts of some. @param {Address} address @param {string[]} want */
export async function read({ copy, folder }, want) {
  /** @type {{heads: Record<string, unknown>, texts: Record<string, string | null>}} */
  const found = { heads: {}, texts: {} };
  await transact(copy, 'readonly', (heads, texts) => {
    const keys = heads.getAllKeys();
    const values = heads.getAll();
    values.onsuccess = () => values.result.forEach((head, n) => (found.heads[String(keys.result[n])] = isSound(head) ? [head.stamp, head.size, head.holders.includes(folder)] : null));
    for (const key of want) {
      const head = heads.get(key);
      const text = texts.get(key);
      text.onsuccess = () => (found.texts[key] = typeof text.result === 'string' && text.result.length === head.result?.size ? text.result : null);
    }
  });
  return found;
}

/** An older version never replaces a newer, nor brings back one that was deleted. @param {Address} address @param {Change[]} changes */
export function write({ copy, folder }, changes) {
  return transact(copy, 'readwrite', (heads, texts) => {
    for (const { key, stamp, text, gone } of changes) {
      const asked = heads.get(key);
      asked.onsuccess = () => {
        const old = isSound(asked.result) ? asked.result : null;
        const same = old?.stamp === stamp;
        if (old && (old.stamp > stamp || (same && old.size === null))) return;
        if (gone) {
          heads.put({ stamp, size: null, holders: [] }, key);
          texts.delete(key);
        } else if (text !== undefined || same) {
          const others = same ? old.holders.filter(it => it !== folder).slice(-HOLDERS) : [];
          heads.put({ stamp, size: text?.length ?? old?.size, holders: [...others, folder] }, key);
          if (text !== undefined) texts.put(text, key);
        }
      };
    }
  }).catch(reportFailure);
}
