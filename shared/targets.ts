export const targets = {
  'win32-x64': 'Windows',
  'win32-arm64': 'Windows on Arm',
  'darwin-arm64': 'macOS on Apple silicon',
  'darwin-x64': 'macOS on Intel',
  'linux-x64': 'Linux',
  'linux-arm64': 'Linux on Arm',
  web: 'Web',
} as const;

export type Target = keyof typeof targets;
export const targetNames = Object.keys(targets) as Target[];
