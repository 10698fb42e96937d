// What arena/pages/standings_pages.cpp writes into a page. Most of it is the object of `arena report --json`.

export interface Row {
    name: string;
    /** The address of its page, in a league's site. */
    page?: string;
    games: number;
    win_rate: number | null;
    elo: number | null;
    rank: number | null;
    /** Its figures, as the text has them. `version` compares it with its version before. */
    text: Record<
        | "figure"
        | "interval"
        | "over_next"
        | "record"
        | "win_rate"
        | "mean_score"
        | "score_error"
        | "mean_ms"
        | "max_ms"
        | "version",
        string
    >;
    /** The figure and the ends of its interval, or nothing. */
    bar: number[];
    /** The names of its versions. */
    older?: string;
    newer?: string;
    /** With one player a match. */
    cases?: number;
    failed?: number;
    bests?: number;
    unique_bests?: number;
    slowest_case?: string | null;
    faults: number;
    skips: number;
    errors: number;
    retired?: boolean;
    added?: string;
    note?: string;
    metrics: Record<string, string>;
    against: { name: string; games: number; win_rate: number; text: string }[];
    first_fault: { status: string; detail: string } | null;
    /** At each checkpoint. */
    history: [elo: number | null, error: number | null][];
}

export interface Replay {
    page: string;
    ended: string;
    turns: number;
    /** In the order of their seats. The place is 0 for one that never played. */
    players: { name: string; place: number; score: number; status: string }[];
}

export interface Group {
    title: string;
    games: number;
    /** For each row of the standings. */
    cells: [figure: string, interval: string][];
}

/** Null if that solver has not played the case. The score is empty if it failed. */
export type CaseCell = [score: string, relative: string, isBest: boolean] | null;

export interface Attempt {
    file: string;
    at: string;
    outcome: "waiting" | "building" | "trial" | "joined" | "unchanged" | "left_out" | "not_tried";
    version?: string;
    reason?: string;
}

/** What arena/league/league_site.cpp adds for one entrant alone. Each list has the newest first. */
export interface Entrant {
    name: string;
    attempts: Attempt[];
    versions: { name: string; metrics: Record<string, string>; fault: string }[];
    /** Why the server takes no uploads, or nothing. */
    refusal: string;
    maxBytes: number;
}

export interface Site {
    /** Whether it comes from a league's server. */
    live?: true;
    /** On an entrant's page, the rows have no `against` and no `metrics`, and only their own have a `history`. */
    entrant?: Entrant;
    title: string;
    game: string | null;
    games: number;
    /** Best first. On a bot's page, the others have only their names, ratings and pages. */
    standings: Row[];
    /** Which of them this page is about. */
    bot?: number;
    /** How many games had been played at each. */
    checkpoints: number[];
    /** Newest first. */
    replays: Replay[];
    warnings: { kind: string; text: string }[];
    measure: "Elo" | "relative" | "mean place" | "mean score";
    /** Those of --where. */
    filters: string[];
    /** That of a sequential test. */
    headline?: string;
    verdicts: string[];
    case_table?: { count: number; minimises: boolean; rows: { name: string; cells: CaseCell[] }[] };
    by?: string;
    groups?: Group[];
}
