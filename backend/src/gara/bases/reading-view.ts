import { type Legibility, MOST_PAGES } from '#files/text/document-text';
import type { BasesReading, Finding } from '#model/gara/bases-reading.entity';
import { spelledDay } from '#platform/clock/days';
import { stampOf } from '#platform/saves/seen';
import { counted, formatEuros, formatNumber } from '#platform/text/spanish';
import { BasesReadingDto } from './bases.dto.js';
import { labelOf, soughtAs } from './catalogue.js';
import { lacksMaximum, reviewOf } from './proposal-review.js';
import { proposalOf, tickedIn } from './proposal.js';

export const ILLEGIBLE: Record<Legibility, string | null> = {
  whole: null,
  part: `Gara solo puede leer una parte: tiene páginas escaneadas, o pasa de ${MOST_PAGES}.`,
  scan: 'Es un escaneo, o no tiene texto, y Gara no puede leerlo. Usa el original en PDF, DOCX u ODT.',
  unreadable: 'Gara no puede abrirlo: está dañado o tiene contraseña.',
  other_format: 'Gara solo lee PDF, DOCX y ODT. Guárdalo en uno de esos formatos.',
};

export function readingStamp({ findings, title, unticked, maxAmount }: BasesReading): string {
  return stampOf([findings, title, unticked, maxAmount]);
}

function valueInWords({ field, value }: Finding): string {
  const kind = soughtAs(field)?.value;
  if (typeof value !== 'number') return kind === 'day' && value ? spelledDay(value) : (value ?? '');
  if (kind === 'euros') return formatEuros(value);
  if (kind === 'points') return counted(value, 'punto', 'puntos');
  return formatNumber(value) + (kind === 'percent' ? ' %' : '');
}

export function readingView(reading: BasesReading): BasesReadingDto {
  const { fileName, discards, notes, title, unticked, maxAmount, convocatoriaId } = reading;
  return {
    ...{ fileName, discards, notes, title, unticked, maxAmount, convocatoriaId },
    ...reviewOf(tickedIn(reading), proposalOf(reading)),
    stamp: readingStamp(reading),
    asksMaximum: proposalOf({ ...reading, maxAmount: null }).types.some(lacksMaximum),
    findings: reading.findings.map((finding, id) => ({
      ...{ id, passage: finding.passage, page: finding.page, heading: finding.heading },
      group: soughtAs(finding.field)?.group ?? 'convocatoria',
      label: labelOf(finding),
      value: valueInWords(finding),
    })),
  };
}
