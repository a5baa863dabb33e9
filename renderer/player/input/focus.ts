export type Heading = 'up' | 'down' | 'left' | 'right';

export function controlsIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('button:not([tabindex="-1"]), input')].filter((each) =>
    each.checkVisibility(),
  );
}

/** Left to itself, a browser scrolls by half a list at a time, and leaves a control half hidden. */
export function focusInSight(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'nearest' });
}

/** Moves to the nearest control that way on the screen, and from the last round to the first. */
export function moveFocus(root: Element, heading: Heading): void {
  const controls = controlsIn(root);
  const current = controls.find((each) => each === document.activeElement);
  if (!current) return controls[0]?.focus();
  const from = current.getBoundingClientRect();
  const isUpright = heading === 'up' || heading === 'down';
  const sign = heading === 'down' || heading === 'right' ? 1 : -1;
  const cost = (control: HTMLElement): number => {
    const to = control.getBoundingClientRect();
    const ahead = sign * (isUpright ? to.top - from.top : to.left - from.left);
    const [gap, drift] = isUpright
      ? [Math.max(to.left - from.right, from.left - to.right), to.left - from.left]
      : [Math.max(to.top - from.bottom, from.top - to.bottom), to.top - from.top];
    if (!isUpright && gap >= 0) return Infinity;
    // What lies behind is reached by going round, after everything that lies ahead.
    return (ahead > 2 ? 0 : 1e6) + ahead + 3 * Math.max(0, gap) + 0.1 * Math.abs(drift);
  };
  const [best] = controls
    .filter((each) => each !== current && cost(each) < Infinity)
    .sort((first, second) => cost(first) - cost(second));
  focusInSight(best);
}

/** For each text, the place of a letter that it alone answers to, or -1. First letters are handed out first. */
export function hotkeyPlaces(
  texts: readonly string[],
  wanted: readonly (string | undefined)[],
  reserved: string,
): number[] {
  const taken = new Set(reserved);
  const places = texts.map(() => -1);
  const passes = [
    (letter: string, _place: number, index: number) => letter === wanted[index],
    (_letter: string, place: number) => place === 0,
    () => true,
  ];
  for (const suits of passes) {
    texts.forEach((text, index) => {
      if (places[index]! >= 0) return;
      const letters = text.split('').map((letter) => letter.toLowerCase());
      places[index] = letters.findIndex(
        (letter, place) => /^\p{L}$/u.test(letter) && !taken.has(letter) && suits(letter, place, index),
      );
      taken.add(letters[places[index]] ?? '');
    });
  }
  return places;
}
