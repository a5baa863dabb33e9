/** The buttons of the standard mapping, by number. */
const buttonNames = [
  'confirm',
  'back',
  'extra',
  'commands',
  'previous',
  'next',
  'previous',
  'next',
  'map',
  'menu',
  '',
  '',
  'up',
  'down',
  'left',
  'right',
] as const;
export type Button = Exclude<(typeof buttonNames)[number], ''> | 'scrollUp' | 'scrollDown';

const repeating = new Set<Button>(['up', 'down', 'left', 'right', 'scrollUp', 'scrollDown']);
const [firstRepeat, laterRepeats] = [380, 110];

function pressedNow(): Set<Button> {
  const pressed = new Set<Button>();
  for (const pad of navigator.getGamepads()) {
    pad?.buttons.forEach((button, index) => button.pressed && buttonNames[index] && pressed.add(buttonNames[index]));
    const [across = 0, down = 0, , scroll = 0] = pad?.axes ?? [];
    // On any other pad this axis may be a trigger, which rests at one end.
    if (pad?.mapping === 'standard' && Math.abs(scroll) > 0.6) pressed.add(scroll > 0 ? 'scrollDown' : 'scrollUp');
    if (Math.hypot(across, down) < 0.6) continue;
    pressed.add(Math.abs(across) > Math.abs(down) ? (across > 0 ? 'right' : 'left') : down > 0 ? 'down' : 'up');
  }
  return pressed;
}

/** Gamepads send no events, so they are read for as long as one is connected. Returns the way to stop. */
export function watchGamepads(
  press: (button: Button, repeat: boolean) => void,
  release: (button: Button) => void,
): () => void {
  const repeatsAt = new Map<Button, number>();
  let timer: ReturnType<typeof setInterval> | undefined;
  const read = (): void => {
    const [pressed, now] = [pressedNow(), performance.now()];
    for (const button of repeatsAt.keys()) if (!pressed.has(button) && repeatsAt.delete(button)) release(button);
    for (const button of pressed) {
      const isHeld = repeatsAt.has(button);
      if (isHeld && (now < repeatsAt.get(button)! || !repeating.has(button))) continue;
      repeatsAt.set(button, now + (isHeld ? laterRepeats : firstRepeat));
      press(button, isHeld);
    }
  };
  const check = (): void => {
    clearInterval(timer);
    read();
    if (navigator.getGamepads().some(Boolean)) timer = setInterval(read, 12);
  };
  const listening = new AbortController();
  for (const type of ['gamepadconnected', 'gamepaddisconnected'])
    addEventListener(type, check, { signal: listening.signal });
  // A page that is not served securely has no gamepads at all.
  if ('getGamepads' in navigator) check();
  return () => {
    clearInterval(timer);
    listening.abort();
  };
}
