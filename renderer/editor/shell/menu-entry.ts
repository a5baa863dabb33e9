export interface MenuEntry {
  label: string;
  help?: string;
  key?: string;
  isTicked?: boolean;
  isOff?: boolean;
  run: () => unknown;
}
