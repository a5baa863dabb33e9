import { distance } from 'fastest-levenshtein';

/** Letter case, and spaces against underscores, make no difference to a name. */
export function normalName(name: string): string {
  return name
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '_');
}

/** " Did you mean …?" when a candidate is close enough to be a slip of the fingers, else nothing. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const wanted = normalName(typed);
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.ceil(wanted.length * 0.4)) + 1;
  for (const candidate of candidates) {
    const name = normalName(candidate);
    const edits = distance(wanted, name);
    const gap = wanted.length > 2 && name.includes(wanted) ? Math.min(edits, 2) : edits;
    if (gap < bestDistance) [best, bestDistance] = [candidate, gap];
  }
  return best === undefined ? '' : ` Did you mean “${best}”?`;
}
