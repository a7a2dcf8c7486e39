// Shows one game at one second: its board, and its captions with their figures filled in.
import { drawBoard } from "./board.js";

/** @typedef {import("./board.js").Cell} Cell */
/** @typedef {[row: number, column: number, from: number, until: number]} Stay */
/**
 * @typedef {object} Game
 * @property {number} size
 * @property {Stay[]} body oldest first
 * @property {Stay[]} apples
 * @property {{facing: number, status: string, sentence: string, steps: string, heading: string}[]} captions
 * @property {string[] | null} states what an observed program's variables hold in each second
 * @property {number[]} over the caption of each second
 * @property {number[] | null} halfway the same between its two steps, for a game that follows the rules
 * @property {number[]} events
 * @property {{cell: Cell, isWall: boolean} | null} hit
 */
/**
 * @typedef {object} Data
 * @property {import("./board.js").Artwork} artwork
 * @property {number} origin
 * @property {string} dequeLabel
 * @property {number | null} parting
 * @property {Game[]} games
 * @property {number | null} start
 * @property {import("./stepper.js").Stop[] | null} stops
 */
/** @typedef {{second: number, isHalfway: boolean, origin: number}} Place */

const DEQUE_COLUMNS = 72;
/** A figure narrower than this many pixels has room for only a small close-up. */
const NARROW = 480;
const SMALL_CLOSE_UP = 8;

/** @param {Stay[]} stays @param {number} second @returns {Cell[]} */
const present = (stays, second) =>
  stays.filter((stay) => stay[2] <= second && second < stay[3]).map(([row, column]) => [row, column]);

/** @param {Cell[]} deque @param {(cell: Cell) => string} name */
function shortened(deque, name) {
  for (let kept = Math.min(deque.length, DEQUE_COLUMNS >> 2); ; kept--) {
    const [tailEnd, headEnd] = [deque.slice(0, kept >> 1), deque.slice(deque.length - kept + (kept >> 1))];
    const gap = kept < deque.length ? ["..."] : [];
    const text = `[${[...tailEnd.map(name), ...gap, ...headEnd.map(name)].join(", ")}]`;
    if (text.length <= DEQUE_COLUMNS || kept <= 2) return text;
  }
}

/** @param {HTMLElement} figure @param {Game} game @param {Data} data @param {Place} place */
export function showGame(figure, game, data, place) {
  const last = game.over.length - 1;
  const halfway = place.isHalfway && place.second <= last ? game.halfway : null;
  // Nothing is known of a learner's snake between the steps, so it waits.
  const second = Math.min(place.second - Number(place.isHalfway && !halfway), last);
  const hit = second === last ? game.hit : null;
  const caption = game.captions[(halfway ?? game.over)[second]];

  const before = present(game.body, Math.max(second - 1, 0));
  const after = present(game.body, second);
  const hasAppended = halfway && !hit;
  const deque = hasAppended ? before.concat(after.slice(-1)) : after;
  const apples = present(game.apples, hasAppended ? second - 1 : second);

  /** @param {Cell | undefined} cell */
  const name = (cell) => (cell ? `(${cell.map((line) => line - 1 + place.origin)})` : "");
  /** @type {Record<string, string | number>} */
  const figures = {
    second,
    length: deque.length,
    head: name(deque[deque.length - 1]),
    tail: name(before[0]),
    hit: name(hit?.cell),
  };
  /** @param {string} part */
  const find = (part) => /** @type {HTMLElement} */ (figure.querySelector(`.${part}`));
  for (const part of /** @type {const} */ (["status", "sentence", "steps", "heading"])) {
    find(part).textContent = caption[part].replace(/\{(\w+)\}/g, (_, gap) => `${figures[gap]}`);
  }
  /** @param {string} _ @param {string} row @param {string} column */
  const recounted = (_, row, column) => name([Number(row) + 1 - data.origin, Number(column) + 1 - data.origin]);
  const state = game.states?.[second].replace(/\((-?\d+),(-?\d+)\)/g, recounted);
  find("deque").textContent = state ?? `${data.dequeLabel} ${shortened(deque, name)}`;
  find("note")?.toggleAttribute("hidden", second < last);

  const isCramped = game.size > data.artwork.largestWhole && figure.clientWidth > 0 && figure.clientWidth < NARROW;
  const frame = { size: game.size, body: deque.slice().reverse(), apples, facing: caption.facing, hit };
  const options = { origin: place.origin, cells: isCramped ? SMALL_CLOSE_UP : undefined };
  find("boards").innerHTML = drawBoard(frame, data.artwork, options);
}
