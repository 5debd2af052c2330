import type { ReactElement } from 'react';
import type { ReportDto, TotalDto } from '#api/generated/api.schemas';
import { FigureCards } from '#components/figure-cards';
import { formatMeasure } from '#lib/measures';
import { formatNumber } from '#lib/numbers';

function difference({ value, previous, unit }: TotalDto): string | undefined {
  if (value === null || previous === null || value + previous === 0) return undefined;
  if (value === previous) return 'Igual';
  const gap = Math.abs(value - previous);
  return `${unit === 'percent' ? `${formatNumber(gap)} puntos` : formatMeasure(gap, unit)} ${value > previous ? 'más' : 'menos'}`;
}

export function Totals({
  report: { totals, comparedWith, includesProposals },
}: {
  report: ReportDto;
}): ReactElement {
  const notes = [
    comparedWith && `Las diferencias son respecto a «${comparedWith.name}».`,
    includesProposals && 'Las ayudas incluyen las que propone una lista provisional.',
  ].filter(Boolean);
  return (
    <section className="stack tight report-totals" aria-label="Totales">
      <FigureCards
        cards={totals.map((total) => ({
          label: total.label,
          value: formatMeasure(total.value, total.unit),
          detail: difference(total),
        }))}
      />
      {notes.length > 0 && <p className="muted small">{notes.join(' ')}</p>}
    </section>
  );
}
