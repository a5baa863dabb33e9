export const matchNames = { primary: 'Primary', secondary: 'Secondary', neither: 'Neither', opposed: 'Opposed' };
/** How a trait stands to a side's three. */
export type Match = keyof typeof matchNames;

export const relationNames = { ally: 'Ally', neutral: 'Neutral', enemy: 'Enemy' };
/** How a side stands to another. */
export type Relation = keyof typeof relationNames;
