import { LIST_TITLES } from '#model/resoluciones/list-content';
import {
  groupedCode,
  writeFilled,
  writeSignature,
  writeVerification,
} from '#official/official-pdf';
import { filled } from '#official/templates/template';
import { spelledOut } from '#platform/clock/days';
import type { Outline } from '#platform/pdf/outline';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import type { LetterheadFacts } from '#settings/letterhead.service';
import { writeAnnexes } from './annexes.js';
import { type ListFacts, listValues } from './list-facts.js';
import { EXTRACT_WORDS } from './list-words.js';

/** For a list that was published with no template, and for an extract, whose rows would give false totals. */
const PLAIN_LIST = '{{sustitucion}}\n{{reparto}}\n{{plazo}}\n# Recursos\n{{recursos}}';

export function openListPdf(
  title: string,
  { heading, minutes, published, caveat, isExtract, logos }: ListFacts,
  letterhead: LetterheadFacts,
): PdfWriter {
  const footer = published
    ? `Lista n.º ${published.number} · Código de verificación: ${groupedCode(published.verificationCode)}`
    : 'Borrador sin publicar';
  const issuer = minutes.papers?.stationery.authority ?? letterhead.issuer;
  const pdf = new PdfWriter(title, { issuer, footer, logos }, { centered: true });
  pdf.center('H2', heading.callTitle);
  if (published)
    pdf.center(
      'note',
      `Lista n.º ${published.number}, publicada el ${spelledOut(published.publishedAt, letterhead.zone)}.`,
    );
  else pdf.center('warning', 'Borrador. La lista no está publicada y aún puede cambiar.');
  if (caveat) pdf.center('warning', caveat);
  if (isExtract) pdf.center('warning', EXTRACT_WORDS);
  return pdf;
}

/** The text and the signature stand on upright pages, and the annexes follow on wide ones. */
export function listPdf(facts: ListFacts, letterhead: LetterheadFacts): Outline {
  const { kind, minutes, published, isExtract } = facts;
  const papers = isExtract ? undefined : minutes.papers;
  const values = listValues(facts, letterhead.zone);
  const pdf = openListPdf(LIST_TITLES[kind], facts, letterhead);
  writeFilled(pdf, filled(papers?.templates.lista ?? PLAIN_LIST, values));
  if (published?.notice) pdf.write('H2', 'Información adicional').write('body', published.notice);
  if (papers) writeSignature(pdf, papers.stationery, values.fecha);
  pdf.newPage({ landscape: true });
  writeAnnexes(pdf, facts);
  if (published) {
    pdf.write('H2', 'Cómo comprobar esta lista');
    pdf.write('H3', 'Huella del contenido (SHA-256)').write('code', published.digest);
    writeVerification(pdf, letterhead.publicUrl, published.verificationCode, { toSign: true });
  }
  return pdf.outline;
}
