/* The part of the settings that is needed before the window opens, which is too early to load their schema. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';

export const themes = ['dark', 'light', 'system'] as const;

export const settingsFile = (): string => join(app.getPath('userData'), 'settings.json');

/** Read afresh each time, since another editor may be open. */
export function storedSettings(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(readFileSync(settingsFile(), 'utf8')) as object) };
  } catch {
    return {};
  }
}

export function storedTheme(): (typeof themes)[number] {
  const { theme } = storedSettings();
  return themes.find((each) => each === theme) ?? themes[0];
}
