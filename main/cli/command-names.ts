export const commandNames = [
  'new',
  'list',
  'import',
  'export',
  'picture',
  'check',
  'roll',
  'play',
  'simulate',
  'solve',
  'campaign',
  'build',
] as const;

export type CommandName = (typeof commandNames)[number];
