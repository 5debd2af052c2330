import type { ReactElement } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import type { SubsanacionDto, VerifySubsanacionDto } from '#api/generated/api.schemas';
import { useGetSubsanacion, useVerifySubsanacion } from '#api/generated/subsanaciones';
import { SAVED } from '#components/leave-guard';
import { LoadedPage } from '#components/loaded';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { toastSuccess } from '#lib/toast';
import { useRouteId } from '#lib/use-route-id';
import { Comparison } from './comparison';
import { SubsanacionFrame } from './subsanacion-frame';
import { SUBSANACION_KINDS } from './subsanacion-kinds';
import { VerdictsForm } from './verdicts-form';

export default function VerifyPage(): ReactElement {
  const query = useGetSubsanacion(useRouteId(), FRESH);
  return (
    <LoadedPage query={query}>
      {(subsanacion) => {
        if (!subsanacion.actions.verify?.allowed)
          return <Navigate to={paths.subsanacion(subsanacion.id)} replace />;
        const { corrects, verifyPath } = SUBSANACION_KINDS[subsanacion.kind];
        return corrects === 'report' ? (
          <Navigate to={verifyPath(subsanacion)} replace />
        ) : (
          <Verifying subsanacion={subsanacion} />
        );
      }}
    </LoadedPage>
  );
}

function Verifying({ subsanacion }: { subsanacion: SubsanacionDto }): ReactElement {
  const navigate = useNavigate();
  const isStaff = useActsAs(STAFF);
  const verify = useVerifySubsanacion({ mutation: { meta: { keepsCache: true } } });
  const send = async (data: VerifySubsanacionDto): Promise<void> => {
    const { status, projectId } = await verify.mutateAsync({ id: subsanacion.id, data });
    toastSuccess(status === 'verificada' ? 'Subsanación verificada' : 'Subsanación rechazada');
    await navigate(paths.project(projectId), SAVED);
  };
  return (
    <SubsanacionFrame subsanacion={subsanacion} title="Verificar subsanación">
      <VerdictsForm
        subsanacion={subsanacion}
        opensRounds={isStaff}
        waitingItems={subsanacion.waitingItems}
        comparison={(item) => <Comparison subsanacion={subsanacion} item={item} />}
        onSubmit={send}
      />
    </SubsanacionFrame>
  );
}
