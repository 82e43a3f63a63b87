// Entering a turn square by square. There are no rules here: the server lists the legal turns.

/** @import { Frame, Side, TurnGroup } from "./messages.js" */

export const RANKS = 6;

/** @type {(text: string) => string[]} */
export const squaresIn = (text) => text.match(/[a-g][1-6]/g) ?? [];
/** @type {(square: string) => number} */
export const fileOf = (square) => square.charCodeAt(0) - "a".charCodeAt(0);
/** @type {(square: string) => number} */
export const rankOf = (square) => Number(square[1]) - 1;
/** @type {(file: number, rank: number) => string} */
export const squareAt = (file, rank) => "abcdefg".charAt(file) + (rank + 1);

/** @type {(legal: TurnGroup[]) => boolean} */
export const isDropping = (legal) => legal[0]?.[0] === "";

/**
 * The squares that may come next. After a whole turn there are none.
 * @param {TurnGroup[]} legal
 * @param {string[]} chosen
 */
export function nextSquares(legal, chosen) {
  const victims = legal.find(([start]) => squaresIn(start).length === 2)?.[1] ?? "";
  return legal.flatMap(([startText, optionsText, count]) => {
    const [start, options] = [squaresIn(startText), squaresIn(optionsText || victims)];
    const fits = chosen.every((square, at) =>
      at < start.length ? square === start[at] : options.includes(square),
    );
    if (!fits || chosen.length === start.length + count) return [];
    if (chosen.length < start.length) return start.slice(chosen.length, chosen.length + 1);
    return options.filter((square) => !chosen.includes(square));
  });
}

/**
 * What the player has to choose next.
 * @param {TurnGroup[]} legal
 * @param {string[]} chosen
 */
export function stageOf(legal, chosen) {
  if (!nextSquares(legal, chosen).length) return "none";
  if (!isDropping(legal)) return chosen.length > 1 ? "victim" : chosen[0] ? "target" : "counter";
  return chosen[0] ? "second" : legal[0]?.[2] === 2 ? "pair" : "drop";
}

/**
 * The board as it looks with part of a turn made.
 * @param {Frame} frame
 * @param {Side} mover
 * @param {TurnGroup[]} legal
 * @param {string[]} chosen
 * @returns {Frame}
 */
export function preview(frame, mover, legal, chosen) {
  const [from = "", to, ...victims] = chosen;
  if (isDropping(legal) ? !from : !to) return frame;
  const [board, { hands }] = [[...frame.board], structuredClone(frame)];
  const [placed, cleared] = to && !isDropping(legal) ? [[to], [from, ...victims]] : [chosen, []];
  for (const square of placed) board[fileOf(square) * RANKS + rankOf(square)] = "wb".charAt(mover);
  for (const square of cleared) board[fileOf(square) * RANKS + rankOf(square)] = ".";
  if (isDropping(legal)) hands[mover] -= placed.length;
  const isWhole = (/** @type {string} */ row) => !cleared.some((square) => isIn(square, row));
  const made = legal.find(([start]) => start === from + to)?.[3] ?? "";
  const rows = rowsIn(frame.rows).filter(isWhole).join("") + made;
  return { ...frame, turn: null, board: board.join(""), hands, rows };
}

/** @type {(text: string) => string[]} */
export const rowsIn = (text) => text.match(/.{4}/g) ?? [];

/**
 * @param {string} square
 * @param {string} row Its two ends.
 */
export function isIn(square, row) {
  const [start = "", end = ""] = squaresIn(row);
  return [fileOf, rankOf].every((of) => of(start) <= of(square) && of(square) <= of(end));
}
