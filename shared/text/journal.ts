import type { RecordOf } from '../content/records.ts';
import type { GameState } from '../state/state.ts';
import type { Wording } from './wording.ts';

export interface JournalPage {
  id: string;
  name: string;
  outcome: RecordOf<'quest'>['stages'][number]['outcome'];
  /** In the order reached. */
  entries: string[];
}

/** The quests under way, the latest first, and then those that are over. */
export function journalOf({ library }: Wording, { journal }: GameState): JournalPage[] {
  const pages = [...Map.groupBy(journal.toReversed(), ({ quest }) => quest)].flatMap(([id, reached]): JournalPage[] => {
    const quest = library.get('quest', id);
    const stages = reached.toReversed().flatMap(({ stage }) => quest?.stages[stage - 1] ?? []);
    const last = stages.at(-1);
    return quest && last
      ? [{ id, name: quest.name, outcome: last.outcome, entries: stages.map(({ text }) => text) }]
      : [];
  });
  return pages.sort((first, second) => Number(first.outcome !== 'open') - Number(second.outcome !== 'open'));
}
