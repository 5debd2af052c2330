import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useGetList } from '#api/generated/lists';
import { Callout } from '#components/callout';
import { Instant } from '#components/deadline';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { ListContent } from './list-content';
import { ListFiles } from './list-files';
import { LIST_KINDS } from './list-kinds';
import { AttestationLinks } from './attestation';
import { TermLimits } from './term-limits';

export function PublishedList({
  convocatoriaId,
  number,
}: {
  convocatoriaId: number;
  number: number;
}): ReactElement {
  const query = useGetList(convocatoriaId, number, FRESH);
  return (
    <Loaded query={query}>
      {(list) => (
        <div className="stack">
          {list.annulled && (
            <Callout type="error">
              La convocatoria se ha anulado: esta lista no tiene efecto.
            </Callout>
          )}
          {list.replacedBy && (
            <Callout type="warning">
              Esta lista ya no está en vigor: la sustituye la{' '}
              <Link className="in-text" to={paths.lists(convocatoriaId, list.replacedBy)}>
                lista n.º {list.replacedBy}
              </Link>
              .
            </Callout>
          )}
          {list.isExtract && (
            <Callout type="info">
              Solo ves tus proyectos. La evaluación es ciega y tú puedes evaluar, así que verás la
              lista entera tras la resolución.
            </Callout>
          )}
          <Panel
            title={list.title}
            extra={<ListFiles convocatoriaId={convocatoriaId} list={list} />}
          >
            <p className="muted">
              Lista n.º {list.number}, publicada el <Instant at={list.publishedAt} withZone />.
            </p>
            {list.reason && <p className="prose">Sustituye a la anterior. Motivo: {list.reason}</p>}
            {list.termEndsAt && !list.annulled && (
              <p>
                {LIST_KINDS[list.kind].term.noun} hasta el{' '}
                <strong>
                  <Instant at={list.termExtendedTo ?? list.termEndsAt} withZone />
                </strong>
                .{list.termExtendedTo && ' El plazo se ha ampliado después de publicar la lista.'}
              </p>
            )}
            {list.termFor && list.termEndsAt && !list.annulled && (
              <p>
                <TermLimits registryNumbers={list.termFor} />
              </p>
            )}
            {list.notice && <p className="prose">{list.notice}</p>}
            <AttestationLinks convocatoriaId={convocatoriaId} list={list} />
            {list.appeals && (
              <div className="quote stack tight">
                <h3>Recursos</h3>
                <p className="prose small">{list.appeals}</p>
              </div>
            )}
          </Panel>
          <ListContent kind={list.kind} content={list.content} />
        </div>
      )}
    </Loaded>
  );
}
