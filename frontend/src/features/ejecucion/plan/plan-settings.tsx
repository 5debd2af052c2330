import { Checkbox, Form } from 'antd';
import { type ReactElement, useState } from 'react';
import type { ExecutionPlanDto, PlanSettingsDto } from '#api/generated/api.schemas';
import { useUpdateExecutionPlan } from '#api/generated/execution';
import { ActionButton } from '#components/action-button';
import { DayField } from '#components/day-input';
import { CountField, DecimalInput } from '#components/decimal-input';
import { Field, LongTextField } from '#components/fields';
import { clearFieldErrors, FormError, showFieldErrors } from '#components/form-error';
import { LeaveGuard } from '#components/leave-guard';
import { Panel } from '#components/panel';
import { shownByForm, useEditedForm } from '#components/use-edited-form';
import { toastSuccess } from '#lib/toast';

/** A call's rules on payments, changes and certificates. */
export function PlanSettings({
  plan: { convocatoria, settings, hasMoney, edit, stamp },
}: {
  plan: ExecutionPlanDto;
}): ReactElement {
  const [form] = Form.useForm<PlanSettingsDto>();
  const followsPayments = Form.useWatch('followsPayments', form) ?? settings.followsPayments;
  const [touched, setTouched] = useState(false);
  const update = useUpdateExecutionPlan({
    mutation: {
      onSuccess: () => {
        setTouched(false);
        toastSuccess('Plan guardado');
      },
      onError: (error) => showFieldErrors(form, error),
    },
  });
  const save = useEditedForm(form, settings, stamp);
  const submit = (typed: PlanSettingsDto): void => {
    const data = {
      ...settings,
      ...typed,
      advancePercent: typed.advancePercent ?? 0,
      freeMovePercent: typed.freeMovePercent ?? 0,
    };
    save((seen) => update.mutateAsync({ id: convocatoria.id, params: { seen }, data })).catch(
      shownByForm,
    );
  };
  return (
    <Form
      form={form}
      layout="vertical"
      noValidate
      disabled={!edit.allowed}
      initialValues={settings}
      onValuesChange={(changed: object) => {
        setTouched(true);
        clearFieldErrors(form, changed);
      }}
      onFinish={submit}
    >
      <Panel title="Pagos, cambios y certificados">
        <div>
          <Field
            name="followsPayments"
            hidden={!hasMoney}
            valuePropName="checked"
            extra="El portal dirá qué hay que pagar y recuperar de cada centro, y reclamará los reintegros. No mueve dinero."
          >
            <Checkbox>Llevar los pagos en el portal</Checkbox>
          </Field>
          <div className="field-grid">
            <Field
              name="advancePercent"
              hidden={!followsPayments}
              label="Anticipo"
              extra="Se debe al aceptarse la ayuda. El resto, al justificarla."
            >
              <DecimalInput suffix="%" />
            </Field>
            <CountField
              name="refundDays"
              hidden={!followsPayments}
              label="Días hábiles para reintegrar"
              required="Indica los días."
            />
          </div>
          <LongTextField
            name="refundInstructions"
            hidden={!followsPayments}
            label="Cómo se reintegra (opcional)"
            extra="La cuenta o el modelo de ingreso, y qué concepto indicar. Va en cada reclamación."
          />
          <div className="field-grid">
            <DayField
              name="changesUntil"
              label="Último día para pedir cambios"
              extra="Sin él, se piden hasta cerrar cada proyecto."
            />
            <Field
              name="freeMovePercent"
              hidden={!hasMoney}
              label="Margen sin autorización"
              extra="La parte de la ayuda que puede pasar de una partida a otra, en total."
            >
              <DecimalInput suffix="%" />
            </Field>
          </div>
          <Field
            name="confirmsCertificates"
            valuePropName="checked"
            extra="Si no, solo esperan los de un proyecto cuyo equipo ha cambiado. Los demás se expiden al aprobar su justificación."
          >
            <Checkbox>La coordinación confirma todos los certificados antes de expedirlos</Checkbox>
          </Field>
        </div>
        <FormError error={update.error} />
        <div>
          <ActionButton action={edit} type="primary" htmlType="submit" loading={update.isPending}>
            Guardar
          </ActionButton>
        </div>
      </Panel>
      <LeaveGuard unsaved={touched} />
    </Form>
  );
}
