/* The keyboard and gamepads, as one stream of presses that goes to the topmost layer of the screen first. */
import { onBeforeUnmount, ref } from 'vue';
import { controlsIn, moveFocus } from './focus.ts';
import { watchGamepads, type Button } from './gamepad.ts';

export interface Press {
  /** What it means in any menu. */
  button: Button | undefined;
  /** Absent for a gamepad. */
  event?: KeyboardEvent;
  /** Tells its release from any other. */
  name: string;
  repeat: boolean;
}

export interface Layer {
  /** Higher layers are asked first, and of two that are level the later. */
  level: number;
  /** Returns true for a press that goes no further. */
  press(press: Press): boolean;
  release?(name: string): void;
}

export const levels = { screen: 0, prompt: 1, playback: 2, dialog: 3, capture: 4 };

/** Whether the last press came from a gamepad, so that hints can name its buttons. */
export const isUsingGamepad = ref(false);

const layers: Layer[] = [];

const buttonsByKey: Record<string, Button> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'confirm',
  ' ': 'confirm',
  Escape: 'back',
  Backspace: 'back',
  PageUp: 'previous',
  PageDown: 'next',
};

function dispatch(press: Press): boolean {
  isUsingGamepad.value = !press.event;
  return layers
    .toReversed()
    .sort((first, second) => second.level - first.level)
    .some((layer) => layer.press(press));
}

function release(name: string): void {
  for (const layer of layers) layer.release?.(name);
}

export function useLayer(layer: Layer): void {
  // Added at once, so that a component's children come after it.
  layers.push(layer);
  onBeforeUnmount(() => layers.splice(layers.indexOf(layer), 1));
}

/** Listens for as long as the game is on the screen. */
export function useInput(): void {
  const listening = new AbortController();
  const { signal } = listening;
  const onKey = (event: KeyboardEvent): void => {
    if (
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.isComposing ||
      event.key === 'Tab'
    )
      return;
    if (event.target instanceof HTMLInputElement && !['Escape', 'F10', 'ArrowUp', 'ArrowDown'].includes(event.key))
      return;
    if (dispatch({ button: buttonsByKey[event.key], event, name: event.code, repeat: event.repeat }))
      event.preventDefault();
  };
  addEventListener('keydown', onKey, { signal });
  addEventListener('keyup', ({ code }) => release(code), { signal });
  addEventListener('blur', () => release('everything'), { signal });
  const stop = watchGamepads((button, repeat) => dispatch({ button, name: button, repeat }), release);
  onBeforeUnmount(() => {
    listening.abort();
    stop();
  });
}

/** Moves among the controls inside `root`, and works the one in focus. Returns whether the press did either. */
export function navigate(root: Element | null, { button, repeat }: Press): boolean {
  if (!root || !button) return false;
  if (button === 'up' || button === 'down' || button === 'left' || button === 'right') moveFocus(root, button);
  else if (button !== 'confirm') return false;
  else if (!root.contains(document.activeElement)) controlsIn(root)[0]?.focus();
  else if (!repeat) (document.activeElement as HTMLElement).click();
  return true;
}

/** In heights of the box that the text is in. */
const scrollSteps: Partial<Record<Button, number>> = { previous: -0.7, next: 0.7, scrollUp: -0.3, scrollDown: 0.3 };

/** Scrolls everything inside `root` that is marked as scrolling. */
export function scrollText(root: Element | null, { button }: Press): boolean {
  const step = button && scrollSteps[button];
  if (!root || !step) return false;
  const texts = root.querySelectorAll('.scrolls');
  for (const text of texts) text.scrollBy(0, step * text.clientHeight);
  return texts.length > 0;
}
