// What the kernel sends. `table/frame.py` says what each part means.

/** @typedef {[number, number]} Point */
/** @typedef {{do: string} & Record<string, unknown>} Intent */
/** @typedef {{width: number, height: number, radius: number, outline: Point[], centres: Record<string, Point>, dark: string[]}} Geometry */
/** @typedef {{title?: string, body?: string, route?: string[], area?: Record<string, string>}} Preview */
/** @typedef {{kind: 'glide' | 'arrive' | 'lose' | 'win' | 'turn' | 'roll', cells: string[], look: string}} Effect */
/**
 * @typedef {object} Marks
 * @property {string[]} targets
 * @property {string[]} movable
 * @property {string[]} picked
 * @property {string[]} hinted
 * @property {string[]} faulty
 * @property {string[]} threatened
 * @property {string[]} focus
 * @property {string[]} home
 * @property {string[]} in_question
 * @property {string} [selected]
 * @property {string} [refused]
 * @property {Intent | null} [pointer]
 * @property {Record<string, string>} tags
 * @property {Record<string, string>} same_as
 */
/**
 * @typedef {object} Parts
 * @property {number} number
 * @property {number} answers
 * @property {number} aim
 * @property {number | null} height
 * @property {number} limit
 * @property {{game: string, mode: string, side: boolean, foot: number, close?: boolean}} layout
 * @property {Geometry} geometry
 * @property {Marks} marks
 * @property {Record<string, Preview>} previews
 * @property {Record<string, string>} tips
 * @property {Record<string, string>} detail
 * @property {Record<string, string>} sprites
 * @property {Record<string, string>} icons
 * @property {Record<string, string>} panels
 * @property {Record<string, string | string[]>} spare A save's lines. A long one is the names of its pieces.
 * @property {Record<string, string>} spare_pieces
 * @property {string} spare_name
 * @property {{copy: string, folder: string, key: string, stamp: number} | null} [shelved] Where the browser keeps the spare.
 * @property {{position: number, effects: Effect[]}} effects
 * @property {{html: string, tone: string, beside: string | null, stays: boolean, number: number} | null} notice
 */
/** @typedef {{number: number, since: number, whole: Partial<Parts>, rows: Record<string, Record<string, unknown>>, nulls?: string[][]}} Change */
/** @typedef {import('@anywidget/types').AnyModel<{parts: Parts, change: Change}>} Model */

export {};
