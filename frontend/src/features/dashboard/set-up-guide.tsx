import { CheckOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { SetUpStepDto } from '#api/generated/api.schemas';
import { EntryLink } from '#components/action-button';
import { Tag } from '#components/status-tag';
import { paths } from '#lib/paths';

export function SetUpGuide({ steps }: { steps: SetUpStepDto[] }): ReactElement {
  const next = steps.find(({ done }) => !done);
  return (
    <section className="panel flush">
      <div className="tasks-heading row spread">
        <h2>Pon en marcha el portal</h2>
        <Link className="grows" to={paths.manual('administrador')}>
          Leer la guía
        </Link>
        <span className="muted">
          {steps.filter(({ done }) => done).length} de {steps.length} pasos
        </span>
      </div>
      <ol className="bare-list tasks">
        {steps.map((step, index) => (
          <li key={step.title}>
            <div className="person">
              <span className="person-initials" aria-hidden>
                {step.done ? <CheckOutlined /> : index + 1}
              </span>
              <div>
                <strong>{step.title}</strong>
                <p className="muted small">{step.hint}</p>
              </div>
            </div>
            {step.done && <Tag tone="success">Hecho</Tag>}
            {!step.done && step.path && (
              <EntryLink
                to={step.path}
                type={step === next ? 'primary' : 'default'}
                label={step.button}
                about={step.title}
              />
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
