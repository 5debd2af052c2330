const MOST_STARTS = 50;
const STRING_OR_BRACE = /"(?:[^"\\]|\\.)*"|[{}]/g;

/** The JSON objects in a model's answer, which may wrap them in a greeting, its reasoning or a code block. */
export function jsonObjectsIn(answer: string): unknown[] {
  const starts = [...answer.matchAll(/\{\s*"/g)].slice(0, MOST_STARTS);
  return starts.flatMap(({ index }) => {
    try {
      return [JSON.parse(untilClosed(answer.slice(index))) as unknown];
    } catch {
      return [];
    }
  });
}

function untilClosed(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    if (token === '{') depth += 1;
    if (token === '}') depth -= 1;
    if (depth === 0) return text.slice(0, index + 1);
  }
  return text;
}
