import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { UnsettledProjectDto } from '#api/generated/api.schemas';
import { type Paging, ServerPager } from '#components/data-table/server-page';
import { FoldedWarning } from '#components/folded-warning';
import { counted } from '#lib/numbers';
import { paths } from '#lib/paths';

/** Lists the projects that are not settled yet. `effect` says what follows from that. */
export function Unsettled({
  projects,
  effect,
  total = projects.length,
  paging,
  open,
}: {
  projects: UnsettledProjectDto[];
  effect: string;
  /** With these two, `projects` is one page of them. */
  total?: number;
  paging?: Paging;
  open?: boolean;
}): ReactElement | null {
  if (total === 0) return null;
  return (
    <FoldedWarning
      open={open}
      title={`${effect}: hay ${counted(total, 'proyecto', 'proyectos')} con algo pendiente`}
    >
      <ul className="plain-list">
        {projects.map(({ projectId, registryNumber, title, reasons }) => (
          <li key={projectId}>
            N.º {registryNumber}, <Link to={paths.project(projectId, 'evaluaciones')}>{title}</Link>
            . {reasons.join(' ')}
          </li>
        ))}
      </ul>
      {paging && <ServerPager paging={paging} total={total} />}
    </FoldedWarning>
  );
}
