import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { UnsettledProjectDto } from '#api/generated/api.schemas';
import { counted } from '#lib/numbers';
import { paths } from '#lib/paths';
import './resoluciones.css';

/** Lists the projects that are not settled yet. `effect` says what follows from that. */
export function Unsettled({
  projects,
  effect,
}: {
  projects: UnsettledProjectDto[];
  effect: string;
}): ReactElement | null {
  if (projects.length === 0) return null;
  const details = (
    <details className="unsettled" open={projects.length <= 5}>
      <summary>
        {effect}: hay {counted(projects.length, 'proyecto', 'proyectos')} con algo pendiente
      </summary>
      <ul>
        {projects.map(({ projectId, registryNumber, title, reasons }) => (
          <li key={projectId}>
            N.º {registryNumber}, <Link to={paths.project(projectId, 'evaluaciones')}>{title}</Link>
            . {reasons.join(' ')}
          </li>
        ))}
      </ul>
    </details>
  );
  return <Alert type="warning" title={details} />;
}
