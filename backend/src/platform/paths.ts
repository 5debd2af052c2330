// The pages of the SPA that notices, tasks, mail and documents lead to.

export type ProjectTab =
  | 'vistos-buenos'
  | 'meritos'
  | 'revision'
  | 'resultado'
  | 'ejecucion'
  | 'justificacion'
  | 'mensajes'
  | 'ficha';
export type GestionTab =
  | 'vistos-buenos'
  | 'revision'
  | 'meritos'
  | 'evaluacion'
  | 'clasificacion'
  | 'listas'
  | 'ayudas'
  | 'ejecucion'
  | 'pagos'
  | 'banco';

function page(path: string, query: Record<string, string | number | boolean | undefined>): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `${path}?${given.map((pair) => pair.join('=')).join('&')}` : path;
}

export const PATHS = {
  dashboard: '/dashboard',
  install: '/instalar',
  register: '/register',
  resetPassword: '/reset-password',
  verifyEmail: '/verificar-email',
  verifyCode: (codigo: string) => page('/verify-code', { codigo }),
  verifyDocument: (code: string) => `/verificar/${code}`,
  guide: (guia: string) => page('/documentation', { guia }),
  users: '/users',
  twins: '/users#duplicadas',
  masterRecords: '/master-records',
  mailSettings: '/settings?vista=correo',
  fileVerification: '/files/verification',
  storage: '/storage/test',
  webhooks: '/settings?vista=webhooks',
  backups: '/settings?vista=mantenimiento',
  newConvocatoria: '/convocatorias/new',
  convocatoria: (id: number) => `/convocatorias/${id}`,
  /** Teachers read a call in a drawer over the list of calls. */
  convocatoriaBases: (ver: number) => page('/convocatorias', { ver }),
  newProjectType: (id: number) => `/convocatorias/${id}/project-types/new`,
  gestion: (id: number, vista: GestionTab) => page(`/convocatorias/${id}/gestion`, { vista }),
  list: (id: number, n: number) => page(`/convocatorias/${id}/listas`, { n }),
  projects: (
    filters: {
      vista?: string;
      status?: string;
      inSubsanacion?: boolean;
      lacksEndorsements?: boolean;
    } = {},
  ) => page('/proyectos', filters),
  newProject: (convocatoria: number) => page('/proyectos/new', { convocatoria }),
  project: (id: number, vista?: ProjectTab) => page(`/proyectos/${id}`, { vista }),
  editProject: (id: number, apartado?: string) => page(`/proyectos/${id}/edit`, { apartado }),
  delivery: (id: number) => `/entregas/${id}`,
  endorsement: (id: number) => `/vistos-buenos/${id}`,
  endorsementLink: '/visto-bueno',
  myCenter: '/mi-centro',
  committee: (id: number) => `/comision/${id}`,
  questions: (id: number) => `/convocatorias/${id}/preguntas`,
  partnerSearches: (vista?: 'mias') => page('/socios', { vista }),
  writeToCard: (id: number) => `/banco/${id}`,
  noticePreferences: '/avisos',
  login: '/auth',
  ssoReturn: (query: { ventana?: true; fallo?: string }) => page('/auth/sso', query),
  accessibility: '/accesibilidad',

  subsanaciones: (status?: string) => page('/subsanaciones', { status }),
  subsanacion: (id: number) => `/subsanaciones/${id}`,
  verifySubsanacion: (id: number) => `/subsanaciones/verificar/${id}`,
  evaluations: '/evaluations',
  evaluation: (id: number) => `/evaluations/${id}`,
  assignment: (convocatoria?: number) => page('/evaluations/asignar', { convocatoria }),
};
