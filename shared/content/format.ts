import { upgrades } from './upgrades.ts';
import type { StoredRecord } from './upgrades.ts';

/** Of projects, text forms and saves alike. */
export const currentFormat = 1 + upgrades.length;

export function upgradedRecords(records: StoredRecord[], format: number): StoredRecord[] {
  return upgrades
    .slice(format - 1)
    .reduce((earlier, upgrade) => earlier.flatMap((each) => upgrade.record?.(each) ?? each), records);
}

export function upgradedSave(save: Record<string, unknown>, format: number): Record<string, unknown> {
  const upgraded = upgrades.slice(format - 1).reduce((earlier, upgrade) => upgrade.save?.(earlier) ?? earlier, save);
  return { ...upgraded, format: currentFormat };
}
