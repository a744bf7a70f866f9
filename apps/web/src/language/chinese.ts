export const CHINESE = {} as const;
