import { Button, Form, Input, Select } from 'antd';
import { type ReactElement, useState } from 'react';
import { type SettingsDto, TerritoryWord } from '#api/generated/api.schemas';
import {
  useGetSettings,
  useRemoveLogo,
  useSetLogo,
  useUpdateSettings,
} from '#api/generated/settings';
import { Brand } from '#components/brand';
import { CountField } from '#components/decimal-input';
import { Field, TextField } from '#components/fields';
import { FileButton } from '#components/file-button';
import { clearFieldErrors, FormError, showFieldErrors } from '#components/form-error';
import { LeaveGuard } from '#components/leave-guard';
import { LoadedPage } from '#components/loaded';
import { Panel } from '#components/panel';
import { shownByForm, useEditedForm } from '#components/use-edited-form';
import { RoleChoice } from '#features/users/role-choice';
import { zoneName } from '#lib/dates';
import { usePortal } from '#lib/portal';
import { FRESH, reloadPortal, reloadUser } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';

const SPANISH_ZONES = ['Atlantic/Canary', 'Europe/Madrid', 'Africa/Ceuta'];

export function PortalSettings(): ReactElement {
  const query = useGetSettings(FRESH);
  return (
    <div className="stack" style={{ maxWidth: 860 }}>
      <LoadedPage query={query}>{(settings) => <SettingsForm settings={settings} />}</LoadedPage>
      <Logo />
    </div>
  );
}

function SettingsForm({ settings }: { settings: SettingsDto }): ReactElement {
  const [form] = Form.useForm<SettingsDto>();
  const { stamp, ...stored } = settings;
  const { sendsMail, sso } = usePortal();
  const saveEdit = useEditedForm(form, stored, stamp);
  const [touched, setTouched] = useState(false);
  const update = useUpdateSettings({
    mutation: {
      onSuccess: () => {
        setTouched(false);
        toastSuccess('Configuración guardada');
        return Promise.all([reloadPortal(), reloadUser()]);
      },
      onError: (error) => showFieldErrors(form, error),
    },
  });
  const zones = [...new Set([...SPANISH_ZONES, settings.zone])].map((value) => ({
    value,
    label:
      value === 'Africa/Ceuta' ? 'Hora de Ceuta y Melilla' : zoneName(value).replace(/^h/, 'H'),
  }));
  return (
    <Form
      form={form}
      layout="vertical"
      noValidate
      className="panel"
      initialValues={stored}
      onValuesChange={(changed: Partial<SettingsDto>) => {
        setTouched(true);
        clearFieldErrors(form, changed);
      }}
      onFinish={() =>
        void saveEdit((seen, data) => update.mutateAsync({ data, params: { seen } })).catch(
          shownByForm,
        )
      }
    >
      <TextField name="title" label="Título del portal" required="Escribe el título." />
      <div className="field-grid">
        <Field
          name="zone"
          label="Zona horaria"
          extra="En ella terminan los plazos. No cambia mientras haya alguno en curso."
        >
          <Select options={zones} />
        </Field>
        <Field
          name="territory"
          label="Territorio de un centro"
          extra="Así lo llaman las listas, los informes y los requisitos."
        >
          <Select
            options={Object.values(TerritoryWord).map((value) => ({ value, label: value }))}
          />
        </Field>
        <Field
          name="contactEmail"
          label="Correo de contacto (opcional)"
          extra="Aparece en la declaración de accesibilidad."
        >
          <Input type="email" />
        </Field>
      </div>
      <Field
        name="registrationDomains"
        label="Dominios que pueden registrarse sin código (opcional)"
        extra={
          'Quien verifique una dirección de estos dominios será presentador. Pon solo los del profesorado: sus subdominios no cuentan.' +
          (sso ? ' También lo será quien entre con una cuenta corporativa de ellos.' : '') +
          (sendsMail || sso ? '' : ' No tendrá efecto hasta que el portal envíe correo.')
        }
      >
        <Select
          mode="tags"
          tokenSeparators={[',', ' ', ';']}
          open={false}
          suffixIcon={null}
          placeholder="educa.example.org"
        />
      </Field>
      <Field
        name="totpRoles"
        label="Roles que deben usar la verificación en dos pasos"
        extra="Quien no la tenga deberá activarla antes de seguir trabajando."
      >
        <RoleChoice />
      </Field>
      <div className="field-grid">
        <CountField
          name="tokenRequestsPerMinute"
          label="Peticiones por minuto de cada token de API"
          required="Escribe cuántas."
          extra="El programa que las agote espera al minuto siguiente."
        />
      </div>
      <div className="stack">
        <FormError error={update.error} />
        <div>
          <Button type="primary" htmlType="submit" loading={update.isPending}>
            Guardar
          </Button>
        </div>
      </div>
      <LeaveGuard unsaved={touched} />
    </Form>
  );
}

function Logo(): ReactElement {
  const { logoId } = usePortal();
  const mutation = { meta: { keepsCache: true }, onSettled: reloadPortal } as const;
  const set = useSetLogo({ mutation });
  const remove = useRemoveLogo({ mutation });
  return (
    <Panel title="Logotipo">
      <div className="quote">
        <Brand />
      </div>
      <div className="row">
        <FileButton
          accept=".png,.jpg,.jpeg,.webp"
          loading={set.isPending}
          onFile={(file) => set.mutate({ data: { file } })}
        >
          Cambiar el logotipo
        </FileButton>
        {logoId !== null && (
          <Button onClick={() => remove.mutate({ params: { seen: String(logoId) } })}>
            Usar el del portal
          </Button>
        )}
        <span className="muted small">PNG, JPEG o WebP, de hasta 1 MB.</span>
      </div>
      <FormError error={set.error} />
    </Panel>
  );
}
