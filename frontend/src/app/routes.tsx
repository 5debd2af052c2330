import { lazy, type ComponentType, type ReactElement } from 'react';
import { Navigate, Route, Routes, useParams } from 'react-router-dom';
import type { Role } from '#api/generated/api.schemas';
import { AccessDenied, PageNotFound } from '#components/dead-ends';
import { ADMINS, ALL_ROLES, AUTHORS, REVIEWERS, STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';

interface PageRoute {
  paths: string[];
  /** Absent when any signed-in user may open it. */
  roles?: Role[];
  Page: ComponentType;
}

function page(
  paths: string | string[],
  roles: Role[] | undefined,
  load: () => Promise<{ default: ComponentType }>,
): PageRoute {
  return { paths: [paths].flat(), roles, Page: lazy(load) };
}

const TYPES = '/convocatorias/:callId/project-types';
const RUBRICS = '/convocatorias/:callId/rubrics';
const EVALUATION_READERS = ALL_ROLES.filter((role) => role !== 'presentador');

const PAGES = [
  page(['/', '/dashboard'], undefined, () => import('#features/dashboard/dashboard.page')),
  page('/convocatorias', ALL_ROLES, () => import('#features/convocatorias/convocatorias.page')),
  page('/convocatorias/new', ADMINS, () => import('#features/convocatorias/new-convocatoria.page')),
  page('/convocatorias/:id', ADMINS, () => import('#features/convocatorias/convocatoria.page')),
  page('/convocatorias/:id/gestion', STAFF, () => import('#features/gestion/gestion.page')),
  page('/convocatorias/:id/listas', ALL_ROLES, () => import('#features/listas/listas.page')),
  page(TYPES, ADMINS, () => import('#features/project-types/project-types.page')),
  page(
    [`${TYPES}/new`, `${TYPES}/:id/edit`],
    ADMINS,
    () => import('#features/project-types/project-type.page'),
  ),
  page(`${TYPES}/:id/preview`, AUTHORS, () => import('#features/project-types/preview.page')),
  page('/test-forms', STAFF, () => import('#features/project-types/test-forms.page')),
  page('/proyectos', ALL_ROLES, () => import('#features/proyectos/proyectos.page')),
  page('/proyectos/new', AUTHORS, () => import('#features/proyectos/start/new-project.page')),
  page(
    '/proyectos/:id/edit',
    AUTHORS,
    () => import('#features/proyectos/editor/edit-project.page'),
  ),
  page(
    ['/proyectos/:id', '/projects/:id/subsanaciones'],
    ALL_ROLES,
    () => import('#features/proyectos/project.page'),
  ),
  page('/subsanaciones', ALL_ROLES, () => import('#features/subsanaciones/subsanaciones.page')),
  page('/subsanaciones/:id', ALL_ROLES, () => import('#features/subsanaciones/subsanacion.page')),
  page(
    '/subsanaciones/verificar/:id',
    REVIEWERS,
    () => import('#features/subsanaciones/verify.page'),
  ),
  page('/evaluations', EVALUATION_READERS, () => import('#features/evaluations/evaluations.page')),
  page(
    '/evaluations/asignar',
    STAFF,
    () => import('#features/evaluations/assignment/assignment.page'),
  ),
  page(
    '/evaluations/:id',
    EVALUATION_READERS,
    () => import('#features/evaluations/scoring/evaluation.page'),
  ),
  page(
    '/test-evaluations',
    [...REVIEWERS, 'corrector'],
    () => import('#features/evaluations/test-evaluations.page'),
  ),
  page('/evaluation-integrity', STAFF, () => import('#features/evaluations/integrity.page')),
  page('/rubricas', ADMINS, () => import('#features/rubrics/library.page')),
  page(
    [RUBRICS, `${RUBRICS}/new`, `${RUBRICS}/:id/edit`],
    ADMINS,
    () => import('#features/rubrics/convocatoria-rubrics.page'),
  ),
  page('/reports', [...REVIEWERS, 'visitante'], () => import('#features/reports/reports.page')),
  page('/files/export', ADMINS, () => import('#features/files/export.page')),
  page('/files/verification', ADMINS, () => import('#features/files/verification.page')),
  page('/storage/test', STAFF, () => import('#features/files/storage-test.page')),
  page('/documentation', ALL_ROLES, () => import('#features/manual/documentation.page')),
  page('/chat', ALL_ROLES, () => import('#features/gara/chat.page')),
  page('/ai-profiles', undefined, () => import('#features/gara/ai-profiles.page')),
  page('/home', ALL_ROLES, () => import('#features/dashboard/home.page')),
  page('/rbac-dashboard', ADMINS, () => import('#features/rbac/rbac.page')),
  page('/settings', STAFF, () => import('#features/settings/settings.page')),
  page('/users', STAFF, () => import('#features/users/users.page')),
  page('/master-records', ADMINS, () => import('#features/master-records/master-records.page')),
];

const REDIRECTS = { '/calls': '/convocatorias', '/correcciones': '/subsanaciones' };

function Guarded({ roles, Page }: PageRoute): ReactElement {
  const allowed = useActsAs(roles ?? ALL_ROLES);

  const { id, convocatoriaId } = useParams();
  if ([id, convocatoriaId].some((value) => value !== undefined && !/^[1-9]\d*$/.test(value)))
    return <PageNotFound />;
  // Keyed, so that going from one object to the next starts the page afresh.
  return !roles || allowed ? (
    <Page key={`${convocatoriaId}/${id}`} />
  ) : (
    <AccessDenied roles={roles} />
  );
}

function Redirect({ to }: { to: string }): ReactElement {
  const { id } = useParams();
  return <Navigate to={id ? `${to}/${id}` : to} replace />;
}

export function SignedInRoutes(): ReactElement {
  return (
    <Routes>
      {PAGES.flatMap((route) =>
        route.paths.map((path) => (
          <Route key={path} path={path} element={<Guarded {...route} />} />
        )),
      )}
      {Object.entries(REDIRECTS).map(([from, to]) => (
        <Route key={from} path={`${from}/:id?`} element={<Redirect to={to} />} />
      ))}
      <Route path="*" element={<PageNotFound />} />
    </Routes>
  );
}
