import type { ReactElement } from 'react';
import type { ConvocatoriaDto } from '#api/generated/api.schemas';
import { Money } from '#components/money';
import { Facts, TwoLines } from '#components/panel';
import { formatDay } from '#lib/dates';
import { counted } from '#lib/numbers';
import { ALLOCATION_RULES } from './allocation-rules';
import { limitsOf } from './convocatoria-limits';
import { ConvocatoriaTerm } from './convocatoria-term';
import { TERM_STARTS } from './term-starts';
import { THIRD_READING_RULES } from './third-reading-rules';

export function ConvocatoriaFacts({
  convocatoria,
}: {
  convocatoria: ConvocatoriaDto;
}): ReactElement {
  const rule = ALLOCATION_RULES[convocatoria.allocationRule];
  const { committee, projectTypes } = convocatoria;
  const noMoney = projectTypes.length > 0 && projectTypes.every(({ limits }) => limits.noMoney);
  const day = (before: string, value: string | null): string | null =>
    value && `${before} ${formatDay(value)}`;
  return (
    <Facts
      items={{
        'Plazo de presentación': <ConvocatoriaTerm convocatoria={convocatoria} />,
        Crédito: noMoney ? 'Sin dotación económica' : <Money cents={convocatoria.credit} />,
        Subsanación: (
          <TwoLines detail={`Calendario de ${convocatoria.calendar.name}`}>
            {counted(convocatoria.subsanacionDays, 'día hábil', 'días hábiles')}
            {convocatoria.subsanacionExtendable && ', ampliables'}
          </TwoLines>
        ),
        Evaluación: (
          <TwoLines detail={day('Hasta el', convocatoria.evaluationsDueOn)}>
            {counted(convocatoria.evaluatorsPerProject, 'persona', 'personas')} por proyecto
            {convocatoria.blindReview && ', a ciegas'}
          </TwoLines>
        ),
        'Con tercera lectura': THIRD_READING_RULES[convocatoria.thirdReadingRule],
        Reparto: !noMoney && <TwoLines detail={rule.effect}>{rule.label}</TwoLines>,
        Alegaciones:
          convocatoria.alegacionDays > 0
            ? counted(convocatoria.alegacionDays, 'día hábil', 'días hábiles')
            : 'No se admiten',
        Aceptación: counted(convocatoria.acceptanceDays, 'día hábil', 'días hábiles'),
        'Plazo de una notificación': convocatoria.termsFrom === 'acceso' && TERM_STARTS.acceso,
        Límites: limitsOf(convocatoria),
        Ejecución: [
          day('Desde el', convocatoria.executionStartsOn),
          day(
            convocatoria.executionStartsOn ? 'hasta el' : 'Hasta el',
            convocatoria.executionEndsOn,
          ),
        ]
          .filter(Boolean)
          .join(' '),
        Justificación: day('Hasta el', convocatoria.justificationDueOn),
        'Comisión de valoración':
          committee.length > 0 &&
          committee.map(({ name, position }, index) => (
            <p key={index}>
              {name} {position && <span className="muted small">({position})</span>}
            </p>
          )),
      }}
    />
  );
}
