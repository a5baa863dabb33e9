/* The manual's pages, which are bundled with the editor and read when they are first wanted. */
import { Marked } from 'marked';

const sources = import.meta.glob<string>('../../../docs/*.md', { query: '?raw', import: 'default' });
const sourceOf = (page: string): (() => Promise<string>) | undefined => sources[`../../../docs/${page}.md`];

/** In the order in which an author is likely to need them. The rest of docs/ is for those who work on Talewright. */
export const manualPages = {
  tutorial: 'Tutorial',
  editor: 'The editor',
  maps: 'Maps',
  specials: 'Specials',
  classic: 'Classic rules',
  monsters: 'Monsters',
  songs: 'Songs and classes',
  sides: 'Sides',
  media: 'Media',
  formulas: 'Formulas',
  rules: 'Rules',
  tables: 'Tables',
  playground: 'Playground',
  lab: 'The Lab',
  sample: 'The sample game',
  playing: 'Playing',
  shipping: 'Shipping',
  btcs: 'BTCS games',
  files: 'Files',
  'command-line': 'Command line',
  reference: 'Reference',
};

export const hasPage = (page: string): boolean => sourceOf(page) !== undefined;

/** As the pages' links spell it. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, '')
    .replaceAll(' ', '-');

const markdown = new Marked({ renderer: { html: ({ text }) => text.replaceAll('<', '&lt;') } });

export async function pageHtml(page: string): Promise<string> {
  return markdown.parse((await sourceOf(page)?.()) ?? '');
}
