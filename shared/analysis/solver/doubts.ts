import { allOf } from '../../content/library.ts';
import { kinds, titleOf } from '../../content/records.ts';
import { visitFields } from '../../fields/walk.ts';
import { readsParty } from './granted.ts';
import type { Solver } from './solver.ts';
import { formulasOf, isDecisive, namedByFields } from './step-names.ts';

/** Ways on that the solver does not follow. With any of them, it cannot say that a goal is out of reach. */
export function doubtsAbout({ graph, model }: Solver): string[] {
  const { game, survey, probe } = graph;
  const { library, vocabulary, settings } = game;
  const title = (id: string): string => titleOf('special', library.summary('special', id) ?? { name: id });
  const needed = new Set(
    model.needed.map((bit) => model.encoding.owners[bit]!).map(({ kind, id }) => `${kind}/${id.split(' ')[0]}`),
  );
  const doubts: string[] = [];
  if (graph.nodes.some(({ topic }) => topic === 'side.pick'))
    doubts.push('The player can pick other sides, and only one was tried.');
  for (const kind of library.list('trait').length > 0 ? (['monster', 'hero'] as const) : []) {
    for (const record of allOf(library, kind)) {
      if (record.trait !== null && needed.has(`${kind}/${record.id}`))
        doubts.push(`${titleOf(kind, record)} may be recruited by a side, and a special looks for it.`);
    }
  }
  if (settings.onDefeat !== null && survey.matters(settings.onDefeat))
    doubts.push(`${title(settings.onDefeat)} runs when the party falls, which the solver never lets it do.`);
  for (const special of probe.started) {
    for (const part of survey.partsOf(special)) {
      const decides = part.type === 'shift' || namedByFields(part).some(({ kind, id }) => needed.has(`${kind}/${id}`));
      if (decides && isDecisive(part) && formulasOf(part).some((text) => readsParty(vocabulary, text)))
        doubts.push(`${title(special)} works out a number from the heroes, whom the solver does not follow.`);
      if (part.type === 'fight' && survey.partsOf(part.eachRound ?? '').some(({ type }) => type === 'count'))
        doubts.push(`${title(part.eachRound!)} counts the rounds of a fight, of which the solver plays only one.`);
    }
  }
  for (const kind of ['spell', 'song', 'action'] as const) {
    for (const record of allOf(library, kind)) {
      visitFields(kinds[kind].fields, record, (field, value) => {
        if (field.kind === 'reference' && field.to === 'monster' && needed.has(`monster/${value as string}`))
          doubts.push(`${titleOf(kind, record)} summons a monster that a special looks for.`);
      });
    }
  }
  return [...new Set(doubts)];
}
