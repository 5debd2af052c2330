import { diffWordsWithSpace } from 'diff';
import { useEffect, useLayoutEffect, useRef } from 'react';
import type { Autosaver } from './autosaver';

/** Where a place in a text is once others have written before or after it. */
export function placeAfter(before: string, after: string, place: number): number {
  let [read, written] = [0, 0];
  for (const { value, added, removed } of diffWordsWithSpace(before, after, { timeout: 200 }) ??
    []) {
    if (added) {
      if (read < place) written += value.length;
    } else if (read + value.length >= place) return written + (removed ? 0 : place - read);
    else {
      read += value.length;
      if (!removed) written += value.length;
    }
  }
  return written + place - read;
}

interface Caret {
  box: HTMLInputElement | HTMLTextAreaElement;
  text: string;
  ends: [number, number];
}

/** A browser sends the caret to the end of a box whose text is replaced, as a merge does under its writer. */
export function useSteadyCaret<Doc>(saver: Autosaver<Doc>): void {
  const caret = useRef<Caret>(undefined);
  useEffect(() => {
    let { doc } = saver.state.get();
    return saver.state.subscribe(() => {
      if (doc === saver.state.get().doc) return;
      ({ doc } = saver.state.get());
      const box = document.activeElement;
      const isBox = box instanceof HTMLTextAreaElement || box instanceof HTMLInputElement;
      if (isBox && box.selectionStart !== null && box.selectionEnd !== null)
        caret.current = { box, text: box.value, ends: [box.selectionStart, box.selectionEnd] };
    });
  }, [saver]);

  useLayoutEffect(() => {
    if (!caret.current) return;
    const { box, text, ends } = caret.current;
    caret.current = undefined;
    if (box.value === text) return;
    box.setSelectionRange(
      placeAfter(text, box.value, ends[0]),
      placeAfter(text, box.value, ends[1]),
    );
  });
}
