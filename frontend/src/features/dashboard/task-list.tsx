import { CheckCircleOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import type { TaskDto } from '#api/generated/api.schemas';
import { EntryLink } from '#components/action-button';
import { Deadline } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import './dashboard.css';

export function TaskList({ tasks }: { tasks: TaskDto[] }): ReactElement {
  return (
    <section className="panel flush">
      <h2 className="tasks-heading">Pendiente de ti</h2>
      {tasks.length === 0 && (
        <EmptyState
          icon={<CheckCircleOutlined aria-hidden />}
          title="No tienes nada pendiente"
          hint="Cuando algo dependa de ti, aparecerá aquí con su plazo."
        />
      )}
      <ul className="bare-list tasks">
        {tasks.map(({ kind, subjectId, label, title, detail, deadline, action, path }, index) => (
          <li key={`${kind}/${subjectId}`}>
            <div>
              <p className="task-kind">{label}</p>
              <strong>{title}</strong>
              <p className="muted small">{detail}</p>
            </div>
            {deadline && <Deadline deadline={deadline} />}
            <EntryLink
              to={path}
              type={index === 0 ? 'primary' : 'default'}
              label={action}
              about={title}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
