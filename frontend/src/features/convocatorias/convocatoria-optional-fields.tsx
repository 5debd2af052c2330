import { Checkbox, Form, Radio, Select } from 'antd';
import type { ReactElement } from 'react';
import type { ConvocatoriaInputDto } from '#api/generated/api.schemas';
import { useListCalendars } from '#api/generated/master-records';
import { DayField } from '#components/day-input';
import { CountField } from '#components/decimal-input';
import { CalendarSelect } from '#components/directory-selects';
import { Field } from '#components/fields';
import { Fold } from '#components/fold';
import { RichTextInput } from '#components/rich-text/rich-text-input';
import './convocatorias.css';
import { ALLOCATION_RULES } from './allocation-rules';
import { CommitteeFields } from './committee-fields';
import { TERM_STARTS } from './term-starts';
import { RULE_OPTIONS } from './third-reading-rules';

const LEGAL_SUBSANACION_DAYS = 10;

export const LATER_DAYS = {
  evaluationsDueOn: 'Fin de la evaluación',
  executionStartsOn: 'Inicio de la ejecución',
  executionEndsOn: 'Fin de la ejecución',
  justificationDueOn: 'Fin de la justificación',
};

interface Props {
  published: boolean;
  startsOpen: boolean;
}

/** The fields that a convocatoria can be published without touching. */
export function ConvocatoriaOptionalFields({ published, startsOpen }: Props): ReactElement {
  return (
    <Fold
      title="Más opciones: plazos, reparto, límites, comisión y protección de datos"
      hint={<RulesInForce />}
      startsOpen={startsOpen}
    >
      <TermFields published={published} />
      <h2 className="form-heading">Evaluación y reparto</h2>
      <Field name="thirdReadingRule" label="Cuando hay tercera lectura">
        <Select options={RULE_OPTIONS} />
      </Field>
      <Field name="allocationRule" label="Cuando el crédito no alcanza">
        <Radio.Group
          vertical
          aria-label="Cuando el crédito no alcanza"
          options={Object.entries(ALLOCATION_RULES).map(([value, { label, effect }]) => ({
            value,
            label: (
              <>
                {label}. <span className="muted">{effect}</span>
              </>
            ),
          }))}
        />
      </Field>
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
    </Fold>
  );
}

/** Nobody should publish a term or a rule that they have never been shown. */
function RulesInForce(): ReactElement {
  const form = Form.useFormInstance<ConvocatoriaInputDto>();
  const calendarId = Form.useWatch('calendarId', form);
  const subsanacionDays = Form.useWatch('subsanacionDays', form);
  const acceptanceDays = Form.useWatch('acceptanceDays', form);
  const rule = Form.useWatch('allocationRule', form);
  const calendar = useListCalendars().data?.find(({ id }) => id === calendarId);
  return (
    <>
      Días hábiles: {subsanacionDays} para subsanar y {acceptanceDays} para aceptar la ayuda
      {calendar && `, con los festivos de ${calendar.name}`}.{' '}
      {rule && ALLOCATION_RULES[rule].effect}
    </>
  );
}

function TermFields({ published }: Pick<Props, 'published'>): ReactElement {
  const subsanacionDays = Form.useWatch<number | undefined>('subsanacionDays') ?? 0;
  return (
    <>
      <h2 className="form-heading">Plazos</h2>
      <div className="field-grid">
        <Field name="calendarId" label="Calendario de festivos">
          <CalendarSelect disabled={published} />
        </Field>
        <CountField
          name="subsanacionDays"
          label="Días hábiles para subsanar"
          extra={
            subsanacionDays > LEGAL_SUBSANACION_DAYS && (
              <strong>
                En una subvención en concurrencia competitiva, el máximo es de 10 días (artículo
                23.5 de la Ley 38/2003).
              </strong>
            )
          }
          required="Escribe cuántos días."
        />
        <CountField
          name="acceptanceDays"
          label="Días hábiles para aceptar la ayuda"
          required="Escribe cuántos días."
        />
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
      <Field
        name="termsFrom"
        label="El plazo de una notificación cuenta"
        extra="Para las subsanaciones y las ofertas de ayuda (artículo 43.2 de la Ley 39/2015). El de una lista cuenta siempre desde su publicación."
      >
        <Select options={Object.entries(TERM_STARTS).map(([value, label]) => ({ value, label }))} />
      </Field>
    </>
  );
}
