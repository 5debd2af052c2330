import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { UnsettledProjectDto } from '#api/generated/api.schemas';
import { type Paging, ServerPager } from '#components/data-table/server-page';
import { counted } from '#lib/numbers';
import { paths } from '#lib/paths';
import './resoluciones.css';

/** Lists the projects that are not settled yet. `effect` says what follows from that. */
export function Unsettled({
  projects,
  effect,
  total = projects.length,
  paging,
}: {
  projects: UnsettledProjectDto[];
  effect: string;
  /** With these two, `projects` is one page of them. */
  total?: number;
  paging?: Paging;
}): ReactElement | null {
  if (total === 0) return null;
  const details = (
    <details className="unsettled" open={total <= 5}>
      <summary>
        {effect}: hay {counted(total, 'proyecto', 'proyectos')} con algo pendiente
      </summary>
      <ul>
        {projects.map(({ projectId, registryNumber, title, reasons }) => (
          <li key={projectId}>
            N.º {registryNumber}, <Link to={paths.project(projectId, 'evaluaciones')}>{title}</Link>
            . {reasons.join(' ')}
          </li>
        ))}
      </ul>
      {paging && <ServerPager paging={paging} total={total} />}
    </details>
  );
  return <Alert type="warning" title={details} />;
}
