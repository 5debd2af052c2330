import type { Node, ResolvedPos } from '@tiptap/pm/model';
import { type EditorState, Selection, type Transaction } from '@tiptap/pm/state';
import { StepMap } from '@tiptap/pm/transform';
import { diffArrays } from 'diff';

/** A word, a space, or the edge of a block. `size` is how many of the document's positions it takes. */
interface Token {
  key: string;
  size: number;
}

/** A stretch of one document, and the stretch that stands in its place in another. */
interface Hunk {
  from: number;
  to: number;
  newFrom: number;
  newTo: number;
}

function tokensOf({ children }: Node): Token[] {
  return children.flatMap((node): Token[] => {
    const look = JSON.stringify([
      node.type.name,
      node.marks,
      node.attrs.level,
      node.attrs.start,
      node.attrs.fileId,
      node.attrs.alt,
    ]);
    if (node.text)
      return (node.text.match(/\S+|\s/g) ?? []).map((word) => ({
        key: look + word,
        size: word.length,
      }));
    if (node.isLeaf) return [{ key: look, size: 1 }];
    return [
      { key: `<${look}`, size: 1 },
      ...tokensOf(node),
      { key: `>${node.type.name}`, size: 1 },
    ];
  });
}

function hunksBetween(one: Node, other: Node): Hunk[] {
  const changes = diffArrays(tokensOf(one), tokensOf(other), {
    comparator: (a, b) => a.key === b.key,
    timeout: 200,
  });
  if (!changes) return [{ from: 0, to: one.content.size, newFrom: 0, newTo: other.content.size }];
  const hunks: Hunk[] = [];
  let [at, newAt] = [0, 0];
  for (const { value, added, removed } of changes) {
    const size = value.reduce((sum, token) => sum + token.size, 0);
    const [from, newFrom, last] = [at, newAt, hunks.at(-1)];
    if (!added) at += size;
    if (!removed) newAt += size;
    if (!added && !removed) continue;
    if (last?.to === from && last.newTo === newFrom) Object.assign(last, { to: at, newTo: newAt });
    else hunks.push({ from, to: at, newFrom, newTo: newAt });
  }
  return hunks;
}

/** The pictures that are still on their way, which no stored text has either. */
function standInsOf(doc: Node): { node: Node; at: number }[] {
  const found: { node: Node; at: number }[] = [];
  doc.descendants((node, at) => void (node.attrs.fileId < 0 && found.push({ node, at })));
  return found;
}

const mapOf = (hunks: readonly Hunk[]): StepMap =>
  new StepMap(hunks.flatMap(({ from, to, newFrom, newTo }) => [from, to - from, newTo - newFrom]));

/**
 * Brings someone else's change, from `before` to `after`, into the editor. Only what changed is replaced,
 * so the writer keeps their caret, their undo, and the space or empty line that they have just typed,
 * which no stored text has.
 */
export function followChange(
  state: EditorState,
  before: Node,
  after: Node,
  textOf: (doc: Node) => string,
): Transaction {
  const toLive = mapOf(hunksBetween(before, state.doc));
  const standIns = standInsOf(state.doc);
  const patch = state.tr;
  try {
    for (const { from, to, newFrom, newTo } of hunksBetween(before, after).reverse()) {
      const start = toLive.map(from, 1);
      patch.replace(start, Math.max(start, toLive.map(to, -1)), after.slice(newFrom, newTo));
    }
    if (textOf(patch.doc) === textOf(after) && standInsOf(patch.doc).length === standIns.length)
      return patch;
  } catch {
    // A stretch that opens or closes a block does not always fit by itself.
  }
  const whole = state.tr.replaceWith(0, state.doc.content.size, after.content);
  const moved = mapOf(hunksBetween(state.doc, after));
  const placeOf = (at: number): ResolvedPos =>
    whole.doc.resolve(Math.min(moved.map(at, -1), whole.doc.content.size));
  whole.setSelection(Selection.near(placeOf(state.selection.head), -1));
  for (const { node, at } of standIns.reverse()) whole.insert(placeOf(at).after(1), node);
  return whole;
}
