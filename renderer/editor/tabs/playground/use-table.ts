import { computed, inject } from 'vue';
import type { ComputedRef, InjectionKey } from 'vue';
import { put } from '#shared/content/diff.ts';
import { newRecord } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { Table } from '#shared/playground/table.ts';
import type { Project } from '../../stores/open-project.ts';
import { useShell } from '../../stores/shell.ts';

export const tableId = 'playground';

export interface TableHandle {
  /** For reading. It is made again whenever the table, or a record that it uses, changes. */
  table: ComputedRef<Table>;
  /** Makes one move, as one edit of the project. `label` completes "Undo …". */
  move<T>(label: string, change: (table: Table) => T, gesture?: string): T | undefined;
}

function open({ library }: Project): Table {
  const seed = crypto.getRandomValues(new Int32Array(1))[0]!;
  return new Table(library, library.get('table', tableId)?.contents ?? seed);
}

/** Why the kept table cannot be opened, if it cannot. */
export function tableFault(project: Project): string | undefined {
  try {
    open(project);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export function tableHandle(project: Project): TableHandle {
  return {
    table: computed(() => open(project)),
    move(label, change, gesture) {
      try {
        // A table of its own, so that a move that is refused half-way leaves no trace.
        const table = open(project);
        const result = change(table);
        const record = newRecord('table', { id: tableId, name: 'Playground', contents: table.save() });
        project.edit(label, [put('table', record)], gesture);
        return result;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        useShell().fail(error);
        return undefined;
      }
    },
  };
}

export const tableKey: InjectionKey<TableHandle> = Symbol('table');

export function useTable(): TableHandle {
  return inject(tableKey)!;
}
