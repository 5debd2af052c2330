import type { ReactElement } from 'react';
import './endorsements.css';
import type { ProjectBriefDto } from '#api/generated/api.schemas';
import { hoursOf } from '#forms/form-lookup';
import { formatMoney } from '#lib/numbers';

/** A project as one of its parties reads it. It uses no Ant Design, since a mailed link shows it too. */
export function ProjectBrief({
  project,
  role,
  change,
}: {
  project: ProjectBriefDto;
  role: string;
  /** The change that the party is asked about. The rest shows the project without it. */
  change?: string | null;
}): ReactElement {
  const { title, convocatoria, projectType, owner, leadCenter, partners, requestedAmount } =
    project;
  const { people, budget, blocks, version } = project;
  const facts = {
    Convocatoria: `${convocatoria} · ${projectType}`,
    Responsable: `${owner}, ${leadCenter}`,
    Socios: partners.join(' · '),
    'Importe que pide el proyecto': !change && requestedAmount > 0 && formatMoney(requestedAmount),
    Papel: role,
  };
  return (
    <div className="brief">
      <h2>{title}</h2>
      {change && (
        <section className="brief-change">
          <h3>El cambio que se pide</h3>
          <p>{change}</p>
        </section>
      )}
      <dl>
        {Object.entries(facts).map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {!change && people.length + budget.length === 0 && (
        <p className="muted">No se le asignan personas ni gastos.</p>
      )}
      {people.length > 0 && (
        <section>
          <h3>En el equipo{change && ' de la solicitud'}</h3>
          <ul className="bare-list brief-lines">
            {people.map((person, index) => (
              <li key={index}>
                <div>
                  {person.name}
                  <p className="muted small">
                    {[person.role, hoursOf(person)].filter(Boolean).join(' · ')}
                  </p>
                </div>
              </li>
            ))}
          </ul>
        </section>
      )}
      {budget.length > 0 && (
        <section>
          <h3>Gastos del centro{change && ' en la solicitud'}</h3>
          <ul className="bare-list brief-lines">
            {budget.map(({ section, concept, amount }, index) => (
              <li key={index}>
                <div>
                  {concept}
                  <p className="muted small">{section}</p>
                </div>
                <span>{formatMoney(amount)}</span>
              </li>
            ))}
            <li>
              <strong>Total del centro</strong>
              <strong>
                {formatMoney(budget.reduce((total, { amount }) => total + amount, 0))}
              </strong>
            </li>
          </ul>
        </section>
      )}
      {blocks.length > 0 && (
        <details>
          <summary>Leer el proyecto (versión {version})</summary>
          <div className="brief">
            {blocks.map(({ title: heading, parts }, index) => (
              <section key={index}>
                <h3>{heading}</h3>
                <dl>
                  {parts.map(({ target, label, rows }) => (
                    <div key={target}>
                      <dt>{label}</dt>
                      <dd>
                        {rows
                          .map(({ values }) => values.map(({ text }) => text).join(' · '))
                          .join('\n')}
                      </dd>
                    </div>
                  ))}
                </dl>
              </section>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}
