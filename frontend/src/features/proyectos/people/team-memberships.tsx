import type { ReactElement } from 'react';
import type { TeamMembershipDto } from '#api/generated/api.schemas';
import { useDisownTeam } from '#api/generated/proyectos';
import { ConfirmAction } from '#components/confirm-action';
import { Panel, TwoLines } from '#components/panel';
import { Tag } from '#components/status-tag';

export function TeamMemberships({
  memberships,
}: {
  memberships: TeamMembershipDto[];
}): ReactElement {
  const disown = useDisownTeam();
  return (
    <Panel>
      <p className="muted">
        Estos proyectos te nombran en su equipo. Mientras figures no puedes tramitarlos ni
        evaluarlos.
      </p>
      {memberships.map(({ projectId: id, title, convocatoria, owner, disownedAt }) => (
        <div key={id} className="quote row spread">
          <TwoLines detail={`${convocatoria} · Responsable: ${owner}`}>
            <strong>{title}</strong>
          </TwoLines>
          {disownedAt ? (
            <Tag>Has indicado que no participas</Tag>
          ) : (
            <ConfirmAction
              label="No participo"
              aria-label={`No participo en ${title}`}
              question="¿No participas en este proyecto?"
              consequence={`Avisaremos a ${owner} y quedará en el historial del proyecto. No se puede deshacer.`}
              done="Queda registrado"
              onConfirm={() => disown.mutateAsync({ id })}
            />
          )}
        </div>
      ))}
    </Panel>
  );
}
