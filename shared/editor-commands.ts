/** The menus show these, and the window carries them out. Keys are in Electron's notation. */
export const editorCommands = {
  newProject: { label: 'New Project…', key: 'CmdOrCtrl+N' },
  openProject: { label: 'Open…', key: 'CmdOrCtrl+O' },
  saveCopy: { label: 'Save a Copy…', key: 'CmdOrCtrl+Shift+S' },
  importMedia: { label: 'Import Pictures, Sounds or Fonts…', key: 'CmdOrCtrl+I' },
  printSpells: { label: 'Print Spells…', key: 'CmdOrCtrl+P' },
  exportText: { label: 'Export as Text…', key: undefined },
  closeProject: { label: 'Close Project', key: 'CmdOrCtrl+W' },
  undo: { label: 'Undo', key: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', key: 'CmdOrCtrl+Shift+Z' },
  testPlay: { label: 'Test Play', key: 'F5' },
  build: { label: 'Build…', key: 'CmdOrCtrl+B' },
} as const;

export type EditorCommand = keyof typeof editorCommands;
