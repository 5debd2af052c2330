export interface StreamInit<Line> extends RequestInit {
  /** Gets each line of a streamed reply as it arrives. */
  onLine?: (line: Line) => void;
}

export async function readJsonLines<Line>(
  body: ReadableStream<Uint8Array>,
  onLine: (line: Line) => void,
): Promise<void> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(JSON.parse(line) as Line);
  }
}
