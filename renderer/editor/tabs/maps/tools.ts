import {
  mdiBrush,
  mdiCursorDefaultOutline,
  mdiDoor,
  mdiEraser,
  mdiEyeOffOutline,
  mdiFlagOutline,
  mdiFormatColorFill,
  mdiLockOutline,
  mdiPickaxe,
  mdiRayStartArrow,
  mdiRhombus,
  mdiSquareOutline,
  mdiWall,
} from '@mdi/js';
import type { Side } from '#shared/content/chunks.ts';
import { zoneNames } from '#shared/content/common-fields.ts';

export interface Tool {
  label: string;
  icon: string;
  /** Chooses it while the map has the keyboard. */
  key: string;
  help: string;
  /** What it draws along edges. Other tools work on squares. */
  side?: Side;
}

const edgeHelp = 'Click an edge, or drag along the grid. The right button erases.';

export const tools = {
  select: {
    label: 'Select',
    icon: mdiCursorDefaultOutline,
    key: 'V',
    help: 'Click a square to edit it. Drag to select several, and drag those to move them, or with Ctrl to copy them.',
  },
  wall: { label: 'Wall', icon: mdiWall, key: 'W', side: 'wall', help: edgeHelp },
  door: { label: 'Door', icon: mdiDoor, key: 'D', side: 'door', help: edgeHelp },
  locked: {
    label: 'Locked door',
    icon: mdiLockOutline,
    key: 'K',
    side: 'locked',
    help: `A special can unlock it. ${edgeHelp}`,
  },
  secret: {
    label: 'Secret door',
    icon: mdiEyeOffOutline,
    key: 'H',
    side: 'secret',
    help: `Looks like a wall in the game. ${edgeHelp}`,
  },
  erase: {
    label: 'Erase',
    icon: mdiEraser,
    key: 'E',
    side: 'open',
    help: 'Click an edge or the middle of a square, or drag along the grid.',
  },
  room: {
    label: 'Room',
    icon: mdiSquareOutline,
    key: 'R',
    help: 'Drag over squares to wall them in, or to hollow them out of rock.',
  },
  dig: { label: 'Dig', icon: mdiPickaxe, key: 'G', help: 'Drag, or walk with the arrow keys, to make a passage.' },
  paint: {
    label: 'Paint',
    icon: mdiBrush,
    key: 'P',
    help: 'Drag over squares to paint them. The right button takes the paint off.',
  },
  fill: {
    label: 'Fill',
    icon: mdiFormatColorFill,
    key: 'F',
    help: 'Click to paint as far as the walls and doors, or a whole selection. The right button takes the paint off.',
  },
  special: {
    label: 'Special',
    icon: mdiRhombus,
    key: 'A',
    help: 'Click a square, or close to a wall, to put the chosen special there. The right button removes it.',
  },
  link: {
    label: 'Link',
    icon: mdiRayStartArrow,
    key: 'T',
    help: 'Click a square with a teleport or stairs, and then, on any map, the square that it leads to.',
  },
  start: {
    label: 'Start',
    icon: mdiFlagOutline,
    key: 'B',
    help: 'Click the square on which the game begins. Click it again to turn.',
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof tools;
export const toolNames = Object.keys(tools) as ToolName[];

export const paints = { rock: 'Rock', ...zoneNames, encounters: 'Encounter table', decoration: 'Decoration' };
