import { defineStore } from 'pinia';
import { computed, reactive, ref, shallowReactive, shallowRef } from 'vue';
import { kindNames } from '#shared/content/records.ts';
import type { Kind } from '#shared/content/records.ts';
import type { Reference } from '#shared/content/references.ts';
import type { Site } from '#shared/content/sites.ts';
import type { Edge } from '../../view/map-ink.ts';
import { tabNames, tabs } from '../tabs/tabs.ts';
import type { TabName } from '../tabs/tabs.ts';

interface Whereabouts {
  tab: TabName;
  kind: Kind | undefined;
  id: string | undefined;
  cursor: Edge;
}

/** A glance shows the place but leaves the keyboard where it is. */
type Sought = Site & { isGlance?: boolean };

const longestTrail = 100;

export const tabOf = (kind: Kind): TabName | undefined =>
  tabNames.find((name) => (tabs[name].kinds as readonly Kind[]).includes(kind));

/** Where the author is: the tab, the kind within it, and the record of each kind. */
export const useNavigation = defineStore('navigation', () => {
  const tab = ref<TabName>('Game');
  const kindByTab = reactive<Partial<Record<TabName, Kind>>>({});
  const idByKind = reactive<Partial<Record<Kind, string>>>({});
  /** Where several records are selected, all of them. */
  const several = shallowRef<{ kind: Kind; ids: ReadonlySet<string> }>();
  /** The square of the map that is in hand. */
  const cursor = shallowRef<Edge>({ x: 0, y: 0, direction: 0 });
  /** The field or square that was last asked for. Whatever hides it opens, until the author moves on. */
  const sought = shallowRef<Sought>();
  const showsGrid = ref(false);
  const showsProblems = ref(false);
  const trail = shallowReactive({ back: [] as Whereabouts[], forward: [] as Whereabouts[] });

  const kind = computed((): Kind | undefined => kindByTab[tab.value] ?? tabs[tab.value].kinds[0]);
  const here = (): Whereabouts => ({
    tab: tab.value,
    kind: kind.value,
    id: kind.value && idByKind[kind.value],
    cursor: cursor.value,
  });

  function select(of: Kind, id: string | undefined, others: Iterable<string> = []): void {
    const ids = new Set([...others, ...(id === undefined ? [] : [id])]);
    several.value = ids.size > 1 ? { kind: of, ids } : undefined;
    idByKind[of] = id;
    sought.value = undefined;
  }

  function arrive(place: Whereabouts): void {
    tab.value = place.tab;
    kindByTab[place.tab] = place.kind;
    if (place.kind) select(place.kind, place.id);
    if (place.kind === 'map') cursor.value = place.cursor;
  }

  function leaveFor(place: Whereabouts): void {
    const from = here();
    if (from.kind !== place.kind || from.id !== place.id)
      Object.assign(trail, { back: [...trail.back, from].slice(-longestTrail), forward: [] });
    arrive(place);
  }

  function openTab(name: TabName, of: Kind | undefined = kindByTab[name] ?? tabs[name].kinds[0]): void {
    leaveFor({ tab: name, kind: of, id: of && idByKind[of], cursor: cursor.value });
  }

  function reveal({ path = [], ...site }: Reference & Partial<Sought>): void {
    const home = tabOf(site.kind);
    if (!home) return;
    leaveFor({ tab: home, kind: site.kind, id: site.id, cursor: { ...cursor.value, ...site.square } });
    sought.value = { ...site, path };
  }

  function retrace(way: 'back' | 'forward'): void {
    const [place, other] = [trail[way].at(-1), way === 'back' ? 'forward' : 'back'] as const;
    if (!place) return;
    Object.assign(trail, { [way]: trail[way].slice(0, -1), [other]: [...trail[other], here()] });
    arrive(place);
  }

  function reset(): void {
    for (const each of kindNames) delete idByKind[each];
    Object.assign(trail, { back: [], forward: [] });
    arrive({ ...here(), tab: 'Game', kind: 'game', id: undefined });
  }

  return {
    tab,
    kind,
    idByKind,
    several,
    cursor,
    sought,
    showsGrid,
    showsProblems,
    trail,
    select,
    openTab,
    reveal,
    retrace,
    reset,
  };
});
