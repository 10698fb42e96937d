// What arena/pages/standings_pages.cpp writes into a page. Most of it is the object of `arena report --json`.

export interface Row {
    name: string;
    /** The address of its page, in a league's site. */
    page?: string;
    games: number;
    wins: number;
    draws: number;
    losses: number;
    win_rate: number | null;
    elo: number | null;
    elo_error: number | null;
    /** An end is null where the results set no bound. */
    elo_low: number | null;
    elo_high: number | null;
    rank: number | null;
    los_next: number | null;
    previous: { name: string; elo: number; elo_low: number | null; elo_high: number | null; los: number } | null;
    voids: number;
    mean_score: number;
    score_error: number | null;
    faults: number;
    skips: number;
    errors: number;
    mean_ms: number;
    max_ms: number;
    retired?: boolean;
    added?: string;
    note?: string;
    metrics: Record<string, number>;
    against: { name: string; games: number; win_rate: number }[];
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
    value: string | number | boolean | null;
    from?: number;
    to?: number;
    games: number;
    standings: {
        name: string;
        win_rate: number | null;
        win_rate_low: number;
        win_rate_high: number;
        mean_score: number;
    }[];
}

export interface Site {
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
    pair?: { first: string; second: string; elo: number | null; elo_error: number | null; los: number | null };
    sprt?: { elo0: number; elo1: number; verdict: string };
    by?: string;
    groups?: Group[];
}
