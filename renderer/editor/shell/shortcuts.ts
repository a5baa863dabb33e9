import { editorCommands } from '#shared/editor-commands.ts';
import type { EditorCommand } from '#shared/editor-commands.ts';

export function commandForKey(event: KeyboardEvent): EditorCommand | undefined {
  if (event.altKey || event.isComposing) return undefined;
  // On a layout without Latin letters, the key's place stands for its letter.
  const key = /^[ -~]+$/.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
  const pressed = `${event.ctrlKey || event.metaKey ? 'CmdOrCtrl+' : ''}${event.shiftKey ? 'Shift+' : ''}${key}`;
  if (pressed === 'CmdOrCtrl+Y') return 'redo';
  return (Object.keys(editorCommands) as EditorCommand[]).find((command) => editorCommands[command].key === pressed);
}
