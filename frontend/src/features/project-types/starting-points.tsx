import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { FormDto, ProjectTypeInputDto } from '#api/generated/api.schemas';
import { useListFormTemplates, useListRubrics } from '#api/generated/convocatorias';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { counted, formatMoney } from '#lib/numbers';
import { newKey } from '#lib/text';
import { blankField } from './builder/blanks';

export function formSummary({
  maxAmount,
  sections,
  budgetSections,
  attachments,
  limits,
  endorsements,
}: FormDto): string {
  const fields = sections.flatMap((section) => section.fields).length;
  return [
    limits?.noMoney
      ? 'Sin dotación económica'
      : `Hasta ${formatMoney(maxAmount)}${limits?.amountPerPartnerCenter ? ' sin centros socios' : ''}`,
    counted(fields, 'campo', 'campos'),
    !limits?.noMoney &&
      !limits?.fixedAmounts &&
      counted(budgetSections.length, 'partida', 'partidas'),
    attachments.length > 0 && counted(attachments.length, 'documento', 'documentos'),
    endorsements && 'con vistos buenos',
  ]
    .filter(Boolean)
    .join(' · ');
}

function blankType(): ProjectTypeInputDto {
  return {
    ...{ name: '', description: '', rubricId: null, maxAwards: null, creditShare: null },
    ...{
      maxAmount: 0,
      attachments: [],
      teamRoles: [],
      minPartnerCenters: 0,
      minPartnerCompanies: 0,
    },
    sections: [{ id: newKey(), title: '', fields: [blankField()] }],
    budgetSections: [{ id: newKey(), title: '' }],
  };
}

interface Props {
  /** Copies of the call's other types. */
  others: ProjectTypeInputDto[];
  onPick: (type: ProjectTypeInputDto) => void;
}

export function StartingPoints({ others, onPick }: Props): ReactElement {
  const templates = useListFormTemplates();
  const { data: [rubric] = [] } = useListRubrics();
  const choice = (title: string, detail: string, button: ReactElement): ReactElement => (
    <div key={title} className="quote row spread">
      <div className="grows">
        <h2 className="row-title">{title}</h2>
        <p className="muted small">{detail}</p>
      </div>
      {button}
    </div>
  );

  return (
    <Loaded query={templates}>
      {(ready) => (
        <Panel>
          {ready.map(({ name, description, form }) =>
            choice(
              `Plantilla «${name}»`,
              `Una solicitud completa, lista para publicar. ${formSummary(form)}.`,
              <Button
                type="primary"
                onClick={() =>
                  onPick({
                    ...blankType(),
                    ...form,
                    name,
                    description,
                    rubricId: rubric?.id ?? null,
                  })
                }
              >
                Usar la plantilla
              </Button>,
            ),
          )}
          {others.map((type) =>
            choice(
              type.name,
              formSummary(type),
              <Button aria-label={`Copiar: ${type.name}`} onClick={() => onPick(type)}>
                Copiar
              </Button>,
            ),
          )}
          {choice(
            'En blanco',
            'Una sección con una pregunta, y una partida.',
            <Button onClick={() => onPick(blankType())}>Empezar en blanco</Button>,
          )}
        </Panel>
      )}
    </Loaded>
  );
}
