/** The room that the element's controls take, in CSS pixels. An export reserves the same room before the script runs. */
export const CONTROL_SIZES = { topLine: 48, caption: 28, below: 60, beside: 84 } as const;
