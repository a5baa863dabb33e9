/* What is done with the selected squares or, with none selected, with the one under the cursor. */
import { Grid } from '#shared/content/grid.ts';
import type { Square } from '#shared/content/grid.ts';
import { areaBetween, clearArea, copyRegion, isInside, moveRegion, Relocation } from '#shared/content/maps/regions.ts';
import type { Area, Twist } from '#shared/content/maps/regions.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { useNavigation } from '../../stores/navigation.ts';
import { useProject, useShell } from '../../stores/shell.ts';
import { MapPen } from './map-pen.ts';
import { useWorkbench } from './workbench.ts';

function areaInHand(): Area {
  const { cursor } = useNavigation();
  return useWorkbench().selection ?? areaBetween(cursor, cursor);
}

/** Each waits for the one before, since it asks what leads to the squares before it moves them. */
let moving = Promise.resolve();

function move(plan: () => { from: RecordOf<'map'>; to: RecordOf<'map'>; relocation: Relocation }): Promise<void> {
  const project = useProject();
  const work = async (): Promise<void> => {
    const { from, to, relocation } = plan();
    const [users, localSpecials] = await Promise.all([
      project.ask('users', { kind: 'map', ids: [from.id] }),
      project.ask('localSpecials', from.id),
    ]);
    project.edit(
      `moving squares of “${from.name}”`,
      moveRegion(project.library, { from, to, relocation, users, localSpecials }),
    );
    const navigation = useNavigation();
    if (from.id === to.id && isInside(relocation.source, navigation.cursor))
      navigation.cursor = { ...navigation.cursor, ...relocation.square(navigation.cursor) };
    useWorkbench().selection = relocation.target;
  };
  return (moving = moving.then(work).catch(useShell().fail));
}

export function shiftSelection(map: RecordOf<'map'>, by: Square, twist?: Twist): Promise<void> {
  return move(() => {
    const area = areaInHand();
    return { from: map, to: map, relocation: new Relocation(area, map, { x: area.x + by.x, y: area.y + by.y }, twist) };
  });
}

export const twistSelection = (map: RecordOf<'map'>, twist: Twist): Promise<void> =>
  shiftSelection(map, { x: 0, y: 0 }, twist);

export function copySelection(map: RecordOf<'map'>, isCut: boolean): void {
  const area = areaInHand();
  useWorkbench().clip = { map: map.id, area, region: copyRegion(new Grid(useProject().library, map), area), isCut };
  useShell().hint = `Pasting ${isCut ? 'moves' : 'copies'} these ${area.width} × ${area.height} squares to the cursor, on any map.`;
}

/** `corner` is where the south-west square goes. */
export async function pasteRegion(map: RecordOf<'map'>, corner: Square): Promise<void> {
  const [project, bench] = [useProject(), useWorkbench()];
  const { clip } = bench;
  if (!clip) return;
  const relocation = new Relocation(clip.area, map, corner);
  const from = project.library.get('map', clip.map);
  if (
    clip.isCut &&
    from &&
    from.width >= clip.area.x + clip.area.width &&
    from.height >= clip.area.y + clip.area.height
  ) {
    bench.clip = { ...clip, isCut: false };
    return move(() => ({ from, to: map, relocation }));
  }
  new MapPen(project, map).draw('pasting', (drawing) => relocation.paste(drawing, clip.region, clip.map));
  bench.selection = relocation.target;
}

export function clearSelection(map: RecordOf<'map'>): void {
  new MapPen(useProject(), map).draw('clearing squares', (drawing) => clearArea(drawing, areaInHand()));
}
