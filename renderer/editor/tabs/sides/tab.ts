export const sidesTab = { kinds: ['side', 'trait', 'runestone', 'boat', 'city', 'siderules'] } as const;
