import type { ReactElement } from 'react';
import type { ConvocatoriaDto } from '#api/generated/api.schemas';
import { Money } from '#components/money';
import { Facts, TwoLines } from '#components/panel';
import { formatDay } from '#lib/dates';
import { counted } from '#lib/numbers';
import { THIRD_READING_RULES } from '#features/evaluations/third-reading-rules';
import { ALLOCATION_RULES } from './allocation-rules';
import { limitsOf } from './call-limits';
import { CallTerm } from './call-term';

export function CallFacts({ call }: { call: ConvocatoriaDto }): ReactElement {
  const rule = ALLOCATION_RULES[call.allocationRule];
  const { committee } = call;
  const day = (before: string, value: string | null): string | null =>
    value && `${before} ${formatDay(value)}`;
  return (
    <Facts
      items={{
        'Plazo de presentación': <CallTerm call={call} />,
        Crédito: <Money cents={call.credit} />,
        Subsanación: (
          <TwoLines detail={`Calendario de ${call.calendar.name}`}>
            {counted(call.subsanacionDays, 'día hábil', 'días hábiles')}
            {call.subsanacionExtendable && ', ampliables'}
          </TwoLines>
        ),
        Evaluación: (
          <TwoLines detail={day('Hasta el', call.evaluationsDueOn)}>
            {counted(call.evaluatorsPerProject, 'persona', 'personas')} por proyecto
            {call.blindReview && ', a ciegas'}
          </TwoLines>
        ),
        'Con tercera lectura': THIRD_READING_RULES[call.thirdReadingRule],
        Reparto: <TwoLines detail={rule.effect}>{rule.label}</TwoLines>,
        Alegaciones:
          call.alegacionDays > 0
            ? counted(call.alegacionDays, 'día hábil', 'días hábiles')
            : 'No se admiten',
        Aceptación: counted(call.acceptanceDays, 'día hábil', 'días hábiles'),
        Límites: limitsOf(call),
        Ejecución: [
          day('Desde el', call.executionStartsOn),
          day(call.executionStartsOn ? 'hasta el' : 'Hasta el', call.executionEndsOn),
        ]
          .filter(Boolean)
          .join(' '),
        Justificación: day('Hasta el', call.justificationDueOn),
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
