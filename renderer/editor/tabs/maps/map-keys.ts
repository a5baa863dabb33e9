import { shallowRef } from 'vue';
import { facings, offsets } from '#shared/content/grid.ts';
import type { Direction, Square } from '#shared/content/grid.ts';
import { areaBetween } from '#shared/content/maps/regions.ts';
import { shiftPane, showField } from '../../shell/focus.ts';
import { keyName } from '../../shell/shortcuts.ts';
import { useNavigation } from '../../stores/navigation.ts';
import { useProject } from '../../stores/shell.ts';
import { arrowKeys } from './geometry.ts';
import type { MapPen } from './map-pen.ts';
import { clearSelection, shiftSelection, twistSelection } from './region-edits.ts';
import { toolNames, tools } from './tools.ts';
import type { Tool } from './tools.ts';
import { useWorkbench } from './workbench.ts';

const keypad = ['Numpad8', 'Numpad6', 'Numpad2', 'Numpad4'];
const wallTools = toolNames.filter((name) => 'side' in tools[name]);

/** Drawing a map by keyboard. */
export class MapKeys {
  /** Where a room that is being drawn began. */
  readonly roomCorner = shallowRef<Square>();
  private readonly navigation = useNavigation();
  private readonly bench = useWorkbench();
  private readonly chosenSpecial: () => string | null;
  private readonly askSpecial: () => void;
  private anchor: Square | undefined;

  constructor(chosenSpecial: () => string | null, askSpecial: () => void) {
    this.chosenSpecial = chosenSpecial;
    this.askSpecial = askSpecial;
  }

  /** What the key does, if anything. */
  actionFor(event: KeyboardEvent, pen: MapPen): (() => unknown) | undefined {
    const { bench, navigation } = this;
    const { map } = pen.grid;
    const key = keyName(event);
    const sliding = keypad.indexOf(event.code);
    const heading = (sliding < 0 ? arrowKeys.indexOf(key.split('+').at(-1)!) : sliding) as Direction | -1;
    if (heading !== -1)
      return event.altKey
        ? () => shiftSelection(map, offsets[heading])
        : () => this.steer(pen, heading, sliding >= 0, event);
    const tool = toolNames.find((name) => tools[name].key === key);
    if (tool) return () => (bench.tool = tool);
    return {
      ENTER: () => this.use(pen, true),
      'Shift+ENTER': () => this.use(pen, false),
      ' ': () => (bench.tool = wallTools[(wallTools.indexOf(bench.tool) + 1) % wallTools.length]!),
      O: () => (bench.isOneSided = !bench.isOneSided),
      S: this.askSpecial,
      C: () => pen.clearSpecials(navigation.cursor),
      L: () => pen.special(navigation.cursor, bench.lastPlaced ?? useProject().library.list('special')[0]?.id ?? null),
      N: () => {
        bench.tool = 'select';
        return showField(['note'], true);
      },
      Q: () => twistSelection(map, 'turn'),
      X: () => twistSelection(map, 'flipAcross'),
      Y: () => twistSelection(map, 'flipUp'),
      DELETE: () => clearSelection(map),
      'CmdOrCtrl+A': () => (bench.selection = { x: 0, y: 0, width: map.width, height: map.height }),
      ESCAPE: () => (this.roomCorner.value = bench.selection = bench.linking = undefined),
    }[key];
  }

  /** An arrow first turns the cursor and then moves it. The keypad, Ctrl and Shift move it without turning. */
  private steer(
    pen: MapPen,
    direction: Direction,
    isKeypad: boolean,
    { shiftKey, ctrlKey, metaKey }: KeyboardEvent,
  ): void {
    const { bench, navigation } = this;
    const { cursor } = navigation;
    const slides = isKeypad || shiftKey || ctrlKey || metaKey;
    const digs = bench.tool === 'dig' && !slides;
    const moves = (slides || digs || cursor.direction === direction) && !pen.grid.isRim(cursor, direction);
    if (digs) pen.dig(cursor, direction);
    navigation.cursor = {
      ...(moves ? pen.grid.neighbour(cursor, direction) : cursor),
      direction: slides ? cursor.direction : direction,
    };
    this.anchor = shiftKey ? (this.anchor ?? cursor) : undefined;
    if (this.anchor) bench.selection = areaBetween(this.anchor, navigation.cursor);
  }

  private use(pen: MapPen, isOn: boolean): void {
    const { tool } = this.bench;
    const { cursor } = this.navigation;
    const { side }: Tool = tools[tool];
    const special = this.chosenSpecial();
    if (side) pen.edges([cursor], isOn ? side : 'open');
    else if (tool === 'start') pen.start(cursor, cursor.direction);
    else if (tool === 'paint') pen.paint([cursor], isOn);
    else if (tool === 'fill') pen.fill(cursor, isOn);
    else if (tool === 'link') pen.link(cursor);
    else if (tool === 'special' && special !== null)
      pen.special(cursor, special, isOn ? 'floor' : facings[cursor.direction]);
    else if (tool === 'select') shiftPane(1);
    else if (tool === 'room') {
      if (this.roomCorner.value) pen.room(this.roomCorner.value, cursor);
      this.roomCorner.value = this.roomCorner.value ? undefined : cursor;
    }
  }
}
