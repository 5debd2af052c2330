import { getSchema } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { EditorState, TextSelection, type Transaction } from '@tiptap/pm/state';
import { readRichText } from 'backend/src/platform/text/read-rich-text';
import { writeRichText } from 'backend/src/platform/text/write-rich-text';
import { PASTED_MARKDOWN } from 'backend/test/fixtures/clipboards';
import { expect, it } from 'vitest';
import { merged } from '#lib/merge/merge';
import { blocksOf, documentOf } from './editor-document';
import { richExtensions } from './extensions';
import { followChange } from './follow-change';

const schema = getSchema(richExtensions(() => undefined));
const docOf = (text: string) => documentOf(readRichText(text), schema);
const textOf = (doc: Node) => writeRichText(blocksOf(doc));

/** The writer's caret is after «aquí». They do `unsaved`, the other's change arrives, and they type «X». */
function typedAfter(before: string, after: string, unsaved = (tr: Transaction) => tr) {
  const doc = docOf(before);
  let caret = 0;
  doc.descendants(({ text }, at) => {
    if (text?.includes('aquí')) caret = at + text.indexOf('aquí') + 4;
  });
  let state = EditorState.create({ doc, selection: TextSelection.create(doc, caret) });
  state = state.apply(unsaved(state.tr));
  state = state.apply(followChange(state, doc, docOf(after), textOf));
  return textOf(state.tr.insertText('X').doc);
}

it("puts a text into the editor's document and takes the same one out", () => {
  for (const text of [PASTED_MARKDOWN, '1. ## a\n2. ![b](archivo:1)\n3. c'])
    expect(textOf(docOf(text))).toBe(text);
});

it.each([
  ['uno aquí dos', '**cero** uno aquí dos tres'],
  ['uno\n\naquí', '## uno\n\n- a\n- b\n\naquí\n\n![a](archivo:1)'],
  ['uno aquí', '- uno aquí\n- dos'],
  ['| a | aquí |\n| --- | --- |', '| a | b | aquí |\n| --- | --- | --- |\n| 1 | 2 | 3 |'],
])('keeps the caret when %j becomes %j', (before, after) => {
  expect(typedAfter(before, after)).toBe(after.replace('aquí', 'aquíX'));
});

it('keeps a picture that is on its way, whatever becomes of the text around it', () => {
  const doc = docOf('uno\n\ndos');
  const live = EditorState.create({ doc }).tr.insert(5, schema.node('picture', { fileId: -1 })).doc;
  const { doc: followed } = followChange(
    EditorState.create({ doc: live }),
    doc,
    docOf('uno\n\n- dos'),
    textOf,
  );
  expect(followed.children.map(({ type }) => type.name)).toEqual([
    'paragraph',
    'picture',
    'bulletList',
  ]);
});

it('keeps a space and an empty paragraph that no saved text has', () => {
  expect(typedAfter('aquí', 'uno aquí\n\ndos', (tr) => tr.insertText(' '))).toBe(
    'uno aquí X\n\ndos',
  );
  expect(typedAfter('aquí', 'aquí\n\ndos', (tr) => tr.split(tr.selection.head))).toBe(
    'aquí\n\nX\n\ndos',
  );
});

it.each([
  ['uno', 'uno y más', 'uno\n\ndos', 'uno y más\n\ndos'],
  ['uno', 'uno\n\nmío', 'uno\n\nsuyo', 'uno\n\nsuyo\n\nmío'],
  ['- a', '- a\n- mío', '- a y más', '- a y más\n- mío'],
  [
    '| | |\n| - | - |\n| | |',
    '| a | |\n| - | - |\n| | |',
    '| | b |\n| - | - |\n| | c |',
    '| a | b |\n| - | - |\n| | c |',
  ],
  ['a b c d e', '**a b c d e**', 'a b X d e', '**a b X d e**'],
  ['| a | b |\n| - | - |', '| A | b |\n| - | - |', '| a | B |\n| - | - |', '| A | B |\n| - | - |'],
])('joins two changes to %j with no question', (base, mine, theirs, joined) => {
  expect(merged(base, mine, theirs, () => 'asked')).toBe(joined);
});

it.each([
  ['a b c d e f', '**a b c d e f**', 'a b c\n\nd e f'],
  [
    '| a | b |\n| - | - |\n| 1 | 2 |',
    '| b |\n| - |\n| 2 |',
    '| a | b |\n| - | - |\n| 1 | 2 |\n| 3 | 4 |',
  ],
])(
  'asks about whole paragraphs where joining the words of %j would break its format',
  (base, mine, theirs) => {
    expect(merged(base, mine, theirs, ({ text }) => text?.both)).toBe(`${theirs}\n\n${mine}`);
  },
);
