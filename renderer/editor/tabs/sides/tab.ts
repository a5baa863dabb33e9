export const sidesTab = { kinds: ['trait'] } as const;
