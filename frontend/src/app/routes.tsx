import { lazy, type ComponentType, type ReactElement, useState } from 'react';
import { Navigate, Route, Routes, useParams } from 'react-router-dom';
import type { Role } from '#api/generated/api.schemas';
import { AccessDenied, PageNotFound } from '#components/dead-ends';
import { paths, REDIRECTS } from '#lib/paths';
import { ADMINS, ALL_ROLES, AUTHORS, REVIEWERS, STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { arrivedEditor } from './head-start';

interface PageRoute {
  patterns: string[];
  /** The roles that may open the page. With none, any signed-in user may. */
  roles?: Role[];
  Page: ComponentType;
}

function page(
  patterns: string | string[],
  roles: Role[] | undefined,
  load: () => Promise<{ default: ComponentType }>,
): PageRoute {
  return { patterns: [patterns].flat(), roles, Page: lazy(load) };
}

const LazyEditor = lazy(() => import('#features/proyectos/editor/edit-project.page'));

/** React keeps a lazy page's skeleton on screen for 300 ms, even if its code is already here. */
function Editor(): ReactElement {
  const [Page] = useState(() => arrivedEditor() ?? LazyEditor);
  return <Page />;
}

const OF = ':convocatoriaId';
const EVALUATION_READERS = ALL_ROLES.filter((role) => role !== 'presentador');

const PAGES = [
  page(
    [paths.root, paths.dashboard],
    undefined,
    () => import('#features/dashboard/dashboard.page'),
  ),
  page(paths.convocatorias, ALL_ROLES, () => import('#features/convocatorias/convocatorias.page')),
  page(
    paths.newConvocatoria,
    ADMINS,
    () => import('#features/convocatorias/new-convocatoria.page'),
  ),
  page(
    paths.convocatoriaFromBases,
    ADMINS,
    () => import('#features/convocatorias/from-bases/from-bases.page'),
  ),
  page(paths.convocatoria(':id'), ADMINS, () => import('#app/pages/convocatoria.page')),
  page(paths.gestion(':id'), STAFF, () => import('#app/pages/gestion/gestion.page')),
  page(paths.lists(':id'), ALL_ROLES, () => import('#features/resoluciones/lists/listas.page')),
  page(paths.documents(':id'), STAFF, () => import('#features/official/documents.page')),
  page(paths.plan(':id'), STAFF, () => import('#features/ejecucion/plan/plan.page')),
  page(
    paths.typePlan(':convocatoriaId', ':id'),
    STAFF,
    () => import('#features/ejecucion/plan/type-plan.page'),
  ),
  page(
    paths.questions(':id'),
    ALL_ROLES,
    () => import('#features/conversations/questions/questions.page'),
  ),
  page(paths.partnerSearches, AUTHORS, () => import('#features/network/partner-searches.page')),
  page(paths.writeToCard(':id'), AUTHORS, () => import('#features/network/write-to-card.page')),
  page(
    paths.noticePreferences,
    undefined,
    () => import('#features/account/notice-preferences.page'),
  ),
  page(paths.committees, ALL_ROLES, () => import('#features/committee/my-committees.page')),
  page(paths.committee(':id'), ALL_ROLES, () => import('#features/committee/committee.page')),
  page(paths.projectTypes(OF), ADMINS, () => import('#features/project-types/project-types.page')),
  page(
    [paths.newProjectType(OF), paths.editProjectType(OF, ':id')],
    ADMINS,
    () => import('#features/project-types/project-type.page'),
  ),
  page(
    paths.previewProjectType(OF, ':id'),
    AUTHORS,
    () => import('#features/project-types/preview.page'),
  ),
  page(paths.testForms, STAFF, () => import('#features/project-types/test-forms.page')),
  page(paths.projects, ALL_ROLES, () => import('#app/pages/proyectos/proyectos.page')),
  page(paths.newProject(), AUTHORS, () => import('#features/proyectos/start/new-project.page')),
  { patterns: [paths.editProject(':id')], roles: AUTHORS, Page: Editor },
  page(
    [paths.project(':id'), paths.projectSubsanaciones(':id')],
    ALL_ROLES,
    () => import('#app/pages/project/project.page'),
  ),
  page(
    paths.expenses(':id'),
    AUTHORS,
    () => import('#features/ejecucion/justification/expenses.page'),
  ),
  page(
    paths.delivery(':id'),
    ALL_ROLES,
    () => import('#features/ejecucion/deliveries/delivery.page'),
  ),
  page(
    paths.endorsement(':id'),
    ALL_ROLES,
    () => import('#features/endorsements/endorsement.page'),
  ),
  page(paths.myCenter, ALL_ROLES, () => import('#features/heads/my-center.page')),
  page(paths.subsanaciones, ALL_ROLES, () => import('#features/subsanaciones/subsanaciones.page')),
  page(paths.subsanacion(':id'), ALL_ROLES, () => import('#app/pages/subsanacion.page')),
  page(
    paths.verifySubsanacion(':id'),
    REVIEWERS,
    () => import('#features/subsanaciones/verify.page'),
  ),
  page(paths.evaluations, EVALUATION_READERS, () => import('#app/pages/evaluations.page')),
  page(paths.assignment, STAFF, () => import('#features/evaluations/assignment/assignment.page')),
  page(
    paths.evaluation(':id'),
    EVALUATION_READERS,
    () => import('#features/evaluations/scoring/evaluation.page'),
  ),
  page(
    paths.testEvaluations,
    [...REVIEWERS, 'corrector'],
    () => import('#features/evaluations/test-evaluations.page'),
  ),
  page(paths.integrity, STAFF, () => import('#features/evaluations/integrity.page')),
  page(paths.rubricLibrary, ADMINS, () => import('#features/rubrics/library.page')),
  page(
    [paths.rubrics(OF), paths.newRubric(OF), paths.editRubric(OF, ':id')],
    ADMINS,
    () => import('#features/rubrics/convocatoria-rubrics.page'),
  ),
  page(paths.reports, [...REVIEWERS, 'visitante'], () => import('#features/reports/reports.page')),
  page(paths.exportFiles, ADMINS, () => import('#features/files/export.page')),
  page(paths.verifyFiles, ADMINS, () => import('#features/files/verification.page')),
  page(paths.testStorage, STAFF, () => import('#features/files/storage-test.page')),
  page(paths.manual(), ALL_ROLES, () => import('#features/manual/documentation.page')),
  page(paths.chat, ALL_ROLES, () => import('#features/gara/chat.page')),
  page(paths.aiProfiles, undefined, () => import('#features/gara/ai-profiles.page')),
  page(paths.home, ALL_ROLES, () => import('#features/dashboard/home.page')),
  page(paths.accessControl, ADMINS, () => import('#features/rbac/rbac.page')),
  page(paths.settings(), STAFF, () => import('#features/settings/settings.page')),
  page(paths.users, STAFF, () => import('#features/users/users.page')),
  page(paths.masterRecords, ADMINS, () => import('#features/master-records/master-records.page')),
];

function Guarded({ roles, Page }: PageRoute): ReactElement {
  const allowed = useActsAs(roles ?? ALL_ROLES);

  const { id, convocatoriaId } = useParams();
  if ([id, convocatoriaId].some((value) => value !== undefined && !/^[1-9]\d*$/.test(value)))
    return <PageNotFound />;
  // The key remounts the page, so that going from one object to the next starts it afresh.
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
        route.patterns.map((path) => (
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
