import type { ReactElement } from 'react';
import { useGetUserSettings, useUpdateUserSettings } from '#api/generated/account';
import { useGetAiStatus } from '#api/generated/gara';
import { DialogAction } from '#components/dialog-action';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { Tag } from '#components/status-tag';
import { AiKeyFields, type AiKeyValues, settingsChanges } from '#features/account/ai-key-fields';
import { FRESH } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';
import { ConnectionTest } from './connection-test';
import { recipientName } from './connection-words';

export function OwnKeys(): ReactElement {
  const query = useGetAiStatus(FRESH);
  const edit = (
    <DialogAction label="Cambiar mis claves">
      <KeysDialog />
    </DialogAction>
  );
  return (
    <Panel title="Tus claves" extra={edit}>
      <Loaded query={query}>
        {({ inUse, providers }) => (
          <>
            <p>
              {inUse
                ? `Gara usa ahora ${recipientName(inUse)}. El proveedor trata los textos fuera del portal, y puede hacerlo fuera de la Unión Europea.`
                : 'Ni tú ni la red tenéis una clave en uso, así que Gara solo busca en el manual y en las bases.'}
            </p>
            <div className="side-by-side">
              {providers.map((each) => (
                // The key changes with each load, so a test's result does not outlive the API key that it tried.
                <div key={`${each.provider}/${query.dataUpdatedAt}`} className="quote stack">
                  <div className="row spread">
                    <h3>{each.name}</h3>
                    <Tag tone={each.hasKey ? 'success' : 'neutral'}>
                      {each.hasKey ? 'Configurada' : 'API no configurada'}
                    </Tag>
                  </div>
                  {!each.enabled && <p className="muted small">Desactivado en este portal.</p>}
                  {each.enabled && each.hasKey && <ConnectionTest of={each} />}
                </div>
              ))}
            </div>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function KeysDialog(): ReactElement {
  const settings = useGetUserSettings(FRESH);
  const update = useUpdateUserSettings();
  const save = async (values: AiKeyValues): Promise<void> => {
    if (!settings.data) return;
    await update.mutateAsync({ data: settingsChanges(settings.data, values) });
    toastSuccess('Claves guardadas');
  };
  return (
    <FormDialog title="Tus claves" submitLabel="Guardar" width={640} onSubmit={save}>
      <Loaded query={settings}>{(stored) => <AiKeyFields stored={stored} />}</Loaded>
    </FormDialog>
  );
}
