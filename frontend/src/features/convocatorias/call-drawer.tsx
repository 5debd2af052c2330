import { Drawer } from 'antd';
import type { ReactElement } from 'react';
import type { ProjectTypeDto } from '../../api/generated/api.schemas';
import { useGetConvocatoria } from '../../api/generated/convocatorias';
import { ActionButton } from '../../components/action-button';
import { Loaded } from '../../components/loaded';
import { Markdown } from '../../components/markdown';
import { Money } from '../../components/money';
import { capsOf } from '../../components/project-content/form-lookup';
import { StatusTag } from '../../components/status-tag';
import { formatNumber } from '../../lib/numbers';
import { FRESH } from '../../lib/query-client';
import { CallFacts } from './call-facts';

/** A call as everyone reads it. */
export function CallDrawer({ id, onClose }: { id: number; onClose: () => void }): ReactElement {
  const query = useGetConvocatoria(id, FRESH);
  return (
    <Drawer
      open
      title={query.data?.title ?? 'Convocatoria'}
      size={640}
      styles={{ wrapper: { maxWidth: '100vw' } }}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(call) => (
          <div
            className="stack roomy"
            tabIndex={0}
            role="region"
            aria-label="Datos de la convocatoria"
          >
            <div className="row spread">
              <StatusTag of="convocatoria" status={call.status} />
              <ActionButton
                action={call.actions.apply}
                type="primary"
                to={`/proyectos/new?convocatoria=${id}`}
              >
                Participar
              </ActionButton>
            </div>
            <CallFacts call={call} />
            {call.bases && (
              <section className="stack tight">
                <h2>Bases</h2>
                <Markdown text={call.bases} />
              </section>
            )}
            {call.projectTypes.map((type) => (
              <TypeTerms key={type.id} type={type} />
            ))}
          </div>
        )}
      </Loaded>
    </Drawer>
  );
}

function TypeTerms({
  type: { name, description, form, rubric },
}: {
  type: ProjectTypeDto;
}): ReactElement {
  return (
    <section className="quote stack tight">
      <h2>Modalidad: {name}</h2>
      <p className="prose">{description}</p>
      <h3>
        Presupuesto, hasta <Money cents={form.maxAmount} />
      </h3>
      <ul className="plain-list">
        {form.budgetSections.map((section) => (
          <li key={section.id}>
            {section.title} <span className="muted">· {capsOf(section)}</span>
          </li>
        ))}
      </ul>
      {rubric && (
        <>
          <h3>
            Criterios, sobre {formatNumber(rubric.maxTotal)} puntos
            {rubric.minimum && ` (mínimo ${formatNumber(rubric.minimum)})`}
          </h3>
          <ul className="plain-list">
            {rubric.sections
              .flatMap(({ criteria }) => criteria)
              .map(({ id, title, description: meaning, maxPoints, minimum }) => (
                <li key={id}>
                  {title}: {formatNumber(maxPoints)} puntos
                  {minimum && `, mínimo ${formatNumber(minimum)}`}.{' '}
                  <span className="muted">{meaning}</span>
                </li>
              ))}
          </ul>
        </>
      )}
    </section>
  );
}
