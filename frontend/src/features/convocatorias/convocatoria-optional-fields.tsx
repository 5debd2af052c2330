import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import { DayField } from '#components/day-input';
import { CountField } from '#components/decimal-input';
import { Field } from '#components/fields';
import { RichTextInput } from '#components/rich-text/rich-text-input';
import './convocatorias.css';
import { CommitteeFields } from './committee-fields';

export const LATER_DAYS = {
  evaluationsDueOn: 'Fin de la evaluación',
  executionStartsOn: 'Inicio de la ejecución',
  executionEndsOn: 'Fin de la ejecución',
  justificationDueOn: 'Fin de la justificación',
};

/** The fields that a convocatoria can be published without. */
export function ConvocatoriaOptionalFields(): ReactElement {
  return (
    <>
      <h2 className="form-heading">Calendario y límites (opcional)</h2>
      <div className="field-grid">
        {Object.entries(LATER_DAYS).map(([name, label]) => (
          <DayField
            key={name}
            name={name}
            label={label}
            extra={
              name === 'justificationDueOn' && 'Sin él, habrá que dar un plazo a cada proyecto.'
            }
          />
        ))}
        <CountField name="maxPerPresentador" label="Proyectos por persona" extra="Como máximo." />
        <CountField name="maxPerCenter" label="Proyectos por centro" extra="Como máximo." />
      </div>
      <Field
        name="subsanacionExtendable"
        valuePropName="checked"
        extra="En una subvención en concurrencia competitiva, ese plazo es improrrogable (artículo 23.5 de la Ley 38/2003 y 68.2 de la Ley 39/2015)."
      >
        <Checkbox>
          Se puede pedir una ampliación del plazo de subsanación, de hasta la mitad
        </Checkbox>
      </Field>
      <h2 className="form-heading">Comisión de valoración (opcional)</h2>
      <CommitteeFields />
      <h2 className="form-heading">Protección de datos (opcional)</h2>
      <Field
        name="privacyNotice"
        label="Aviso para quien presenta"
        extra="Se muestra antes de presentar. Di quién trata los datos, para qué, con qué base, cuánto tiempo y dónde se ejercen los derechos (artículo 13 del RGPD)."
      >
        <RichTextInput aria-label="Aviso para quien presenta" />
      </Field>
    </>
  );
}
