/* Flags and counters. One that is kept apart for each map, or only for a visit, has a key that says so. */
import type { Library } from '../content/library.ts';
import type { World } from './shapes.ts';

const visit = ' here';

export function memoryKey(library: Library, world: World, kind: 'flag' | 'counter', id: string): string {
  const scope = library.get(kind, id)?.scope;
  return scope === 'map' ? `${id} on ${world.map}` : scope === 'visit' ? id + visit : id;
}

export function isFlagSet(library: Library, world: World, id: string | null): boolean {
  return id !== null && world.flags.includes(memoryKey(library, world, 'flag', id));
}

export function setFlag(library: Library, world: World, id: string, isSet: boolean): void {
  const key = memoryKey(library, world, 'flag', id);
  if (!isSet) world.flags = world.flags.filter((each) => each !== key);
  else if (!world.flags.includes(key)) world.flags.push(key);
}

export function counterValue(library: Library, world: World, id: string | null): number {
  const key = id === null ? '' : memoryKey(library, world, 'counter', id);
  return Object.hasOwn(world.counters, key) ? world.counters[key]! : 0;
}

export function setCounter(library: Library, world: World, id: string, value: number): void {
  world.counters[memoryKey(library, world, 'counter', id)] = value;
}

export function forget(
  world: World,
  goes: (kind: 'flag' | 'counter', id: string, isForVisit: boolean) => boolean,
): void {
  const stays = (kind: 'flag' | 'counter', key: string): boolean =>
    !goes(kind, key.split(' ')[0]!, key.split(' ').length === 2);
  world.flags = world.flags.filter((key) => stays('flag', key));
  world.counters = Object.fromEntries(Object.entries(world.counters).filter(([key]) => stays('counter', key)));
}
