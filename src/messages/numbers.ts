export const percent = (share: number, digits = 0): string => `${(100 * share).toFixed(digits)}%`;
