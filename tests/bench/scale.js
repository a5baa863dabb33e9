import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../support/cli.js';
import { makeLargeProject } from '../support/large-project.js';
import { atMost } from './measure.js';

/** Runs a command, and gives its seconds and the most memory that it held. */
function costOf(values, folder) {
  const record = join(folder, 'peak');
  const watch = `import { writeFileSync } from 'node:fs'; process.on('exit', () => writeFileSync(${JSON.stringify(record)}, String(process.resourceUsage().maxRSS)));`;
  const started = performance.now();
  const { status, stderr } = cli(values, {
    env: { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(watch)}` },
  });
  if (status !== 0) throw new Error(`${values.join(' ')} failed: ${stderr}`);
  return { seconds: (performance.now() - started) / 1000, megabytes: Number(readFileSync(record, 'utf8')) / 1024 };
}

export function scaleRows(folder) {
  const [large, tenfold] = [1, 10].map((scale) => {
    const at = (name) => join(folder, `${name} ${scale}`);
    const project = makeLargeProject(`${at('Scale')}.tale`, scale);
    return Object.entries({
      Opening: ['list', project, 'monster'],
      Checking: ['check', project],
      Exporting: ['export', project, '--format', 'text', '--out', at('text')],
      Importing: ['import', `${at('Copy')}.tale`, at('text')],
      Building: ['build', project, '--target', 'web', '--out', at('web')],
    }).map(([name, values]) => ({ name, ...costOf(values, folder) }));
  });
  return tenfold.flatMap(({ name, seconds, megabytes }, index) => {
    const base = large[index];
    return [
      atMost(
        12,
        `${name} ten times the records: time`,
        seconds / base.seconds,
        `${seconds.toFixed(1)} s`,
        `large project ${base.seconds.toFixed(1)} s`,
      ),
      atMost(
        12,
        `${name} ten times the records: memory`,
        megabytes / base.megabytes,
        `${megabytes.toFixed(0)} MB`,
        `large project ${base.megabytes.toFixed(0)} MB`,
      ),
    ];
  });
}
