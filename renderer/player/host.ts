import type { Bridge } from '#shared/api.ts';
import { unwrap } from '#shared/outcome.ts';

/** What the game's screens need from whatever they run in. */
export interface Host {
  /** The text of each filled slot, by its number. */
  readSaves(): Promise<Record<number, string>>;
  writeSave(slot: number, text: string): Promise<void>;
  quit(): void;
}

export function desktopSaves(bridge: Bridge): Omit<Host, 'quit'> {
  return {
    readSaves: () => bridge.request('readSaves').then(unwrap),
    writeSave: (slot, text) => bridge.request('writeSave', slot, text).then(unwrap),
  };
}
