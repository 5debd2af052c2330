import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useEndOtherSessions, useEndOwnSession, useListOwnSessions } from '#api/generated/account';
import type { OwnSessionDto } from '#api/generated/api.schemas';
import { InfoDialog } from '#components/info-dialog';
import { Loaded } from '#components/loaded';
import { Tag } from '#components/status-tag';
import { formatDateTime } from '#lib/dates';
import { deviceName } from '#lib/device-name';
import { usePortal } from '#lib/portal';
import { FRESH, refreshScreen } from '#lib/query-client';
import { toasting } from '#lib/toast';

export default function SessionsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const query = useListOwnSessions(FRESH);
  const endOthers = useEndOtherSessions(toasting('Has cerrado tus otras sesiones'));
  return (
    <InfoDialog title="Sesiones abiertas" onClose={onClose}>
      <p>Si no reconoces alguna, ciérrala y cambia la contraseña con la que entras.</p>
      <Loaded query={query}>
        {(sessions) => sessions.map((session) => <Session key={session.id} session={session} />)}
      </Loaded>
      {query.data?.some(({ current }) => !current) && (
        <div>
          <Button danger loading={endOthers.isPending} onClick={() => endOthers.mutate()}>
            Cerrar todas las demás
          </Button>
        </div>
      )}
    </InfoDialog>
  );
}

function Session({ session }: { session: OwnSessionDto }): ReactElement {
  const { id, userAgent, address, startedAt, lastActiveAt, current } = session;
  const { zone } = usePortal();
  // One that has ended meanwhile is refused, and must leave the list all the same.
  const end = useEndOwnSession({
    mutation: { ...toasting('Sesión cerrada').mutation, onError: () => void refreshScreen() },
  });
  const [device, started] = [deviceName(userAgent), formatDateTime(startedAt, zone)];
  return (
    <div className="quote row spread">
      <div className="grows">
        <p>
          <strong>{device}</strong> {current && <Tag tone="info">Esta sesión</Tag>}
        </p>
        <p className="muted small prose">
          Dirección: {address}
          <br />
          Inicio: {started}
          <br />
          Último uso: {formatDateTime(lastActiveAt, zone)}
        </p>
      </div>
      {!current && (
        <Button
          aria-label={`Cerrar: ${device}, ${started}`}
          loading={end.isPending}
          onClick={() => end.mutate({ id })}
        >
          Cerrar
        </Button>
      )}
    </div>
  );
}
