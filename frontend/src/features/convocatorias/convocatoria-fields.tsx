import { Checkbox, Form, Radio, Select } from 'antd';
import type { ReactElement } from 'react';
import type { ConvocatoriaDto, ConvocatoriaInputDto } from '#api/generated/api.schemas';
import { DayInput } from '#components/day-input';
import { CountField, MoneyField } from '#components/decimal-input';
import { CalendarSelect } from '#components/directory-selects';
import { Field, TextField } from '#components/fields';
import { RichTextInput } from '#components/rich-text/rich-text-input';
import { zoneName } from '#lib/dates';
import { usePortal } from '#lib/portal';
import { ALLOCATION_RULES } from './allocation-rules';
import { ConvocatoriaOptionalFields } from './convocatoria-optional-fields';
import { TERM_STARTS } from './term-starts';
import { RULE_OPTIONS } from './third-reading-rules';

const LEGAL_SUBSANACION_DAYS = 10;

/** The form sends only the values that it has an input for. */
export function inputOf(convocatoria: ConvocatoriaDto): ConvocatoriaInputDto {
  return { ...convocatoria, calendarId: convocatoria.calendar.id };
}

export function ConvocatoriaFields({ published }: { published: boolean }): ReactElement {
  const { zone } = usePortal();
  const subsanacionDays = Form.useWatch<number | undefined>('subsanacionDays') ?? 0;
  return (
    <>
      <TextField name="title" label="Título" required="Escribe el título." />
      <div className="field-grid">
        <Field
          name="opensOn"
          label="Primer día"
          extra={published && 'No cambia después de publicar.'}
        >
          <DayInput disabled={published} />
        </Field>
        <Field name="closesOn" label="Último día" extra={`Hasta las 23:59:59, ${zoneName(zone)}.`}>
          <DayInput disabled={published} />
        </Field>
        <MoneyField
          name="credit"
          label="Crédito"
          extra="Lo que se reparte en total. Escribe 0 si solo concede horas o reconocimiento."
          required="Escribe el crédito."
        />
      </div>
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
          name="evaluatorsPerProject"
          label="Evaluadores por proyecto"
          required="Escribe cuántos."
        />
      </div>
      <Field name="thirdReadingRule" label="Cuando hay tercera lectura">
        <Select options={RULE_OPTIONS} />
      </Field>
      <Field name="blindReview" valuePropName="checked">
        <Checkbox>Revisión ciega: quien evalúa no ve de quién es el proyecto</Checkbox>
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
      <div className="field-grid">
        <CountField
          name="alegacionDays"
          label="Días hábiles para alegar"
          extra="Tras la lista provisional. Con 0 no hay alegaciones."
          required="Escribe cuántos días."
        />
        <CountField
          name="acceptanceDays"
          label="Días hábiles para aceptar la ayuda"
          required="Escribe cuántos días."
        />
      </div>
      <Field
        name="termsFrom"
        label="El plazo de una notificación cuenta"
        extra="Para las subsanaciones y las ofertas de ayuda (artículo 43.2 de la Ley 39/2015). El de una lista cuenta siempre desde su publicación."
      >
        <Select options={Object.entries(TERM_STARTS).map(([value, label]) => ({ value, label }))} />
      </Field>
      <Field
        name="bases"
        label="Bases"
        extra="Puedes pegarlas desde Word, o adjuntar después su archivo."
      >
        <RichTextInput aria-label="Bases" />
      </Field>
      <ConvocatoriaOptionalFields />
    </>
  );
}
