import {
  mdiCursorDefaultOutline,
  mdiDoor,
  mdiEraser,
  mdiEyeOffOutline,
  mdiFlagOutline,
  mdiLockOutline,
  mdiRhombus,
  mdiSquareOutline,
  mdiWall,
} from '@mdi/js';
import type { Side } from '#shared/content/chunks.ts';

export interface Tool {
  label: string;
  icon: string;
  help: string;
  /** What it draws along edges. Other tools work on squares. */
  side?: Side;
}

const edgeHelp = 'Click an edge, or drag along the grid. The right button erases.';

export const tools = {
  select: {
    label: 'Select',
    icon: mdiCursorDefaultOutline,
    help: 'Click a square to set its specials, zones and decoration.',
  },
  wall: { label: 'Wall', icon: mdiWall, side: 'wall', help: edgeHelp },
  door: { label: 'Door', icon: mdiDoor, side: 'door', help: edgeHelp },
  locked: { label: 'Locked door', icon: mdiLockOutline, side: 'locked', help: `A special can unlock it. ${edgeHelp}` },
  secret: {
    label: 'Secret door',
    icon: mdiEyeOffOutline,
    side: 'secret',
    help: `Looks like a wall in the game. ${edgeHelp}`,
  },
  erase: { label: 'Erase', icon: mdiEraser, side: 'open', help: 'Click an edge or a special, or drag along the grid.' },
  room: { label: 'Room', icon: mdiSquareOutline, help: 'Drag over squares to wall them in.' },
  special: {
    label: 'Special',
    icon: mdiRhombus,
    help: 'Click a square to put the chosen special on it. The right button removes it.',
  },
  start: {
    label: 'Start',
    icon: mdiFlagOutline,
    help: 'Click the square on which the game begins. Click it again to turn.',
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof tools;
export const toolNames = Object.keys(tools) as ToolName[];
