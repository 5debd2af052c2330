import { Alert } from 'antd';
import type { ReactElement } from 'react';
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
import { useSidePage } from '#components/data-table/server-page';
import { FormError } from '#components/form-error';
import { Loaded } from '#components/loaded';
import { Facts, Panel } from '#components/panel';
import { counted } from '#lib/numbers';
import { toastSuccess } from '#lib/toast';
import { PAGE_SIZE, TABLE_QUERY } from '#lib/use-table-state';
import { LoadsTable } from './loads-table';
import { SeatsTable } from './seats-table';
import '#features/evaluations/evaluations.css';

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
          <div className="stack">
            <Panel>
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
              <p className="muted small">
                La propuesta cubre todos los puestos posibles, sin conflictos y con la carga
                repartida, y da a cada persona proyectos de sus familias profesionales. Respeta lo
                publicado y lo que pongas a mano. La afinidad suma las familias que cada persona
                comparte con sus proyectos.
              </p>
              <FormError error={propose.error} />
              <div className="row">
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
              </div>
            </Panel>
            <Gaps gaps={overview.gaps} total={overview.gapsTotal} />
            <details className="panel flush data-table loads" open={readers.length <= 8}>
              <summary>
                Carga y progreso de {counted(readers.length, 'persona', 'personas')}
              </summary>
              <LoadsTable convocatoriaId={id} overview={overview} paging={paging} />
            </details>
            <SeatsTable convocatoriaId={id} evaluators={readers} />
          </div>
        );
      }}
    </Loaded>
  );
}

function Gaps({ gaps, total }: { gaps: SeatGapDto[]; total: number }): ReactElement | null {
  if (gaps.length === 0) return null;
  const details = (
    <details className="gaps" open={gaps.length <= 5}>
      <summary>Hay {counted(total, 'proyecto', 'proyectos')} con puestos sin cubrir</summary>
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
    </details>
  );
  return <Alert type="warning" title={details} />;
}
