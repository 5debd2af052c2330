import { Select } from 'antd';
import type { ReactElement } from 'react';
import { useListAssistantProfiles } from '#api/generated/gara';
import { LinkButton } from '#components/action-button';
import { Page } from '#components/page';
import { paths } from '#lib/paths';
import { useSession } from '#lib/session';
import { useTableState } from '#lib/use-table-state';
import Chat from './chat';

export default function ChatPage(): ReactElement {
  const { role } = useSession();
  const { text, change } = useTableState();
  const profiles = useListAssistantProfiles().data?.filter(({ type }) => type !== 'revisor') ?? [];
  const chosen = profiles.find(({ id }) => String(id) === text('perfil')) ?? profiles[0];
  return (
    <Page
      narrow
      title="Pregunta a Gara"
      lead={
        role === 'visitante'
          ? 'Responde con el manual y las convocatorias publicadas.'
          : 'Responde con el manual, las bases y tus proyectos. No puntúa, no decide y no cambia nada.'
      }
      actions={
        <>
          {profiles.length > 1 && (
            <Select
              aria-label="Perfil"
              className="chat-profile"
              value={chosen?.id}
              options={profiles.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={(id) => change({ perfil: String(id) })}
            />
          )}
          <LinkButton to={paths.aiProfiles}>Perfiles y claves</LinkButton>
        </>
      }
    >
      <div className="panel chat-page">
        <Chat profileId={chosen?.id} />
      </div>
    </Page>
  );
}
