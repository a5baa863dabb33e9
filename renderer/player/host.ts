import type { Bridge } from '#shared/api.ts';
import { requestOver } from '#shared/requesting.ts';

/** What the game's screens need from whatever they run in. */
export interface Host {
  /** The text of each filled slot, by its number. */
  readSaves(): Promise<Record<number, string>>;
  writeSave(slot: number, text: string): Promise<void>;
  /** A page in a browser cannot. */
  quit?: () => void;
  /** Where saves are not files already, ways to hand one to the player and to take one back. */
  files?: { give(name: string, text: string): void; take(): Promise<string | undefined> };
}

export function desktopSaves(bridge: Bridge): Omit<Host, 'quit'> {
  return {
    readSaves: () => requestOver(bridge, 'readSaves'),
    writeSave: (slot, text) => requestOver(bridge, 'writeSave', slot, text),
  };
}
