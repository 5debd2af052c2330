import { Checkbox, Form, Input, Radio, Select } from 'antd';
import type { ReactElement } from 'react';
import type { ConvocatoriaDto, ConvocatoriaInputDto } from '#api/generated/api.schemas';
import { DayInput } from '#components/day-input';
import { DecimalInput, MoneyInput } from '#components/decimal-input';
import { CalendarSelect } from '#components/directory-selects';
import { required } from '#components/form-error';
import { zoneName } from '#lib/dates';
import { usePortal } from '#lib/portal';
import { ALLOCATION_RULES } from './allocation-rules';
import { ConvocatoriaOptionalFields } from './convocatoria-optional-fields';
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
      <Form.Item name="title" label="Título" rules={required('Escribe el título.')}>
        <Input />
      </Form.Item>
      <div className="field-grid">
        <Form.Item
          name="opensOn"
          label="Primer día"
          extra={published && 'No cambia después de publicar.'}
        >
          <DayInput disabled={published} />
        </Form.Item>
        <Form.Item
          name="closesOn"
          label="Último día"
          extra={`Hasta las 23:59:59, ${zoneName(zone)}.`}
        >
          <DayInput disabled={published} />
        </Form.Item>
        <Form.Item
          name="credit"
          label="Crédito"
          extra="Lo que se reparte en total."
          rules={required('Escribe el crédito.')}
        >
          <MoneyInput />
        </Form.Item>
      </div>
      <div className="field-grid">
        <Form.Item name="calendarId" label="Calendario de festivos">
          <CalendarSelect disabled={published} />
        </Form.Item>
        <Form.Item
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
          rules={required('Escribe cuántos días.')}
        >
          <DecimalInput decimals={0} />
        </Form.Item>
        <Form.Item
          name="evaluatorsPerProject"
          label="Evaluadores por proyecto"
          rules={required('Escribe cuántos.')}
        >
          <DecimalInput decimals={0} />
        </Form.Item>
      </div>
      <Form.Item name="thirdReadingRule" label="Cuando hay tercera lectura">
        <Select options={RULE_OPTIONS} />
      </Form.Item>
      <Form.Item name="blindReview" valuePropName="checked">
        <Checkbox>Revisión ciega: quien evalúa no ve de quién es el proyecto</Checkbox>
      </Form.Item>
      <Form.Item name="allocationRule" label="Cuando el crédito no alcanza">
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
      </Form.Item>
      <div className="field-grid">
        <Form.Item
          name="alegacionDays"
          label="Días hábiles para alegar"
          extra="Tras la lista provisional. Con 0 no hay alegaciones."
          rules={required('Escribe cuántos días.')}
        >
          <DecimalInput decimals={0} />
        </Form.Item>
        <Form.Item
          name="acceptanceDays"
          label="Días hábiles para aceptar la ayuda"
          rules={required('Escribe cuántos días.')}
        >
          <DecimalInput decimals={0} />
        </Form.Item>
      </div>
      <Form.Item
        name="bases"
        label="Bases"
        extra="Admite Markdown: ## para un título, - para una lista y ** para la negrita."
      >
        <Input.TextArea autoSize={{ minRows: 6, maxRows: 20 }} />
      </Form.Item>
      <ConvocatoriaOptionalFields />
    </>
  );
}
