// The address of every page. Routes, links and menus all build theirs here, which ESLint checks.

/** An id, or the parameter that stands for it in a route: `paths.project(':id')`. */
type Id = number | `:${string}`;

/** Adds the parameters that have a value: `withQuery('/chat', { perfil: 3 })` is `/chat?perfil=3`. */
export function withQuery(
  path: string,
  query: Record<string, string | number | boolean | undefined>,
): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return pairs.length > 0 ? `${path}${path.includes('?') ? '&' : '?'}${pairs.join('&')}` : path;
}

/** A parameter called `vista` names one of the page's tabs. */
export const paths = {
  login: '/auth',
  logout: '/auth/logout',
  /** The generated client has this address too, but would add all its hooks to the login page. */
  ssoStart: (visit: { fresh?: boolean; popup?: boolean }) => withQuery('/api/sso/start', visit),
  ssoReturn: '/auth/sso',
  install: '/instalar',
  verifyCode: '/verify-code',
  register: '/register',
  verifyEmail: '/verificar-email',
  forgotPassword: '/forgot-password',
  resetPassword: '/reset-password',
  verifyDocument: (code?: string) => (code === undefined ? '/verificar' : `/verificar/${code}`),
  accessibility: '/accesibilidad',
  maintenance: '/maintenance',

  root: '/',
  dashboard: '/dashboard',
  home: '/home',
  noticePreferences: '/avisos',

  convocatorias: '/convocatorias',
  newConvocatoria: '/convocatorias/new',
  convocatoriaFromBases: '/convocatorias/desde-bases',
  convocatoria: (id: Id) => `/convocatorias/${id}`,
  bases: (id: Id) => `/convocatorias?ver=${id}`,
  gestion: (id: Id, vista?: string) => withQuery(`/convocatorias/${id}/gestion`, { vista }),
  lists: (id: Id, n?: number) => withQuery(`/convocatorias/${id}/listas`, { n }),
  documents: (id: Id, plantilla?: string) =>
    withQuery(`/convocatorias/${id}/documentos`, { plantilla }),
  plan: (id: Id) => `/convocatorias/${id}/ejecucion`,
  typePlan: (of: Id, id: Id) => `/convocatorias/${of}/ejecucion/${id}`,
  questions: (id: Id) => `/convocatorias/${id}/preguntas`,
  partnerSearches: '/socios',
  writeToCard: (id: Id) => `/banco/${id}`,
  committees: '/comision',
  committee: (id: Id) => `/comision/${id}`,
  projectTypes: (of: Id) => `/convocatorias/${of}/project-types`,
  newProjectType: (of: Id) => `/convocatorias/${of}/project-types/new`,
  editProjectType: (of: Id, id: Id) => `/convocatorias/${of}/project-types/${id}/edit`,
  previewProjectType: (of: Id, id: Id) => `/convocatorias/${of}/project-types/${id}/preview`,
  testForms: '/test-forms',
  rubricLibrary: '/rubricas',
  rubrics: (of: Id) => `/convocatorias/${of}/rubrics`,
  newRubric: (of: Id, copiar?: number) => withQuery(`/convocatorias/${of}/rubrics/new`, { copiar }),
  editRubric: (of: Id, id: Id) => `/convocatorias/${of}/rubrics/${id}/edit`,

  projects: '/proyectos',
  newProject: (convocatoria?: number) => withQuery('/proyectos/new', { convocatoria }),
  project: (id: Id, vista?: string) => withQuery(`/proyectos/${id}`, { vista }),
  editProject: (id: Id, apartado?: string) => withQuery(`/proyectos/${id}/edit`, { apartado }),
  expenses: (id: Id) => `/proyectos/${id}/gastos`,
  delivery: (id: Id) => `/entregas/${id}`,
  projectSubsanaciones: (id: Id) => `/projects/${id}/subsanaciones`,

  endorsement: (id: Id) => `/vistos-buenos/${id}`,
  endorsementLink: '/visto-bueno',
  myCenter: '/mi-centro',

  subsanaciones: '/subsanaciones',
  subsanacion: (id: Id) => `/subsanaciones/${id}`,
  verifySubsanacion: (id: Id) => `/subsanaciones/verificar/${id}`,

  evaluations: '/evaluations',
  evaluation: (id: Id) => `/evaluations/${id}`,
  assignment: '/evaluations/asignar',
  testEvaluations: '/test-evaluations',
  integrity: '/evaluation-integrity',

  reports: '/reports',
  exportFiles: '/files/export',
  verifyFiles: '/files/verification',
  testStorage: '/storage/test',
  manual: (guia?: string, section?: string) =>
    withQuery('/documentation', { guia }) + (section ? `#${section}` : ''),
  chat: '/chat',
  aiProfiles: '/ai-profiles',
  accessControl: '/rbac-dashboard',
  settings: (vista?: string) => withQuery('/settings', { vista }),
  users: '/users',
  masterRecords: '/master-records',
};

/** Other names for two sections. Each leads to its section, with the id that follows it. */
export const REDIRECTS = { '/calls': paths.convocatorias, '/correcciones': paths.subsanaciones };

const MENU_ENTRIES: Record<string, string> = {
  dashboard: paths.root,
  files: paths.exportFiles,
  'vistos-buenos': paths.root,
  projects: paths.projects,
  entregas: paths.projects,
  socios: paths.convocatorias,
  banco: paths.convocatorias,
};

/** The address of the menu entry that a page belongs under: `/proyectos` for `/proyectos/7/edit`. */
export function menuEntryOf(pathname: string): string {
  const section = pathname.split('/')[1] ?? '';
  return MENU_ENTRIES[section] ?? `/${section}`;
}
