import { meritScaleOf } from 'backend/src/platform/text/merit-scale';
import { Fragment, type ReactElement } from 'react';
import type { CriterionDto, LevelDto, RubricDto } from '#api/generated/api.schemas';
import { counted, formatNumber } from '#lib/numbers';

export function scaleOf({ kind, maxPoints, step, minimum, weight }: CriterionDto): string {
  if (kind === 'comment') return 'No puntúa';
  const parts = [
    kind === 'levels'
      ? `Hasta ${counted(maxPoints, 'punto', 'puntos')}`
      : `De 0 a ${formatNumber(maxPoints)}, de ${formatNumber(step)} en ${formatNumber(step)}`,
    minimum && `mínimo ${formatNumber(minimum)}`,
    weight !== 1 && `peso ${formatNumber(weight)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function levelText({ points, title, knockOut }: LevelDto): string {
  return `${formatNumber(points)}: ${title}${knockOut ? ' (eliminatorio)' : ''}`;
}

/** Shows a rubric that cannot be edited. */
export function RubricSummary({
  rubric: { sections, merits = [], maxTotal, minimum, tieBreak },
}: {
  rubric: RubricDto;
}): ReactElement {
  const criteria = [...sections.flatMap((section) => section.criteria), ...merits];
  return (
    <div className="stack tight">
      <strong>
        {merits.length > 0 ? 'Criterios y méritos' : 'Criterios'}, sobre {formatNumber(maxTotal)}{' '}
        puntos
        {minimum ? ` (mínimo ${formatNumber(minimum)})` : ''}
      </strong>
      {sections.map((section) => (
        <Fragment key={section.id}>
          {(sections.length > 1 || Boolean(section.minimum)) && (
            <p>
              {section.title}
              {section.minimum ? ` (mínimo ${formatNumber(section.minimum)})` : ''}
            </p>
          )}
          <ul className="plain-list">
            {section.criteria.map((criterion) => (
              <li key={criterion.id}>
                {criterion.title}.{' '}
                <span className="muted">
                  {scaleOf(criterion)}. {criterion.description}
                </span>
                {criterion.levels?.map((level) => (
                  <p key={level.id} className="muted small">
                    {levelText(level)}
                  </p>
                ))}
              </li>
            ))}
          </ul>
        </Fragment>
      ))}
      {merits.length > 0 && (
        <>
          <p>Méritos, que calcula el portal</p>
          <ul className="plain-list">
            {merits.map((merit) => (
              <li key={merit.id}>
                {merit.title}.{' '}
                <span className="muted">
                  {meritScaleOf(merit)}. {merit.description}
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
      {tieBreak.length > 0 && (
        <p className="muted">
          Desempate:{' '}
          {tieBreak
            .map((id) => criteria.find((criterion) => criterion.id === id)?.title)
            .join(', ')}
          .
        </p>
      )}
    </div>
  );
}
