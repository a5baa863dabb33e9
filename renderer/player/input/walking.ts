import { onBeforeUnmount } from 'vue';
import { ways, type Way } from '#shared/state/prompt.ts';
import type { Adventure } from '../adventure.ts';
import { bindingOf } from '../settings.ts';
import type { Button } from './gamepad.ts';
import { levels, useLayer } from './input.ts';

const waysByButton: Partial<Record<Button, Way>> = {
  up: 'forward',
  down: 'backward',
  left: 'left',
  right: 'right',
  previous: 'stepLeft',
  next: 'stepRight',
};
const sidesteps: Partial<Record<Way, Way>> = { left: 'stepLeft', right: 'stepRight' };

/** A key must be down this long before it counts as held. */
const holdMilliseconds = 220;
const quickestStep = 150;

/** Every press moves the party at once. A held key goes on at the pace of the view, and stops when it is let go. */
export function useWalking(adventure: Adventure, isPaused: () => boolean, busyFor: () => number): void {
  let held: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    clearTimeout(timer);
    held = undefined;
  }

  function move(way: Way, pause: number): void {
    const isTaken = !isPaused() && adventure.send({ type: 'move', way });
    const { prompt, scene } = adventure.moment.value ?? {};
    if (!isTaken || prompt?.type !== 'explore' || scene?.motion === 'bump' || way === 'around') return;
    const goOn = (): void => {
      if (busyFor() > 0) timer = setTimeout(goOn, busyFor());
      else move(way, quickestStep);
    };
    timer = setTimeout(goOn, pause);
  }

  useLayer({
    level: levels.screen,
    press({ event, button, name, repeat }) {
      const meant = event ? bindingOf(event) : button && waysByButton[button];
      const way = ways.find((each) => each === meant);
      if (!way || isPaused() || adventure.moment.value?.prompt.type !== 'explore') return false;
      if (repeat) return true;
      stop();
      held = name;
      move((event?.shiftKey && sidesteps[way]) || way, holdMilliseconds);
      return true;
    },
    release(name) {
      if (name === held || name === 'everything') stop();
    },
  });
  onBeforeUnmount(stop);
}
