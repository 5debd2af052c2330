import { Button, Checkbox, Form, Select } from 'antd';
import type { ReactElement } from 'react';
import type { ReminderSettingsDto } from '#api/generated/api.schemas';
import { useGetDeadlineJob, useRunDeadlineJob, useUpdateReminders } from '#api/generated/deadlines';
import { Callout } from '#components/callout';
import { Instant } from '#components/deadline';
import { Field } from '#components/fields';
import { atLeastOne, FormError } from '#components/form-error';
import { Loaded } from '#components/loaded';
import { Facts, Panel } from '#components/panel';
import { shownByForm, useEditedForm } from '#components/use-edited-form';
import { zoneName } from '#lib/dates';
import { counted } from '#lib/numbers';
import { usePortal } from '#lib/portal';
import { FRESH } from '#lib/query-client';
import { ADMINS } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { toasting, toastSuccess } from '#lib/toast';
import { GeneralExtension } from './general-extension';

const DAY_OPTIONS = [10, 5, 3, 2, 1];
const HOUR_OPTIONS = Array.from({ length: 24 }, (_, value) => ({
  value,
  label: `${String(value).padStart(2, '0')}:00`,
}));

const NOTICES = {
  Presentadores:
    'Cada petición y cada decisión; antes de que termine una subsanación, y cuando termina; antes del cierre, si tienen un borrador sin presentar.',
  'Evaluadores y correctores':
    'Cada asignación, y antes del último día para evaluar si les queda alguna sin enviar.',
  Coordinadores:
    'Un resumen cada día hábil, si hay algo: lo que termina pronto, lo vencido y lo que espera su decisión.',
};

export function ReminderSettings(): ReactElement {
  const query = useGetDeadlineJob(FRESH);
  const run = useRunDeadlineJob({
    mutation: {
      onSuccess: ({ lastRun }) =>
        toastSuccess(
          'Plazos revisados',
          counted(lastRun?.notices ?? 0, 'aviso nuevo', 'avisos nuevos'),
        ),
    },
  });
  const isAdmin = useActsAs(ADMINS);

  return (
    <div className="stack">
      <Loaded query={query}>
        {({ lastRun, stamp, ...settings }) => (
          <>
            <Panel
              title="Revisión de plazos"
              extra={
                <Button loading={run.isPending} onClick={() => run.mutate()}>
                  Ejecutar ahora
                </Button>
              }
            >
              <p>
                El portal revisa todos los plazos cada cinco minutos. Ejecutarla ahora no repite
                ningún aviso.
              </p>
              {lastRun?.failed && (
                <Callout type="error" title="La última revisión falló">
                  Se repetirá sola. La causa está en el registro del servidor.
                </Callout>
              )}
              {lastRun ? (
                <Facts
                  items={{
                    'Última ejecución': <Instant at={lastRun.ranAt} withZone />,
                    'Avisos que generó': lastRun.notices,
                  }}
                />
              ) : (
                <p className="muted">Aún no se ha ejecutado.</p>
              )}
            </Panel>
            <ReminderForm settings={settings} stamp={stamp} />
          </>
        )}
      </Loaded>
      {isAdmin && <GeneralExtension />}
    </div>
  );
}

function ReminderForm({
  settings,
  stamp,
}: {
  settings: ReminderSettingsDto;
  stamp: string;
}): ReactElement {
  const [form] = Form.useForm<ReminderSettingsDto>();
  const saveEdit = useEditedForm(form, settings, stamp);
  const { zone } = usePortal();
  const update = useUpdateReminders(toasting('Recordatorios guardados'));
  const days = [...new Set([...DAY_OPTIONS, ...settings.reminderDays])].sort((a, b) => b - a);
  return (
    <Panel title="Recordatorios">
      <ul className="plain-list">
        {Object.entries(NOTICES).map(([who, what]) => (
          <li key={who}>
            <strong>{who}.</strong> {what}
          </li>
        ))}
      </ul>
      <Form<ReminderSettingsDto>
        form={form}
        layout="vertical"
        initialValues={settings}
        onFinish={(data) =>
          void saveEdit((seen) => update.mutateAsync({ data, params: { seen } })).catch(shownByForm)
        }
      >
        <div className="field-grid">
          <Field
            name="reminderDays"
            label="Días de antelación"
            extra="Hábiles, salvo antes del cierre de una convocatoria."
            rules={atLeastOne('Marca al menos uno.')}
          >
            <Checkbox.Group
              aria-label="Días de antelación"
              options={days.map((value) => ({ value, label: counted(value, 'día', 'días') }))}
            />
          </Field>
          <Field name="digestHour" label={`Hora del resumen (${zoneName(zone)})`}>
            <Select options={HOUR_OPTIONS} style={{ maxWidth: 160 }} />
          </Field>
        </div>
        <FormError error={update.error} />
        <Button type="primary" htmlType="submit" loading={update.isPending}>
          Guardar
        </Button>
      </Form>
    </Panel>
  );
}
