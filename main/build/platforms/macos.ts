import { basename } from 'node:path';
import * as plist from 'plist';
import { folderNameOf } from '../../files/game-folder.ts';
import type { Cargo } from '../cargo.ts';
import { icnsOf } from '../icons.ts';
import { below, bytesOf, textPart } from '../parts.ts';
import type { Part } from '../parts.ts';
import type { Runtime } from '../runtime.ts';
import { appParts, noticeParts, versionNumbers } from './desktop.ts';
import type { Layout } from './desktop.ts';

type Info = Record<string, plist.PlistValue>;

/** Those of Electron's sample app, or of the editor. */
const droppedKeys = /^(CFBundleDocumentTypes|UT(Ex|Im)portedTypeDeclarations|ElectronAsarIntegrity|CFBundleIconName)$/;

export async function macLayout(cargo: Cargo, runtime: Runtime): Promise<Layout> {
  const { game, name, icon } = cargo;
  const bundle = `${name}.app`;
  const identifier = `org.talewright.${folderNameOf(game.identity)}`;
  const version = versionNumbers(game.version, 3).join('.');
  // Electron looks for its helpers under this name before the app's own, so they work whatever the title.
  const asHelper = (text: string): string =>
    text.replaceAll(`${basename(runtime.executable)} Helper`, 'Electron Helper');

  async function withInfo(part: Part, changes: Info): Promise<Part> {
    const entries = Object.entries(plist.parse(Buffer.from(await bytesOf(part)).toString()) as Info).filter(
      ([key]) => !droppedKeys.test(key),
    );

    return textPart(part.path, plist.build({ ...Object.fromEntries(entries), ...changes }));
  }

  const parts: Part[] = [];
  for (const original of runtime.parts) {
    const part = {
      ...original,
      path: original.path === runtime.executable ? 'Contents/MacOS/Game' : asHelper(original.path),
    };
    const [, helper, role = ''] =
      /^Contents\/Frameworks\/(Electron Helper(?: \((\w+)\))?)\.app\/Contents\/Info\.plist$/.exec(part.path) ?? [];
    if (helper)
      parts.push(
        await withInfo(part, {
          CFBundleExecutable: helper,
          CFBundleName: helper,
          CFBundleIdentifier: `${identifier}.helper${role && `.${role}`}`,
        }),
      );
    else if (part.path !== 'Contents/Info.plist') parts.push(part);
    else {
      const title = game.name.replace(/\p{Cc}/gu, ' ');
      parts.push(
        await withInfo(part, {
          CFBundleExecutable: 'Game',
          CFBundleName: title,
          CFBundleDisplayName: title,
          CFBundleIdentifier: identifier,
          CFBundleIconFile: 'game.icns',
          CFBundleShortVersionString: version,
          CFBundleVersion: version,
          LSApplicationCategoryType: 'public.app-category.role-playing-games',
          NSHumanReadableCopyright: game.author && `© ${game.author.replace(/\p{Cc}/gu, ' ')}`,
        }),
      );
    }
  }
  parts.push(
    { path: 'Contents/Resources/game.icns', content: icnsOf(icon) },
    ...below('Contents/Resources/app', appParts(cargo)),
  );
  return {
    parts: [
      ...below(bundle, parts),
      ...noticeParts(cargo, '~/Library/Application Support', `${bundle}/Contents/Resources/app`),
    ],
    start: `${bundle}/Contents/MacOS/Game`,
    signed: bundle,
  };
}
