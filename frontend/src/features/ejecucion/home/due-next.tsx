import type { ReactElement } from 'react';
import type { DeadlineDto, ExecutionDto } from '#api/generated/api.schemas';
import { EntryLink } from '#components/action-button';
import { actionColumn, Rows } from '#components/data-table/rows';
import { Deadline } from '#components/deadline';
import { TablePanel } from '#components/panel';
import { StatusTag, Tag } from '#components/status-tag';
import { AskChange } from '#features/ejecucion/changes/ask-change';
import { postponable } from '#features/ejecucion/changes/change-fields';
import { justificationStatus } from '#features/ejecucion/justification/project-justification';
import { formatDay } from '#lib/dates';
import { paths } from '#lib/paths';

const WITH_JUSTIFICATION: ExecutionDto['status'][] = [
  'aceptado',
  'justificado',
  'cerrado',
  'incumplido',
];

interface Due {
  title: string;
  to: string;
  tag: ReactElement;
  term: DeadlineDto | null;
  awaitsReview: boolean;
}

/** All that the project sends through the year. The one that is due first has the page's main button. */
export function DueNext({
  execution,
  isAuthor,
}: {
  execution: ExecutionDto;
  isAuthor: boolean;
}): ReactElement | null {
  const {
    projectId,
    status,
    deliveries,
    justificationTerm,
    executionStartsOn: from,
    executionEndsOn: to,
  } = execution;
  if (!WITH_JUSTIFICATION.includes(status)) return null;
  const [label, tone] = justificationStatus(status, justificationTerm !== null);
  const rows: Due[] = [
    ...deliveries.map(({ id, title, term, status: own }) => ({
      title,
      term,
      to: paths.delivery(id),
      tag: <StatusTag of="delivery" status={own} />,
      awaitsReview: own === 'presentada',
    })),
    {
      title: 'Justificación',
      to: paths.project(projectId, 'justificacion'),
      tag: <Tag tone={tone}>{label}</Tag>,
      term: justificationTerm,
      awaitsReview: status === 'justificado' && !justificationTerm,
    },
  ];
  const owed = rows.filter(
    ({ term }, index) => term ?? (index === deliveries.length && status === 'aceptado'),
  );
  const [next] = isAuthor
    ? owed.toSorted((a, b) => (a.term?.at ?? '9').localeCompare(b.term?.at ?? '9'))
    : rows.filter(({ awaitsReview }) => awaitsReview);
  const verbOf = (row: Due): string =>
    isAuthor && owed.includes(row) ? 'Preparar' : !isAuthor && row.awaitsReview ? 'Revisar' : 'Ver';
  return (
    <TablePanel
      title="Entregas"
      extra={postponable(execution).length > 0 && <AskChange execution={execution} kind="plazo" />}
    >
      <Rows
        rows={rows}
        rowKey={(row) => row.to}
        columns={[
          { title: 'Entrega', cell: ({ title }) => <strong>{title}</strong> },
          { title: 'Estado', cell: ({ tag }) => tag },
          owed.length > 0 && {
            title: 'Plazo',
            cell: (row) =>
              row.term ? (
                <Deadline deadline={row.term} />
              ) : (
                owed.includes(row) && 'Sin fecha fijada'
              ),
          },
          actionColumn<Due>((row) => (
            <EntryLink
              type={row === next ? 'primary' : 'default'}
              to={row.to}
              label={verbOf(row)}
              about={row.title}
            />
          )),
        ]}
      />
      {from && to && (
        <p className="panel-heading muted small">{`El proyecto se ejecuta del ${formatDay(from)} al ${formatDay(to)}.`}</p>
      )}
    </TablePanel>
  );
}
