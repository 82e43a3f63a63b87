// What the page and the server say to each other. src/web/messages.rs and view.rs make these.

/** White is 0, and Black is 1. */
export type Side = 0 | 1;

/** The board after a turn. Several squares are written as one text, such as `c3c4`. */
export interface Frame {
  turn: { number: number; by: Side; text: string } | null;
  /** File by file: `.`, `w` or `b`, and a capital if it is frozen. */
  board: string;
  /** Both ends of each row. */
  rows: string;
  hands: [number, number];
  lost: [number, number];
  /** The rows that each side has made, where that can win. */
  made: [number, number];
}

/**
 * The turns that begin with `start`, which makes `rows`, and go on with `count` of `options`. Every
 * capture has the same victims, so only the first lists them.
 */
export type TurnGroup = [start: string, options: string, count: number, rows: string];

export interface Player {
  name: string;
  rating: string | null;
  /** In a run of rematches. */
  score: string | null;
}

export interface Clocks {
  /** In milliseconds, when it was sent. */
  left: [number, number];
  running: boolean;
  /** The mover's time is that for a first turn. */
  first: boolean;
}

export interface Offer {
  kind: "draw" | "undo" | "rematch";
  number: number;
  own: boolean;
}

export type Action = "claim" | "undo" | "draw" | "resign" | "next-level" | "ready" | "rematch";

export interface Game {
  game: number;
  title: string;
  files: number;
  /** An onlooker has no side. */
  you: Side | null;
  players: [Player, Player];
  /** Names this state of the game, so that nothing is played in another, or twice. */
  stamp: string;
  mover: Side | null;
  /** The computer waits for another game to end. */
  held: boolean;
  legal: TurnGroup[];
  clocks: Clocks | null;
  offers: Offer[];
  actions: Action[];
  result: string | null;
  frames: Frame[];
}

export interface Words {
  locale: string;
  direction: string;
  texts: Record<string, string>;
}

export type Theme = Record<string, string | string[] | number>;

/** An update has the parts that changed. Its frames follow the first `kept` of the earlier ones. */
export type ToPage =
  | { type: "welcome"; words: Words; theme: Theme; animated: boolean }
  | ({ type: "update"; kept?: number } & Partial<Game>)
  | { type: "notice"; text: string };

export type Act =
  | { kind: Action | "decline-rematch" }
  | { kind: "turn"; squares: string }
  | { kind: "answer"; offer: number; accept: boolean };

export type FromPage =
  | { type: "hello"; secret: string }
  | { type: "look"; visible: boolean }
  | { type: "shown"; stamp: string }
  | { type: "act"; game: number; stamp: string; act: Act };
