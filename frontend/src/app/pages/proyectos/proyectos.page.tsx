import { PlusOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import { useListMyCertificates } from '#api/generated/certificates';
import { useListTeamMemberships } from '#api/generated/proyectos';
import { LinkButton } from '#components/action-button';
import { EmptyPanel } from '#components/empty-state';
import { Page } from '#components/page';
import { UrlTabs } from '#components/url-tabs';
import { MyCertificates } from '#features/ejecucion/certificates/my-certificates';
import { TeamMemberships } from '#features/proyectos/people/team-memberships';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { AUTHORS } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { ProjectsTable } from './projects-table';

function NotPublic(): ReactElement {
  return (
    <EmptyPanel
      title="Las solicitudes no son públicas"
      hint="Las listas de cada convocatoria dan el título, el centro, la puntuación y la ayuda de cada proyecto."
    >
      <LinkButton type="primary" to={paths.evaluations}>
        Ver los resultados
      </LinkButton>
    </EmptyPanel>
  );
}

export default function ProyectosPage(): ReactElement {
  const { data: memberships = [] } = useListTeamMemberships(FRESH);
  const { data: certificates = [] } = useListMyCertificates(FRESH);
  const isVisitante = useActsAs(['visitante']);
  const create = useActsAs(AUTHORS) && (
    <LinkButton to={paths.newProject()} type="primary" icon={<PlusOutlined aria-hidden />}>
      Nuevo proyecto
    </LinkButton>
  );
  return (
    <Page dense title="Proyectos" actions={create}>
      <UrlTabs
        tabs={[
          {
            key: 'proyectos',
            label: 'Proyectos',
            children: isVisitante ? <NotPublic /> : <ProjectsTable />,
          },
          memberships.length > 0 && {
            key: 'equipos',
            label: 'Equipos en los que figuras',
            children: <TeamMemberships memberships={memberships} />,
          },
          certificates.length > 0 && {
            key: 'certificados',
            label: 'Tus certificados',
            children: <MyCertificates certificates={certificates} />,
          },
        ]}
      />
    </Page>
  );
}
