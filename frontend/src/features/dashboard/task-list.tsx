import { CheckCircleOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import type { TaskDto } from '#api/generated/api.schemas';
import { EntryLink } from '#components/action-button';
import { isLongList } from '#components/data-table/long-list';
import { SearchRow } from '#components/data-table/row-search';
import { type SearchedPaging, ServerPager } from '#components/data-table/server-page';
import { Deadline } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import './dashboard.css';

export function TaskList({
  tasks,
  total,
  paging,
}: {
  tasks: TaskDto[];
  total: number;
  paging: SearchedPaging;
}): ReactElement {
  const isLong = total > paging.pageSize || paging.search !== '';
  return (
    <section className="panel flush data-table">
      <h2 className="tasks-heading">Pendiente de ti</h2>
      {isLong && (
        <SearchRow label="Buscar en lo pendiente" paging={paging} all={total} found={total} />
      )}
      {total === 0 && !paging.search && (
        <EmptyState
          icon={<CheckCircleOutlined aria-hidden />}
          title="No tienes nada pendiente"
          hint="Cuando algo dependa de ti, aparecerá aquí con su plazo."
        />
      )}
      <ul className="bare-list tasks" data-dense={isLongList(total)}>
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
      <ServerPager paging={paging} total={total} />
    </section>
  );
}
