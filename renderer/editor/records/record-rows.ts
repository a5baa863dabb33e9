import { computed, onMounted, ref, shallowRef, watch } from 'vue';
import type { ComputedRef, ShallowRef } from 'vue';
import { clamp } from '#shared/clamp.ts';
import { numberOf, placeOf } from '#shared/content/library.ts';
import { kinds } from '#shared/content/records.ts';
import type { Kind, Summary } from '#shared/content/records.ts';
import { keyName } from '../shell/shortcuts.ts';
import { useNavigation } from '../stores/navigation.ts';
import { useProject } from '../stores/shell.ts';
import { search } from './search.ts';
import { selectedIds } from './selection.ts';

export interface Order {
  /** A column's key, or nothing for the records' own order. */
  column: string;
  isReversed: boolean;
}

export const rowHeight = 26;

const steps: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -15,
  PageDown: 15,
  Home: -Infinity,
  End: Infinity,
};

/** The rows that a list or a grid shows, and which of them are selected. */
export class RecordRows {
  readonly kind: Kind;
  readonly query = ref('');
  readonly order = shallowRef<Order>({ column: '', isReversed: false });
  private readonly project = useProject();
  private readonly navigation = useNavigation();
  private readonly currentId: () => string | undefined;
  /** Taken when the order is chosen, so that rows do not jump while they are edited. */
  private readonly ranks = shallowRef<Map<string, number>>();
  private anchor: string | undefined;

  /** Wrapped, because the whole list is changed in place. */
  private readonly shown = computed(() => {
    const [ranks, all] = [this.ranks.value, this.project.library.list(this.kind)];
    const found = this.query.value.trim() ? search(all, this.query.value, Infinity, kinds[this.kind].firstNumber) : all;
    const rank = ({ id }: Summary): number => ranks!.get(id) ?? ranks!.size;
    const sorted = ranks ? found.toSorted((first, second) => rank(first) - rank(second)) : found;
    return {
      rows: this.order.value.isReversed ? sorted.toReversed() : sorted,
      isWhole: sorted === all && !this.order.value.isReversed,
    };
  });

  private readonly currentPlace = computed(() => {
    const { rows, isWhole } = this.shown.value;
    const summary = this.project.library.summary(this.kind, this.current ?? '');
    return !summary ? -1 : isWhole ? placeOf(this.project.library, this.kind, summary) : rows.indexOf(summary);
  });

  constructor(kind: Kind, currentId: () => string | undefined) {
    this.kind = kind;
    this.currentId = currentId;
  }

  get all(): readonly Summary[] {
    return this.shown.value.rows;
  }

  /** Neither searched nor sorted, so that a row's place is its number. */
  get isInOwnOrder(): boolean {
    return this.shown.value.isWhole;
  }

  get current(): string | undefined {
    return this.currentId();
  }

  /** -1 if the record in hand is not shown. */
  get place(): number {
    return this.currentPlace.value;
  }

  get selected(): string[] {
    return selectedIds(this.project, this.kind, this.current);
  }

  numberOf(summary: Summary): number {
    return numberOf(this.project.library, this.kind, summary);
  }

  isSelected(id: string): boolean {
    const { several } = this.navigation;
    return several?.kind === this.kind ? several.ids.has(id) : id === this.current;
  }

  async sortBy(order: Order): Promise<void> {
    this.order.value = order;
    const ids = order.column ? await this.project.ask('order', { kind: this.kind, column: order.column }) : undefined;
    if (this.order.value === order) this.ranks.value = ids && new Map(ids.map((id, rank) => [id, rank]));
  }

  /** As a click on a heading does: a second one reverses the order. */
  toggleSort(column: string): Promise<void> {
    return this.sortBy({ column, isReversed: this.order.value.column === column && !this.order.value.isReversed });
  }

  select(ids: readonly string[]): void {
    this.anchor = ids[0];
    this.navigation.select(this.kind, ids[0], ids);
  }

  /** As a click does: Shift takes a run of rows, and Ctrl adds or removes one. */
  choose(place: number, { shiftKey = false, ctrlKey = false, metaKey = false } = {}): void {
    const id = this.all[place]?.id;
    if (id === undefined) return;
    if (shiftKey) {
      const anchor = this.anchor !== undefined && this.isSelected(this.anchor) ? this.anchor : this.current;
      const from = Math.max(
        0,
        this.all.findIndex((each) => each.id === anchor),
      );
      this.anchor = anchor;
      this.navigation.select(
        this.kind,
        id,
        this.all.slice(Math.min(from, place), Math.max(from, place) + 1).map((each) => each.id),
      );
    } else if (!ctrlKey && !metaKey) this.select([id]);
    else if (!this.isSelected(id)) this.select([id, ...this.selected]);
    else if (this.selected.length > 1) this.select(this.selected.filter((each) => each !== id));
  }

  step(by: number, shiftKey = false): void {
    this.choose(clamp(this.place + by, 0, this.all.length - 1), { shiftKey });
  }

  /** Returns whether the key was one that selects. */
  onKey(event: KeyboardEvent): boolean {
    const by = event.altKey || event.ctrlKey || event.metaKey ? undefined : steps[event.key];
    if (by !== undefined) this.step(by, event.shiftKey);
    else if (keyName(event) === 'CmdOrCtrl+A')
      this.select([...(this.place < 0 ? [] : [this.current!]), ...this.all.map(({ id }) => id)]);
    else return false;
    event.preventDefault();
    return true;
  }
}

/** Only the rows that fit in the scroller exist, and the one in hand is kept in sight. `covered` is the height of a header. */
export function useVisibleRows(
  rows: RecordRows,
  scroller: Readonly<ShallowRef<HTMLElement | null>>,
  covered = 0,
): ComputedRef<{ summary: Summary; place: number }[]> {
  const first = ref(0);
  const note = (): void =>
    void (first.value = Math.max(0, Math.floor((scroller.value?.scrollTop ?? 0) / rowHeight) - 1));
  const follow = (): void => {
    const [box, top] = [scroller.value, rows.place * rowHeight];
    if (box && top >= 0)
      box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + rowHeight + covered - box.clientHeight));
  };
  watch(() => rows.place, follow, { flush: 'post' });
  onMounted(() => {
    scroller.value?.addEventListener('scroll', note, { passive: true });
    if (rows.place > 10) follow();
  });
  return computed(() => {
    const count = Math.ceil(windowHeight.value / rowHeight) - 2;
    const from = clamp(first.value, 0, rows.all.length - count);
    return rows.all.slice(from, from + count).map((summary, offset) => ({ summary, place: from + offset }));
  });
}

const windowHeight = ref(innerHeight);
addEventListener('resize', () => (windowHeight.value = innerHeight));
