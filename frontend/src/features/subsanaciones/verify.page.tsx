import type { ReactElement } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import type { SubsanacionDto, VerifySubsanacionDto } from '#api/generated/api.schemas';
import { useGetSubsanacion, useVerifySubsanacion } from '#api/generated/subsanaciones';
import { SAVED } from '#components/leave-guard';
import { LoadedPage } from '#components/loaded';
import { FRESH } from '#lib/query-client';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { toastSuccess } from '#lib/toast';
import { useRouteId } from '#lib/use-route-id';
import { Comparison } from './comparison';
import { SubsanacionFrame, verifyPath } from './subsanacion-frame';
import { VerdictsForm } from './verdicts-form';

export default function VerifyPage(): ReactElement {
  const query = useGetSubsanacion(useRouteId(), FRESH);
  return (
    <LoadedPage query={query}>
      {(request) => {
        if (!request.actions.verify?.allowed)
          return <Navigate to={`/subsanaciones/${request.id}`} replace />;
        return request.kind === 'justificacion' ? (
          <Navigate to={verifyPath(request)} replace />
        ) : (
          <Verifying request={request} />
        );
      }}
    </LoadedPage>
  );
}

function Verifying({ request }: { request: SubsanacionDto }): ReactElement {
  const navigate = useNavigate();
  const isStaff = useActsAs(STAFF);
  const verify = useVerifySubsanacion({ mutation: { meta: { keepsCache: true } } });
  const send = async (data: VerifySubsanacionDto): Promise<void> => {
    const { status, projectId } = await verify.mutateAsync({ id: request.id, data });
    toastSuccess(status === 'verificada' ? 'Subsanación verificada' : 'Subsanación rechazada');
    await navigate(`/proyectos/${projectId}`, SAVED);
  };
  return (
    <SubsanacionFrame request={request} title="Verificar subsanación">
      <VerdictsForm
        request={request}
        opensRounds={isStaff}
        waitingItems={request.waitingItems}
        comparison={(item) => <Comparison request={request} item={item} />}
        onSubmit={send}
      />
    </SubsanacionFrame>
  );
}
