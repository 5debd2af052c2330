import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import type { SeatGapDto } from '#api/generated/api.schemas';
import {
  useDiscardAssignment,
  useGetAssignment,
  useProposeAssignment,
  usePublishAssignment,
} from '#api/generated/evaluations';
import { ActionButton } from '#components/action-button';
import { BigFigure } from '#components/big-figure';
import { ConfirmAction } from '#components/confirm-action';
import { isLongList } from '#components/data-table/long-list';
import { useSidePage } from '#components/data-table/server-page';
import { FoldedWarning } from '#components/folded-warning';
import { FormError } from '#components/form-error';
import { ListSummary } from '#components/list-summary';
import { Loaded } from '#components/loaded';
import { Facts, TablePanel } from '#components/panel';
import { counted } from '#lib/numbers';
import { toastSuccess } from '#lib/toast';
import { PAGE_SIZE, TABLE_QUERY } from '#lib/use-table-state';
import { LoadsTable } from './loads-table';
import { SeatsTable } from './seats-table';

/** A call's evaluation as its coordinador runs it: propose, adjust, publish, and follow. */
export function ConvocatoriaAssignment({
  convocatoriaId: id,
}: {
  convocatoriaId: number;
}): ReactElement {
  const paging = useSidePage(PAGE_SIZE);
  const query = useGetAssignment(id, paging.params, TABLE_QUERY);
  const propose = useProposeAssignment({
    mutation: {
      onSuccess: ({ unpublished }) =>
        toastSuccess(
          'Propuesta lista',
          `${counted(unpublished, 'asignación', 'asignaciones')} sin publicar.`,
        ),
    },
  });
  const [showsLoads, showLoads] = useState(false);
  const discard = useDiscardAssignment();
  const publish = usePublishAssignment();

  return (
    <Loaded query={query}>
      {(overview) => {
        const { projects, seats, sent, unpublished, affinity, readers, stamp } = overview;
        const params = { seen: stamp };
        const figure = (text: string | number): ReactElement => <BigFigure>{text}</BigFigure>;
        const waiting = overview.publish;
        const what = counted(unpublished, 'asignación', 'asignaciones');
        return (
          <div className="stack snug">
            <ListSummary
              title="La asignación, hoy"
              actions={
                <>
                  <Button aria-expanded={showsLoads} onClick={() => showLoads(!showsLoads)}>
                    Carga por persona
                  </Button>
                  <ActionButton
                    action={overview.propose}
                    type={waiting ? 'default' : 'primary'}
                    loading={propose.isPending}
                    onClick={() => propose.mutate({ id, params })}
                  >
                    {waiting ? 'Volver a proponer' : 'Proponer asignación'}
                  </ActionButton>
                  <ConfirmAction
                    action={waiting}
                    type="primary"
                    label="Publicar"
                    question={`¿Publicar ${what}?`}
                    consequence="Cada persona verá sus proyectos y recibirá un aviso. Después, un cambio exige anular la evaluación."
                    done="Asignación publicada"
                    onConfirm={() => publish.mutateAsync({ id, params })}
                  />
                  <ConfirmAction
                    action={waiting}
                    type="text"
                    danger
                    label="Descartar"
                    question={`¿Descartar ${what} sin publicar?`}
                    consequence="También las que hayas puesto a mano. Nadie las ha visto."
                    done="Propuesta descartada"
                    onConfirm={() => discard.mutateAsync({ id, params })}
                  />
                </>
              }
            >
              <Facts
                compact
                items={{
                  Admitidos: figure(projects),
                  'Puestos sin cubrir': figure(overview.emptySeats),
                  'Sin publicar': figure(unpublished),
                  Enviadas: figure(`${sent} de ${seats}`),
                  'Afinidad total': figure(affinity),
                }}
              />
            </ListSummary>
            <FormError error={propose.error} />
            <Gaps gaps={overview.gaps} total={overview.gapsTotal} open={!isLongList(projects)} />
            {showsLoads && (
              <TablePanel
                title={`Carga y progreso de ${counted(readers.length, 'persona', 'personas')}`}
              >
                <LoadsTable convocatoriaId={id} overview={overview} paging={paging} />
              </TablePanel>
            )}
            <SeatsTable convocatoriaId={id} evaluators={readers} />
            <p className="muted small">
              La propuesta cubre todos los puestos posibles, sin conflictos y con la carga
              repartida, y da a cada persona proyectos de sus familias profesionales. Respeta lo
              publicado y lo que pongas a mano. La afinidad suma las familias que cada persona
              comparte con sus proyectos.
            </p>
          </div>
        );
      }}
    </Loaded>
  );
}

function Gaps({
  gaps,
  total,
  open,
}: {
  gaps: SeatGapDto[];
  total: number;
  open: boolean;
}): ReactElement | null {
  if (gaps.length === 0) return null;
  return (
    <FoldedWarning
      open={open}
      title={`Hay ${counted(total, 'proyecto', 'proyectos')} con puestos sin cubrir`}
    >
      <ul className="plain-list">
        {gaps.map(({ project, emptySeats, thirdDue, cause }) => (
          <li key={project.id}>
            <strong>{project.title}.</strong>{' '}
            {emptySeats > 0 && `${counted(emptySeats, 'puesto libre', 'puestos libres')}. `}
            {thirdDue && 'Necesita una tercera lectura. '}
            {cause}
          </li>
        ))}
        {total > gaps.length && <li>Y {total - gaps.length} más.</li>}
      </ul>
    </FoldedWarning>
  );
}
