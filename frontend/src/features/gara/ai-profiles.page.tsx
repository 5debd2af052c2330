import type { ReactElement } from 'react';
import type { AssistantProfileDto, ProfileType } from '#api/generated/api.schemas';
import { useDeleteAssistantProfile, useListAssistantProfiles } from '#api/generated/gara';
import { ALLOWED, LinkButton } from '#components/action-button';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { Panel } from '#components/panel';
import { Tag } from '#components/status-tag';
import { paths, withQuery } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { ADMINS } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { OwnKeys } from './own-keys';
import { ProfileDialog } from './profile-dialog';

const USES: Record<ProfileType, string> = {
  asistente: 'Asistente',
  revisor: 'Revisa borradores',
  tematico: 'Temático',
};

export default function AiProfilesPage(): ReactElement {
  const query = useListAssistantProfiles(FRESH);
  const isAdmin = useActsAs(ADMINS);
  return (
    <Page
      title="Perfiles de IA"
      lead="Con qué clave responde Gara, y qué instrucciones sigue en cada perfil."
      actions={
        isAdmin && (
          <>
            <LinkButton to={paths.settings('ia')}>Claves de la red</LinkButton>
            <DialogAction type="primary" label="Nuevo perfil">
              <ProfileDialog />
            </DialogAction>
          </>
        )
      }
    >
      <OwnKeys />
      <Loaded query={query}>
        {(profiles) =>
          profiles.map((profile) => (
            <Profile key={profile.id} profile={profile} editable={isAdmin} />
          ))
        }
      </Loaded>
    </Page>
  );
}

function Profile({
  profile,
  editable,
}: {
  profile: AssistantProfileDto;
  editable: boolean;
}): ReactElement {
  const { id, type, name, description, instructions } = profile;
  const remove = useDeleteAssistantProfile();
  const manage = editable ? ALLOWED : undefined;
  return (
    <Panel title={name} extra={<Tag tone="info">{USES[type]}</Tag>}>
      {description && <p className="prose">{description}</p>}
      {instructions && <p className="quote prose">{instructions}</p>}
      {(editable || type !== 'revisor') && (
        <div className="row">
          {type !== 'revisor' && (
            <LinkButton
              to={withQuery(paths.chat, { perfil: id })}
              aria-label={`Conversar con ${name}`}
            >
              Conversar
            </LinkButton>
          )}
          <DialogAction action={manage} aria-label={`Editar ${name}`} label="Editar">
            <ProfileDialog profile={profile} />
          </DialogAction>
          <ConfirmAction
            danger
            action={type === 'tematico' ? manage : undefined}
            label="Eliminar"
            aria-label={`Eliminar ${name}`}
            question={`¿Eliminar «${name}»?`}
            consequence="Se borran también las conversaciones que todas las personas han tenido con este perfil."
            done="Perfil eliminado"
            onConfirm={() => remove.mutateAsync({ id, params: { seen: profile.stamp } })}
          />
        </div>
      )}
    </Panel>
  );
}
