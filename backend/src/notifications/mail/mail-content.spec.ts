import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { asHtml, asText } from './mail-content.js';

it('puts the link on a line of its own, and signs with the portal', () => {
  const action = { label: 'Abrir', url: 'http://portal.test/a?b=1&c=2' };
  expect(asText({ paragraphs: ['Uno', 'Dos'], action }, 'Red')).toContain(
    `Uno\n\nDos\n\nAbrir:\n${action.url}\n\n-- \nRed\n`,
  );
});

it('lets no text add markup', () => {
  const markupOf = (text: string) =>
    asHtml({ paragraphs: [text], action: { label: text, url: text } }, text).replace(
      /[^<>"']/g,
      '',
    );
  const texts = fc.string({ unit: fc.constantFrom(...'<>"\'&a /') });
  fc.assert(fc.property(texts, (text) => markupOf(text) === markupOf('a')));
  expect(asHtml({ paragraphs: ['a\nb & c'] }, 'Red')).toContain('<p>a<br>b &#38; c</p>');
});
