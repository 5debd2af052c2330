import { CompassOutlined, LockOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import type { Role } from '#api/generated/api.schemas';
import { paths } from '#lib/paths';
import { ALL_ROLES, roleLabel } from '#lib/roles';
import { useSession } from '#lib/session';
import { LinkButton } from './action-button';
import { EmptyPanel } from './empty-state';
import { Page } from './page';

interface Props {
  title: string;
  explanation: string;
  icon: ReactNode;
  /** The roles under which the page might open. */
  roles: readonly Role[];
}

function DeadEnd({ title, explanation, icon, roles }: Props): ReactElement {
  const { user, role, switchRole } = useSession();
  const others = user.roles.filter((held) => held !== role && roles.includes(held));
  return (
    <Page title={title}>
      <EmptyPanel icon={icon} title={explanation}>
        {others.map((other) => (
          <Button key={other} onClick={() => switchRole(other)}>
            Actuar como {roleLabel(other)}
          </Button>
        ))}
        <LinkButton to={paths.root} type="primary">
          Volver al inicio
        </LinkButton>
      </EmptyPanel>
    </Page>
  );
}

export function AccessDenied({
  roles = ALL_ROLES,
  reason,
}: {
  roles?: readonly Role[];
  reason?: string;
}): ReactElement {
  return (
    <DeadEnd
      title="Acceso denegado"
      explanation={reason ?? 'Tu rol no permite abrir esta página.'}
      icon={<LockOutlined aria-hidden />}
      roles={roles}
    />
  );
}

/** Pass a `reason` when what is missing is an object, which another role might be able to see. */
export function PageNotFound({ reason }: { reason?: string }): ReactElement {
  return (
    <DeadEnd
      title="Página no encontrada"
      explanation={reason ?? 'La dirección no corresponde a ninguna página del portal.'}
      icon={<CompassOutlined aria-hidden />}
      roles={reason ? ALL_ROLES : []}
    />
  );
}
