import { rulesOf } from '#model/convocatorias/field-types';
import { fieldsOf, type FormDefinition } from '#model/convocatorias/form';
import type { PdfWriter } from '#platform/pdf/pdf-writer';
import { fittedTable, richOutline } from '#platform/pdf/rich-outline';
import { gridOf } from '#platform/text/grid';
import type { ContentDto, ShownRowDto } from '#proyectos/content/content.dto';

/** A table with more columns than this does not fit across the page, and goes row by row. */
const MOST_COLUMNS = 7;

export function writeAnswers(pdf: PdfWriter, form: FormDefinition, content: ContentDto): void {
  for (const { title, parts } of content.blocks) {
    pdf.write('H2', title);
    for (const { target, label, rows } of parts) {
      const field = fieldsOf(form).find(({ id }) => `field:${id}` === target);
      const answer = field && content.answers[field.id];
      const { blocks, timeline } = field ? rulesOf(field) : {};
      pdf.write('H3', label);
      if (rows.length === 0) pdf.write('note', 'Sin respuesta');
      else if (blocks) pdf.add(richOutline(blocks(answer)));
      else writeRows(pdf, rows);
      const chart = timeline?.(answer);
      if (chart) pdf.add([{ kind: 'timeline', ...chart }]);
    }
  }
}

function writeRows(pdf: PdfWriter, rows: readonly ShownRowDto[]): void {
  const { headers, rows: cells } = gridOf(rows);
  if (headers.length > 1 && headers.length <= MOST_COLUMNS) {
    const texts = cells.map((row) => row.map((cell) => cell?.text ?? ''));
    pdf.add([fittedTable(headers, texts)]);
    return;
  }
  rows.forEach(({ values }, index) => {
    const texts = values.map(({ label, text }) => (label ? `${label}: ${text.trim()}` : text));
    if (texts.length > 1) pdf.write('note', `${index + 1} de ${rows.length}`);
    const number = texts.length === 1 && rows.length > 1 ? `${index + 1}. ` : '';
    for (const text of texts) pdf.write('text', number + text);
  });
}
