const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** "12,345.5" @param {number} value */
export const inFull = (value) => whole.format(value);

/** "12.3K" @param {number} value */
export const inBrief = (value) => compact.format(value);

/** "+12" @param {number} value */
export const signed = (value) => (value > 0 ? "+" : value < 0 ? "−" : "") + inFull(Math.abs(value));

/** @type {(count: number, noun: string, plural?: string) => string} */
export const counted = (count, noun, plural = `${noun}s`) => `${inFull(count)} ${count === 1 ? noun : plural}`;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** The remainder that is never negative. @type {(value: number, size: number) => number} */
export const wrap = (value, size) => ((value % size) + size) % size;

/**
 * Round values between two others, for an axis.
 * @param {number} low
 * @param {number} high
 * @param {number} most How many there is room for.
 * @param {number} leastStep
 */
export function ticks(low, high, most, leastStep = 0) {
    const rough = Math.max((high - low) / Math.max(most, 1), leastStep);
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
    const first = Math.ceil(low / step);
    return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step + 0);
}
