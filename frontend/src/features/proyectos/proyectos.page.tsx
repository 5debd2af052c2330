import { PlusOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import { LinkButton } from '../../components/action-button';
import { Page } from '../../components/page';
import { AUTHORS } from '../../lib/roles';
import { useActsAs } from '../../lib/session';
import { ProjectsTable } from './projects-table';

export default function ProyectosPage(): ReactElement {
  const create = useActsAs(AUTHORS) && (
    <LinkButton to="/proyectos/new" type="primary" icon={<PlusOutlined aria-hidden />}>
      Nuevo proyecto
    </LinkButton>
  );
  return (
    <Page title="Proyectos" actions={create}>
      <ProjectsTable />
    </Page>
  );
}
