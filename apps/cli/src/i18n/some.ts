/** A count with its English noun. */
export const some = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
