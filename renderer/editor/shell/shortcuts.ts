import { editorCommands } from '#shared/editor-commands.ts';
import type { EditorCommand } from '#shared/editor-commands.ts';

/** In Electron's notation, with the key itself in capitals. */
export function keyName(event: KeyboardEvent): string {
  // On a layout without Latin letters, the key's place stands for its letter.
  const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace('Key', '');
  const held = `${event.ctrlKey || event.metaKey ? 'CmdOrCtrl+' : ''}${event.altKey ? 'Alt+' : ''}${event.shiftKey ? 'Shift+' : ''}`;
  return event.isComposing ? '' : held + key.toUpperCase();
}

const otherKeys: Record<string, EditorCommand> = {
  'CmdOrCtrl+Y': 'redo',
  'CmdOrCtrl+Shift+P': 'palette',
  'CmdOrCtrl+H': 'find',
};

export function commandForKey(event: KeyboardEvent): EditorCommand | undefined {
  const pressed = keyName(event);
  return (
    otherKeys[pressed] ??
    commandNames.find((command) => editorCommands[command].key?.toUpperCase() === pressed.toUpperCase())
  );
}

export const commandNames = Object.keys(editorCommands) as EditorCommand[];

export function keyOfCommand(command: EditorCommand): string {
  return editorCommands[command].key?.replace('CmdOrCtrl+', navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl+') ?? '';
}
