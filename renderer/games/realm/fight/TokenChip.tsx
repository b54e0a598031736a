export const TokenChip = (_: { token: string }) => null;
