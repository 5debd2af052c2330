import draw from '#platform/pdf/draw.worker';
import type { LetterheadFacts } from '#settings/letterhead.service';
import { type ActaFacts, actaPdf } from './acta-pdf.js';
import { listPdf } from './list-pdf.js';

export type ListDocument = 'lista' | 'acta';

export interface ListOrder {
  document: ListDocument;
  facts: Omit<ActaFacts, 'rows' | 'entries'>;
  /** Each entry comes as JSON, which the main thread can hand over without parsing it. */
  entries: string[];
  letterhead: LetterheadFacts;
}

/** Even wording thousands of rows is too much for the main thread. */
export default function drawList(order: ListOrder): Promise<Uint8Array> {
  const entries = order.entries.map((entry) => JSON.parse(entry) as ActaFacts['entries'][number]);
  const facts = { ...order.facts, entries, rows: entries.map(({ row }) => row) };
  return draw((order.document === 'acta' ? actaPdf : listPdf)(facts, order.letterhead));
}
