import Papa from 'papaparse';
import type { Ref } from 'vue';
import { cellText, readCell } from '#shared/content/notation/columns.ts';
import type { Column } from '#shared/content/notation/columns.ts';
import { fieldsOf, titleOf } from '#shared/content/records.ts';
import { messageOf, Refusal } from '#shared/content/refusal.ts';
import { withField } from '#shared/fields/walk.ts';
import { useClipboard } from '../shell/clipboard.ts';
import { useProject } from '../stores/shell.ts';
import { pasteRows } from './list-actions.ts';
import { changeRecords } from './record-edits.ts';
import type { RecordRows } from './record-rows.ts';

/** Copy and paste of cells, as a spreadsheet has them. `columnsOnward` begins with the column in hand. */
export function useGridClipboard(
  rows: RecordRows,
  scroller: Readonly<Ref<HTMLElement | null>>,
  columnsOnward: () => Column[],
): void {
  const project = useProject();
  const { library } = project;
  const { kind } = rows;

  /** One cell goes into every selected row, and a block goes down and across from the cell in hand. */
  function pasteCells(text: string): Promise<void> | void {
    if (text.startsWith('{"talewright"')) return pasteRows(text);
    const block = Papa.parse<string[]>(text.replace(/\r?\n$/, ''), { delimiter: '\t' }).data;
    const first = Math.max(
      0,
      rows.all.findIndex(({ id }) => rows.isSelected(id)),
    );
    const ids = block.length === 1 ? rows.selected : rows.all.slice(first, first + block.length).map(({ id }) => id);
    if (ids.length < block.length)
      throw new Refusal(
        `The clipboard has ${block.length} rows, and there are ${ids.length} from here down. To add records, import a table.`,
      );
    const lines = new Map(ids.map((id, index) => [id, block[index % block.length]!]));
    changeRecords(project, kind, ids, 'cells', (record) =>
      lines.get(record.id)!.reduce((changed, cell, offset) => {
        const into = columnsOnward()[offset];
        if (!into) throw new Refusal('The clipboard has more columns than there are from here on.');
        try {
          return withField(fieldsOf(kind), changed, into.path, readCell(project.notation, into, cell));
        } catch (error) {
          throw new Refusal(`Nothing was pasted. ${titleOf(kind, record)}, ${into.label}: ${messageOf(error)}`);
        }
      }, record),
    );
  }

  useClipboard((focused) => focused === scroller.value, {
    copy(data) {
      const shown = library.getMany(
        kind,
        rows.all.filter(({ id }) => rows.isSelected(id)).map(({ id }) => id),
      );
      data.setData(
        'text/plain',
        Papa.unparse(
          shown.map((record) => [cellText(project.notation, record, columnsOnward()[0]!)]),
          { delimiter: '\t' },
        ),
      );
    },
    paste: (data) => pasteCells(data.getData('text/plain')),
  });
}
