import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { NextRoundDto, ProjectDto, RequestedItemDto } from '#api/generated/api.schemas';
import {
  useGetNextRound,
  useNoteForNextRound,
  useRequestSubsanacion,
} from '#api/generated/subsanaciones';
import { Deadline } from '#components/deadline';
import { focusTarget } from '#components/error-summary';
import { FormError } from '#components/form-error';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { isEndorsementTarget } from '#features/endorsements/endorsement-state';
import { ContentView } from '#forms/content-view';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';
import { ItemEditor } from './item-editor';
import {
  faultOf,
  type MarkedItem,
  NEW_DOCUMENT,
  useSubsanacionItems,
} from './use-subsanacion-items';

interface Props {
  project: ProjectDto;
  /** Buttons for the other decisions, which are shown while nothing is marked. */
  decisions?: ReactNode;
  onSent?: () => void;
}

/** A submitted project to read, where any part can be marked for a subsanación on the way. */
export function ProjectReview(props: Props): ReactNode {
  const query = useGetNextRound(props.project.id, FRESH);
  return (
    <Loaded fresh query={query}>
      {(next) => <Marking {...props} next={next} />}
    </Loaded>
  );
}

function Marking({ project, next, decisions, onSent }: Props & { next: NextRoundDto }): ReactNode {
  const { id: projectId, form, submitted, correctableTargets, actions } = project;
  const waits = Boolean(actions.noteForNextRound);
  const marks = useSubsanacionItems(`request:${projectId}`, waits ? [] : next.items);
  const [strict, setStrict] = useState(false);
  const mutation = {
    onSuccess: () => {
      marks.clear();
      toastSuccess(waits ? 'Anotado para la siguiente ronda' : 'Subsanación solicitada');
      onSent?.();
    },
  };
  const subsanacion = useRequestSubsanacion({ mutation });
  const note = useNoteForNextRound({ mutation });
  if (!form || !submitted) return null;

  const labelOf = ({ target, title }: Pick<RequestedItemDto, 'target' | 'title'>): string =>
    target === NEW_DOCUMENT
      ? title?.trim() || 'Documento nuevo'
      : (correctableTargets.find((known) => known.target === target)?.label ?? '');
  // A mark kept from an earlier visit may point at a part that a newer version no longer has.
  const items = marks.items.filter(labelOf);
  const editor = (item: MarkedItem): ReactElement => (
    <ItemEditor key={item.key} item={item} label={labelOf(item)} marks={marks} strict={strict} />
  );

  const under = (target: string): ReactNode => {
    const item = items.find(({ key }) => key === target);
    if (item) return editor(item);
    const label = labelOf({ target });
    return (
      label && (
        <button
          type="button"
          className="text-button mark-button small"
          aria-label={`Marcar para subsanar: ${label}`}
          onClick={() => marks.mark(target)}
        >
          Marcar para subsanar
        </button>
      )
    );
  };

  const missingEndorsements = correctableTargets.filter(({ target }) =>
    isEndorsementTarget(target),
  );
  const send = (): void => {
    setStrict(true);
    const unfinished = items.find(faultOf);
    if (unfinished) focusTarget(`marca:${unfinished.key}`);
    else if (waits) note.mutate({ id: projectId, data: { items } });
    else subsanacion.mutate({ params: { seen: project.stamp }, data: { projectId, items } });
  };

  return (
    <div className="review">
      <div className="stack">
        {missingEndorsements.length > 0 && (
          <Panel
            title="Vistos buenos que faltan"
            extra={<Link to={paths.project(projectId, 'vistos-buenos')}>Ver todos</Link>}
          >
            {missingEndorsements.map(({ target, label }) => (
              <div key={target}>
                <p>{label}</p>
                {under(target)}
              </div>
            ))}
          </Panel>
        )}
        <ContentView projectId={projectId} form={form} content={submitted.content} under={under} />
        <Panel title="Otros documentos">
          {items.filter(({ target }) => target === NEW_DOCUMENT).map(editor)}
          <div>
            <Button icon={<PlusOutlined aria-hidden />} onClick={() => marks.mark(NEW_DOCUMENT)}>
              Pedir un documento nuevo
            </Button>
          </div>
        </Panel>
      </div>
      <section className="panel stack review-side" aria-label="Decisión">
        <h2>
          {items.length === 0 && decisions
            ? 'Decisión'
            : next.round > 1
              ? `Subsanación, ronda ${next.round}`
              : 'Subsanación'}
        </h2>
        {items.length === 0 ? (
          <>
            {decisions}
            <p className="muted">
              Para pedir una subsanación, marca mientras lees lo que hay que corregir. Solo eso se
              podrá cambiar.
            </p>
          </>
        ) : (
          <ul className="plain-list">
            {items.map((item) => (
              <li key={item.key}>
                <button
                  type="button"
                  className="text-button"
                  onClick={() => focusTarget(`marca:${item.key}`)}
                >
                  {labelOf(item)}
                </button>
              </li>
            ))}
          </ul>
        )}
        {waits ? (
          <p className="small">
            Ya hay una subsanación abierta. Lo que marques esperará a que la coordinación abra la
            siguiente ronda
            {next.items.length > 0 &&
              `, junto con lo ya anotado: ${next.items.map(labelOf).join(', ')}`}
            .
          </p>
        ) : (
          <div>
            <p className="muted small">Plazo si la envías hoy</p>
            <Deadline deadline={next.term} />
          </div>
        )}
        <FormError error={subsanacion.error ?? note.error} />
        {items.length > 0 && (
          <>
            <Button type="primary" loading={subsanacion.isPending || note.isPending} onClick={send}>
              {waits ? 'Anotar para la siguiente ronda' : 'Enviar la petición'}
            </Button>
            <Button type="text" onClick={marks.clear}>
              Quitar todas las marcas
            </Button>
          </>
        )}
      </section>
    </div>
  );
}
