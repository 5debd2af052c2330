import fs from 'node:fs';
import { ROLES } from '#platform/access/roles';
import { folded } from '#platform/text/spanish';
import type { GuideDto, ManualSectionDto } from './manual.dto.js';

const FOLDER = new URL('../../../docs/manual/', import.meta.url);

/** Under a heading, a comment gives the everyday words for its subject. */
const KEYWORDS = /^<!-- (.*) -->$/m;

const read = (name: string): string =>
  fs.readFileSync(new URL(`${name}.md`, FOLDER), 'utf8').replaceAll('\r\n', '\n');

/** The table in the manual's own index gives the guides, their order and whom each is for. */
export function readGuides(): GuideDto[] {
  return [...read('README').matchAll(/^\| \[(.+?)\]\(([\w-]+)\.md\) +\| (.+?) +\|$/gm)].map(
    ([, title = '', id = '', audience = '']) => ({
      ...{ id, title },
      roles: ROLES.filter(
        (role) => audience.startsWith('Todas') || audience.toLowerCase().includes(role),
      ),
      sections: sectionsOf(read(id)),
    }),
  );
}

function sectionsOf(markdown: string): ManualSectionDto[] {
  return markdown
    .split(/^## /m)
    .map((part, index) => {
      const [heading = '', ...lines] = part.split('\n');
      const title = index === 0 ? '' : heading;
      const text = lines.join('\n');
      const keywords = KEYWORDS.exec(text)?.[1] ?? '';
      return { id: anchorOf(title), title, keywords, text: text.replace(KEYWORDS, '').trim() };
    })
    .filter(({ text }) => text !== '');
}

function anchorOf(title: string): string {
  return folded(title)
    .replace(/[^a-z\d ]/g, '')
    .replaceAll(' ', '-');
}

/** The line under a table's header. */
const isRule = (line = ''): boolean => /^\|[\s|:-]+$/.test(line);

/** Splits a section into its paragraphs, list items and table rows, without their Markdown. */
export function passagesOf(markdown: string): string[] {
  return markdown
    .split('\n')
    .filter((line, index, lines) => !/^[\s|:-]*$/.test(line) && !isRule(lines[index + 1]))
    .map((line) =>
      line
        .replace(/^\s*(-|\d+\.|\|)\s+|\s*\|$/g, '')
        .replace(/\s*\|\s*/g, ': ')
        .replace(/\[(.+?)\]\(.+?\)/g, '$1')
        .replace(/[*`]/g, ''),
    );
}
