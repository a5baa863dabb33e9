/** Never rounds up to certainty or down to nothing. */
export function percent(share: number): string {
  const shown = share > 0 && share < 1 ? Math.min(99.9, Math.max(0.1, share * 100)) : share * 100;
  return `${Number(shown.toFixed(1))}%`;
}

/** A fight that has not ended by then is taken as one that cannot. */
export const mostRounds = 200;

export const endlessNote = (battles: number): string =>
  `${battles.toLocaleString('en')} could not end, and ${battles === 1 ? 'was' : 'were'} cut off after ${mostRounds} rounds.`;
