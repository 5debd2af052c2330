import draw from '#platform/pdf/draw.worker';
import type { ListDocument } from '#model/resoluciones/list-content';
import type { LetterheadFacts } from '#settings/letterhead.service';
import { type ActaFacts, actaPdf } from './acta-pdf.js';
import { listPdf } from './list-pdf.js';
import { registryNumbersOf } from './row-changes.js';

export interface ListOrder {
  document: ListDocument;
  format: 'pdf' | 'docx';
  facts: Omit<ActaFacts, 'rows' | 'entries' | 'termFor'>;
  /** The projects that get its term, if not all do. */
  termProjectIds: number[] | null;
  /** Each entry comes as JSON, which the main thread can hand over without parsing it. */
  entries: string[];
  letterhead: LetterheadFacts;
}

/** Even wording thousands of rows is too much for the main thread. */
export default async function drawList(order: ListOrder): Promise<Uint8Array> {
  const entries = order.entries.map((entry) => JSON.parse(entry) as ActaFacts['entries'][number]);
  const rows = entries.map(({ row }) => row);
  const facts = {
    ...order.facts,
    entries,
    rows,
    termFor: registryNumbersOf(order.termProjectIds, rows),
  };
  const outline = (order.document === 'acta' ? actaPdf : listPdf)(facts, order.letterhead);
  // The library that writes a DOCX is large, and few lists need it.
  return order.format === 'pdf'
    ? draw(outline)
    : (await import('#platform/pdf/docx.worker')).default(outline);
}
