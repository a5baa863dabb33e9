import { hash } from 'node:crypto';
import { Data, NtExecutable, NtExecutableResource, Resource } from 'resedit';
import { messageOf, Refusal } from '#shared/content/refusal.ts';
import type { Cargo } from '../cargo.ts';
import { below, bytesOf } from '../parts.ts';
import type { Runtime } from '../runtime.ts';
import { appParts, noticeParts, versionNumbers } from './desktop.ts';
import type { Layout } from './desktop.ts';

const american = { lang: 1033, codepage: 1200 };

function branded(bytes: Uint8Array, { game, icon }: Cargo, fileName: string): Uint8Array {
  // Any signature that it has is void once it is changed.
  const program = NtExecutable.from(bytes, { ignoreCert: true });
  const resources = NtExecutableResource.from(program);
  const [group] = Resource.IconGroupEntry.fromEntries(resources.entries);
  const icons = [16, 32, 48, 256].map((size) => Data.RawIconItem.from(icon(size), size, size, 32));
  Resource.IconGroupEntry.replaceIconsForResource(
    resources.entries,
    group?.id ?? 1,
    group?.lang ?? american.lang,
    icons,
  );

  const [version = Resource.VersionInfo.createEmpty()] = Resource.VersionInfo.fromEntries(resources.entries);
  const [major = 0, minor = 0, patch = 0, build = 0] = versionNumbers(game.version, 4);
  version.setFileVersion(major, minor, patch, build);
  version.setProductVersion(major, minor, patch, build);
  const strings = {
    ProductName: game.name,
    FileDescription: game.name,
    InternalName: game.name,
    OriginalFilename: fileName,
    CompanyName: game.author,
    LegalCopyright: game.author && `© ${game.author}`,
    FileVersion: game.version,
    ProductVersion: game.version,
  };
  for (const language of [american, ...version.getAllLanguagesForStringValues()])
    version.setStringValues(language, strings);
  version.outputToResourceEntries(resources.entries);
  resources.outputResource(program);
  return new Uint8Array(program.generate());
}

export async function windowsLayout(cargo: Cargo, { parts, executable }: Runtime): Promise<Layout> {
  const start = `${cargo.name}.exe`;
  const original = await bytesOf(parts.find(({ path }) => path === executable)!);
  let content: Uint8Array;
  try {
    content = branded(original, cargo, start);
  } catch (error) {
    throw new Refusal(`Cannot give the runtime’s ${executable} the game’s name and icon (${messageOf(error)}).`);
  }
  const program = { path: start, content, isExecutable: true, key: hash('sha256', content) };
  return {
    parts: [
      program,
      ...parts.filter(({ path }) => path !== executable),
      ...below('resources/app', appParts(cargo)),
      ...noticeParts(cargo, '%APPDATA%', 'resources/app'),
    ],
    start,
    signed: start,
  };
}
