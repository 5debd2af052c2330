import { Button, Checkbox, Form, Input, Select } from 'antd';
import { type ReactElement, useState } from 'react';
import type { AiSettingsDto, ProviderSettingsDto } from '#api/generated/api.schemas';
import { useGetAiSettings, useUpdateAiSettings } from '#api/generated/gara';
import { LinkButton } from '#components/action-button';
import { DecimalInput } from '#components/decimal-input';
import { DialogAction } from '#components/dialog-action';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { FormError, showFieldErrors } from '#components/form-error';
import { Loaded } from '#components/loaded';
import { Facts, Panel } from '#components/panel';
import { Tag } from '#components/status-tag';
import { ConnectionTest } from '#features/gara/connection-test';
import { changesOf } from '#lib/edited-values';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';

export function AiSettings(): ReactElement {
  const query = useGetAiSettings(FRESH);
  return (
    <Loaded query={query}>
      {(settings) => (
        <div className="stack">
          <Panel
            title="Proveedores"
            extra={<LinkButton to={paths.aiProfiles}>Perfiles de Gara</LinkButton>}
          >
            <p>
              Gara usa la clave de cada persona y, si no tiene, la de la red. Los proveedores tratan
              los textos fuera del portal, algunos fuera de la Unión Europea: uno desactivado no
              recibe nada, con ninguna clave.
            </p>
            <div className="side-by-side">
              {settings.providers.map((each) => (
                <Provider key={each.provider} settings={each} loadedAt={query.dataUpdatedAt} />
              ))}
            </div>
          </Panel>
          <NetworkUse settings={settings} />
        </div>
      )}
    </Loaded>
  );
}

function Provider({
  settings,
  loadedAt,
}: {
  settings: ProviderSettingsDto;
  loadedAt: number;
}): ReactElement {
  const { name, enabled, model, defaultModel, hasKey } = settings;
  return (
    <section className="quote stack" aria-label={name}>
      <div className="row spread">
        <h3>{name}</h3>
        <Tag tone={enabled ? 'success' : 'neutral'}>{enabled ? 'Activado' : 'Desactivado'}</Tag>
      </div>
      <Facts
        compact
        items={{
          Modelo: model || defaultModel,
          'Clave de la red': hasKey ? 'Configurada' : 'API no configurada',
        }}
      />
      <div>
        <DialogAction aria-label={`Configurar ${name}`} label="Configurar">
          <ProviderDialog settings={settings} />
        </DialogAction>
      </div>
      {hasKey && <ConnectionTest key={loadedAt} network of={settings} />}
    </section>
  );
}

interface ProviderValues {
  providers: [{ enabled: boolean; model: string; apiKey?: string }];
  removeKey?: boolean;
}

function ProviderDialog({
  settings: { provider, name, enabled, model, defaultModel, hasKey },
}: {
  settings: ProviderSettingsDto;
}): ReactElement {
  const update = useUpdateAiSettings();
  const [opened] = useState({ enabled, model });
  const save = async ({ providers: [values], removeKey }: ProviderValues): Promise<void> => {
    const apiKey = removeKey ? null : values.apiKey;
    await update.mutateAsync({
      data: { providers: [{ ...changesOf(opened, values), provider, apiKey }] },
    });
    toastSuccess('Configuración guardada');
  };
  const removal = (
    <Field name="removeKey" valuePropName="checked" noStyle>
      <Checkbox>Quitar la clave</Checkbox>
    </Field>
  );
  return (
    <FormDialog<ProviderValues>
      title={name}
      submitLabel="Guardar"
      initialValues={{ providers: [{ enabled, model }] }}
      onSubmit={save}
    >
      <Field name={['providers', 0, 'enabled']} valuePropName="checked">
        <Checkbox>Permitir que Gara use {name}</Checkbox>
      </Field>
      <Field
        name={['providers', 0, 'model']}
        label="Modelo"
        extra={`Si lo dejas vacío, ${defaultModel}.`}
      >
        <Input placeholder={defaultModel} />
      </Field>
      <Field name={['providers', 0, 'apiKey']} label="Clave de la red" extra={hasKey && removal}>
        <Input
          type="password"
          autoComplete="new-password"
          placeholder={hasKey ? 'Configurada' : 'API no configurada'}
        />
      </Field>
    </FormDialog>
  );
}

function NetworkUse({ settings }: { settings: AiSettingsDto }): ReactElement {
  const [form] = Form.useForm<Omit<AiSettingsDto, 'providers'>>();
  const { dailyAllowance, firstProvider } = settings;
  const [opened, setOpened] = useState({ dailyAllowance, firstProvider });
  const update = useUpdateAiSettings({
    mutation: {
      onSuccess: (saved) => {
        setOpened(saved);
        form.setFieldsValue(saved);
        toastSuccess('Configuración guardada');
      },
      onError: (error) => showFieldErrors(form, error),
    },
  });
  return (
    <Panel title="Uso de las claves de la red">
      <Form
        form={form}
        layout="vertical"
        initialValues={settings}
        onFinish={(typed) => update.mutate({ data: changesOf(opened, typed) })}
      >
        <div className="field-grid">
          <Field
            name="dailyAllowance"
            label="Consultas por persona y día"
            extra="Cuenta cada pregunta y cada revisión. Con clave propia no hay límite."
            required="Escribe un número; con 0 nadie usa las claves de la red."
          >
            <DecimalInput decimals={0} max={10_000} />
          </Field>
          <Field
            name="firstProvider"
            label="Proveedor preferido"
            extra="Si hay clave para más de uno."
          >
            <Select
              options={settings.providers.map(({ provider, name }) => ({
                value: provider,
                label: name,
              }))}
            />
          </Field>
        </div>
        <div className="stack">
          <FormError error={update.error} />
          <div>
            <Button type="primary" htmlType="submit" loading={update.isPending}>
              Guardar
            </Button>
          </div>
        </div>
      </Form>
    </Panel>
  );
}
