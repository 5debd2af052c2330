import { Button } from 'antd';
import './committee.css';
import { type ReactElement, useState } from 'react';
import type { CommitteeTableDto } from '#api/generated/api.schemas';
import { useGetCommitteeTable } from '#api/generated/committee';
import { LinkButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { CreditFigures, hasNoMoney } from '#components/credit-figures';
import { DialogAction } from '#components/dialog-action';
import { EmptyPanel } from '#components/empty-state';
import { LoadedPage } from '#components/loaded';
import { type Crumb, Page } from '#components/page';
import { ALLOCATION_RULES } from '#features/convocatorias/allocation-rules';
import { counted } from '#lib/numbers';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useNarrow } from '#lib/use-narrow';
import { useRouteId } from '#lib/use-route-id';
import { CommitteeRows } from './committee-rows';
import { MeetingDialog } from './meeting-dialog';
import { MembersDialog } from './members-dialog';

export default function CommitteePage(): ReactElement {
  const query = useGetCommitteeTable(useRouteId(), {
    query: { ...FRESH.query, refetchOnWindowFocus: 'always' },
  });
  return <LoadedPage query={query}>{(table) => <Committee table={table} />}</LoadedPage>;
}

function Committee({ table }: { table: CommitteeTableDto }): ReactElement {
  const {
    convocatoria: { id, name },
    pools,
    rows,
    allocationRule,
    resolved,
    withheld,
    manage,
  } = table;
  const [projecting, setProjecting] = useState(false);
  const narrow = useNarrow();
  const trail: Crumb[] = manage
    ? [
        ['Convocatorias', paths.convocatorias],
        [name, paths.gestion(id, 'clasificacion')],
      ]
    : [['Comisión', paths.committees]];
  const actions = (
    <>
      {!projecting && (
        <>
          <DialogAction action={manage?.allowed ? manage : undefined} label="Miembros">
            <MembersDialog table={table} />
          </DialogAction>
          <DialogAction action={manage} label="Registrar la sesión">
            <MeetingDialog convocatoriaId={id} kind={table.meetingFor} />
          </DialogAction>
        </>
      )}
      {(!narrow || projecting) && (
        <Button onClick={() => setProjecting(!projecting)}>
          {projecting ? 'Salir del modo proyector' : 'Modo proyector'}
        </Button>
      )}
      {manage && !projecting && (
        <LinkButton type="primary" to={paths.gestion(id, 'listas')}>
          Ir a las listas
        </LinkButton>
      )}
    </>
  );
  return (
    <div className="committee" data-projecting={projecting}>
      <Page dense title="Mesa de la comisión" trail={trail} lead={name} actions={actions}>
        <div className="committee-summary" aria-live="polite">
          <CreditFigures pools={pools} />
          <p className="muted small">
            {!hasNoMoney(pools) && ALLOCATION_RULES[allocationRule].effect}{' '}
            {resolved
              ? 'Son las ayudas tal como están hoy.'
              : 'Es un cálculo de trabajo, reservado a la comisión y a la coordinación.'}
          </p>
        </div>
        {withheld > 0 && (
          <Callout type="info">
            No se {withheld === 1 ? 'muestra' : 'muestran'}{' '}
            {counted(withheld, 'proyecto', 'proyectos')}, porque tienes un conflicto de intereses o
            aún debes enviar tu evaluación. El reparto sí {withheld === 1 ? 'lo' : 'los'} cuenta.
          </Callout>
        )}
        {rows.length > 0 ? (
          <CommitteeRows table={table} />
        ) : (
          <EmptyPanel title="No hay ningún proyecto que mostrar" />
        )}
      </Page>
    </div>
  );
}
