import { readRichText } from 'backend/src/platform/text/read-rich-text';
import { expect, it } from 'vitest';
import { TEMPLATE_FORMAT } from './template-format';

it('shows headings and points, counted across paragraphs, and writes the same lines back', () => {
  const template =
    '# Hechos\n1. El {{fin_plazo}} *y* más.\nUn párrafo.\n2. {{sesion}}\n\n# Resuelvo\n1. Conceder.';
  const blocks = TEMPLATE_FORMAT.read(template);
  expect(blocks.map(({ kind }) => kind)).toEqual([
    'heading',
    'list',
    'paragraph',
    'list',
    'heading',
    'list',
  ]);
  expect(TEMPLATE_FORMAT.write(blocks)).toBe(template);
});

it('keeps the words of a pasted table or list of bullets apart, and makes no point of them', () => {
  expect(TEMPLATE_FORMAT.write(readRichText('|A|B|\n|-|-|\n|1|2|\n\n- c'))).toBe(
    'A | B\n1 | 2\n• c',
  );
});
