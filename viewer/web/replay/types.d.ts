// What C++ writes into a replay's page, and what the page makes of it. worlds/picture.hpp explains the looks and pieces.

import type { Child } from "web/common/dom.js";

export interface Look {
    name: string;
    shape: string;
    colour: string;
    player: number;
    sign: string;
    full: number;
    numbers: string[];
    texts: string[];
}

/** What holds for the whole match. */
export interface Head {
    game: string;
    seed: number;
    names: string[];
    /** The player of each seat. */
    seating: number[];
    settings: [string, string][];
    speed: number;
    home: string;
    verdict: string;
    engineRecord: string;
    notes: string[];
    /** On an entrant's page: their bot, and where it first had a fault. */
    ownPlayer?: number;
    ownFault?: { turn: number; seat: number };
    style: {
        board: string;
        wraps: boolean;
        cells: Look[];
        amount: string;
        fullAmount: number;
        pieces: Look[];
        figures: string[];
    };
    /** The last turn of each part. */
    partEnds: number[];
    /** For each player: its score, its longest answer, and then its figures. */
    samples: { turn: number; players: number[][] }[];
    highlights: [turn: number, weight: number, seat: number][];
    effectKinds: number[];
}

export type Standing = [score: number, rank: number, status: string, skips: number, errors: number, figures: number[]];
/** `piece` is the id of the piece that it is about: the victim, if there is one. */
export type MatchEvent = [
    turn: number,
    weight: number,
    seat: number,
    text: string,
    x: number | null,
    y: number | null,
    piece: number | null,
];
export type Log = [turn: number, seat: number, text: string];
export type Message = [turn: number, seat: number, ms: number | null, late: boolean, sent: string, answered: string];
export type Effect = [
    turn: number,
    kind: number,
    turns: number,
    seat: number,
    x: number,
    y: number,
    across: number,
    down: number,
    amount: number,
    text: string,
];

/** A turn, as its changes from the one before. The first of a part changes an empty board. */
export interface Changes {
    width: number;
    height: number;
    players: Standing[];
    /** Indices into the part's texts. */
    notes: number[];
    numbers?: number[];
    texts?: number[];
    focus?: number;
    /** From each changed cell to the next. Lists of changes leave out the zeros at their end. */
    gaps: number[];
    changes: number[];
    /** Places in the list of pieces. */
    gone: number[];
    /** The ids of the pieces that join the list at its end. */
    born: number[];
    /** What to add to each piece's look, seat, x, y, name, count of numbers, numbers and texts. */
    columns: number[][];
}

/** Some turns in a row. Its last four lists begin with what is still in sight from earlier turns. */
export interface Part {
    first: number;
    texts: string[];
    frames: Changes[];
    events: MatchEvent[];
    logs: Log[];
    messages: Message[];
    effects: Effect[];
}

export interface Piece {
    id: number;
    look: Look;
    seat: number;
    player: number;
    x: number;
    y: number;
    name: string;
    numbers: number[];
    texts: string[];
}

/** The match after one turn. */
export interface Frame {
    turn: number;
    width: number;
    height: number;
    cells: Int32Array;
    pieces: Map<number, Piece>;
    players: Standing[];
    notes: string[];
    /** The piece that the automatic camera follows, if the game has one. */
    focus?: number;
    /** For a board of the game's own. */
    numbers: number[];
    texts: string[];
    events: MatchEvent[];
    logs: Log[];
    messages: Message[];
    effects: Effect[];
}

export interface Sighting {
    turn: number;
    piece: Piece;
}

/** What is on the screen. */
export interface Sight {
    frame: Frame;
    /** Pieces glide from here, and have come `glide` of the way. */
    previous: Frame;
    glide: number;
    /** What is followed: a seat, and perhaps one of its pieces. */
    seat: number;
    piece: number | null;
    /** Of a followed piece that is not on the board. It may be from a later turn, if the reader has gone back. */
    lastSeen?: Sighting;
    /** Whether the reader chose it. If not, the board may choose. */
    pinned: boolean;
    /** Whether bots' marks and words are drawn. */
    marks: boolean;
}

export interface Box {
    x: number;
    y: number;
    width: number;
    height: number;
}

export type Pen = CanvasRenderingContext2D;
export type Fact = [name: string, value: string];
/** Paints a sample around the origin, within a radius of 1. */
export type LegendEntry = [name: string, paint: (pen: Pen) => void];

/** Draws one kind of board. Places are in the canvas's CSS pixels. */
export interface Board {
    views: string[];
    /** The height that suits a narrow screen, as a share of the width. */
    aspect(frame: Frame): number;
    setView(index: number): void;
    draw(pen: Pen, box: Box, sight: Sight): void;
    /** What was last drawn there. */
    inspect(x: number, y: number, sight: Sight): { lines: (Child | Child[])[]; piece?: Piece };
    zoom(factor: number, x: number, y: number): void;
    zoomed(): boolean;
    pan(across: number, down: number): void;
    /** Undoes all zooming and panning. */
    centre(): void;
    /** Whether the reader has panned a view that follows so far that it no longer does. */
    adrift?(): boolean;
    /** Puts what is followed back in the middle of such a view. */
    refollow?(): void;
    legend(frame: Frame): LegendEntry[];
    nameOf(piece: Piece): string;
    factsOf(piece: Piece, frame: Frame): Fact[];
    /** Whom to follow while the reader has not chosen. */
    choose?(sight: Sight): Piece | undefined;
}
