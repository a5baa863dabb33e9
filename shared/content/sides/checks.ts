import type { Library } from '../library.ts';
import type { Kind, RecordOf } from '../records.ts';
import type { Report } from '../report.ts';
import { describeFault, faultsOf } from './faults.ts';
import type { Fault } from './faults.ts';
import { Reckoner } from './reckoner.ts';

type Check<K extends Kind> = (record: RecordOf<K>, library: Library, report: Report) => void;

/** The checks of each field already report these. */
const isPlainFault = ({ type, path }: Fault, side: RecordOf<'side'>): boolean =>
  ['noPrimary', 'tooMany', 'gone', 'unnamed'].includes(type) ||
  (path[0] === 'secondary' && type === 'noSecondary' && side.secondary.includes(null));

export const sideChecks: { [K in 'side' | 'trait' | 'city' | 'siderules']: Check<K> } = {
  side(side, library, report) {
    for (const fault of faultsOf(new Reckoner(library), side)) {
      if (isPlainFault(fault, side) || (fault.type === 'overLimit' && !side.playable)) continue;
      report(fault.path, describeFault(library, fault));
    }
  },
  trait({ id, opposite }, library, report) {
    const other = library.get('trait', opposite ?? '');
    if (other?.id === id) report(['opposite'], 'A trait cannot be its own opposite.');
    else if (other && other.opposite !== id)
      report(['opposite'], `“${other.name}” does not have this trait as its opposite.`);
  },
  city({ owner, builder, ruin, garrison }, library, report) {
    const most = library.get('rules', 'rules')?.groups ?? Infinity;
    if (garrison.length > most) report(['garrison'], `A fight can have at most ${most} groups.`);
    if (owner === null && builder === null && ruin === 'none')
      report(['builder'], 'With no owner and no builder, it has no trait and no look.', 'warning');
  },
  siderules({ id }, library, report) {
    const [first] = library.list('siderules');
    if (first && first.id !== id) report([], `Only the first set, “${first.name}”, is used.`, 'warning');
  },
};
