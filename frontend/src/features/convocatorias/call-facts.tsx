import type { ReactElement } from 'react';
import type { ConvocatoriaDto } from '../../api/generated/api.schemas';
import { Money } from '../../components/money';
import { Facts, TwoLines } from '../../components/panel';
import { counted } from '../../lib/numbers';
import { ALLOCATION_RULES } from './allocation-rules';
import { CallTerm } from './call-term';

export function CallFacts({ call }: { call: ConvocatoriaDto }): ReactElement {
  const rule = ALLOCATION_RULES[call.allocationRule];
  return (
    <Facts
      items={{
        'Plazo de presentación': <CallTerm call={call} />,
        Crédito: <Money cents={call.credit} />,
        Subsanación: (
          <TwoLines detail={`Calendario de ${call.calendar.name}`}>
            {counted(call.subsanacionDays, 'día hábil', 'días hábiles')}
          </TwoLines>
        ),
        Evaluación: `${counted(call.evaluatorsPerProject, 'persona', 'personas')} por proyecto`,
        Reparto: <TwoLines detail={rule.effect}>{rule.label}</TwoLines>,
      }}
    />
  );
}
