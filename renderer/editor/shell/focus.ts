import { nextTick } from 'vue';
import type { FieldPath } from '#shared/fields/field.ts';

const controls = 'input, textarea, select, [contenteditable], [tabindex="0"], button:enabled';

/** Moves among the parts of the window that are marked as panes. */
export function shiftPane(by: -1 | 1): void {
  const panes = [...document.querySelectorAll<HTMLElement>('[data-pane]')].filter(
    (pane) => !pane.parentElement!.closest('[inert], [data-pane]'),
  );
  const current = panes.findLastIndex((pane) => pane.contains(document.activeElement));
  const next = panes.at((current + by) % panes.length);
  (next?.matches(controls)
    ? next
    : next?.querySelector<HTMLElement>('[tabindex="0"], input, select, button:enabled:not([tabindex="-1"])')
  )?.focus();
}

/** Brings the field at this path, or the nearest that holds it, into sight. Parts of a form load late, so it tries for a while. */
export async function showField(path: FieldPath, takesFocus: boolean): Promise<void> {
  const find = (length: number): HTMLElement | null =>
    document.querySelector(`main [data-path="${CSS.escape(path.slice(0, length).join('.'))}"]`);
  if (path.length === 0) return;
  await nextTick();
  for (let tries = 0; tries < 12 && !find(path.length)?.querySelector(controls); tries++)
    await new Promise(requestAnimationFrame);
  const field = path.map((_, cut) => find(path.length - cut)).find(Boolean);
  field?.scrollIntoView({ block: 'nearest' });
  field?.animate({ backgroundColor: ['#e6b45555', 'transparent'] }, 1200);
  const control = takesFocus ? field?.querySelector<HTMLElement>(controls) : undefined;
  control?.focus();
  if (control instanceof HTMLInputElement && path.join() === 'name') control.select();
}
