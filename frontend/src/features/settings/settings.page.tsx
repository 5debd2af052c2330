import type { ReactElement } from 'react';
import { LinkButton } from '#components/action-button';
import { Page } from '#components/page';
import { UrlTabs } from '#components/url-tabs';
import { paths } from '#lib/paths';
import { ADMINS } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { AiSettings } from './ai-settings';
import { BackupSettings } from './backup-settings';
import { MailSettings } from './mail-settings';
import { MaintenanceSettings } from './maintenance-settings';
import { PortalSettings } from './portal-settings';
import { ReminderSettings } from './reminder-settings';
import { WebhookSettings } from './webhooks/webhook-settings';

export default function SettingsPage(): ReactElement {
  const isAdmin = useActsAs(ADMINS);
  return (
    <Page
      title="Configuración"
      actions={<LinkButton to={paths.testStorage}>Probar el almacén</LinkButton>}
    >
      <UrlTabs
        tabs={[
          isAdmin && { key: 'portal', label: 'Portal', children: <PortalSettings /> },
          { key: 'plazos', label: 'Plazos y recordatorios', children: <ReminderSettings /> },
          { key: 'correo', label: 'Correo', children: <MailSettings /> },
          isAdmin && { key: 'ia', label: 'Inteligencia artificial', children: <AiSettings /> },
          isAdmin && { key: 'webhooks', label: 'Webhooks', children: <WebhookSettings /> },
          isAdmin && {
            key: 'mantenimiento',
            label: 'Mantenimiento',
            children: (
              <div className="stack">
                <MaintenanceSettings />
                <BackupSettings />
              </div>
            ),
          },
        ]}
      />
    </Page>
  );
}
