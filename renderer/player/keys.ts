import { onBeforeUnmount, onMounted } from 'vue';

/** Listens while the component is mounted. A handler returns true for a key that it has used. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const listener = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.target instanceof HTMLInputElement && event.key !== 'Escape' && event.key !== 'F10') return;
    if (handle(event)) event.preventDefault();
  };
  onMounted(() => addEventListener('keydown', listener));
  onBeforeUnmount(() => removeEventListener('keydown', listener));
}

/** For each text, the place of a letter that no earlier text has taken, or -1. */
export function hotkeyPlaces(texts: readonly string[], reserved = ''): number[] {
  const taken = new Set(reserved);
  return texts.map((text) => {
    const letters = text.split('').map((letter) => letter.toLowerCase());
    const place = letters.findIndex((letter) => /^[a-z]$/.test(letter) && !taken.has(letter));
    taken.add(letters[place] ?? '');
    return place;
  });
}
