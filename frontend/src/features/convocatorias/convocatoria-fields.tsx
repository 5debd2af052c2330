import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import type { ConvocatoriaDto, ConvocatoriaInputDto } from '#api/generated/api.schemas';
import { DayInput } from '#components/day-input';
import { CountField, MoneyField } from '#components/decimal-input';
import { Field, TextField } from '#components/fields';
import { RichTextInput } from '#components/rich-text/rich-text-input';
import { zoneName } from '#lib/dates';
import { usePortal } from '#lib/portal';
import { ConvocatoriaOptionalFields } from './convocatoria-optional-fields';

/** The form sends only the values that it has an input for. */
export function inputOf(convocatoria: ConvocatoriaDto): ConvocatoriaInputDto {
  return { ...convocatoria, calendarId: convocatoria.calendar.id };
}

/** `stored` is the convocatoria being edited, and a new one has none. */
export function ConvocatoriaFields({ stored }: { stored?: ConvocatoriaDto }): ReactElement {
  const published = stored !== undefined && stored.status !== 'borrador';
  const { zone } = usePortal();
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
        <CountField
          name="evaluatorsPerProject"
          label="Evaluadores por proyecto"
          required="Escribe cuántos."
        />
        <CountField
          name="alegacionDays"
          label="Días hábiles para alegar"
          extra="Tras la lista provisional. Con 0 no hay alegaciones."
          required="Escribe cuántos días."
        />
      </div>
      <Field name="blindReview" valuePropName="checked">
        <Checkbox>Revisión ciega: quien evalúa no ve de quién es el proyecto</Checkbox>
      </Field>
      <Field
        name="bases"
        label="Bases"
        extra="Puedes pegarlas desde Word, o adjuntar después su archivo."
      >
        <RichTextInput aria-label="Bases" />
      </Field>
      <ConvocatoriaOptionalFields published={published} startsOpen={stored !== undefined} />
    </>
  );
}
