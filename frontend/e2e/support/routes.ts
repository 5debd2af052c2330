import type { Page } from '@playwright/test';

export const ADMIN = ['administrador'];
export const STAFF = [...ADMIN, 'coordinador'];
const AUTHORS = [...STAFF, 'presentador'];
export const REVIEWERS = [...STAFF, 'evaluador'];
export const ALL = [...REVIEWERS, 'corrector', 'presentador', 'visitante'];
export const EVALUATION = [...REVIEWERS, 'corrector', 'visitante'];

/** Who may open each page. A new page adds its row. */
export const ROUTES: Record<string, string[]> = {
  '/': ALL,
  '/dashboard': ALL,
  '/home': ALL,
  '/convocatorias': ALL,
  '/convocatorias/new': ADMIN,
  '/convocatorias/desde-bases': ADMIN,
  '/convocatorias/1': ADMIN,
  '/convocatorias/1/gestion': STAFF,
  '/convocatorias/6/listas': ALL,
  '/convocatorias/1/documentos': STAFF,
  '/convocatorias/1/ejecucion': STAFF,
  '/convocatorias/1/ejecucion/1': STAFF,
  '/convocatorias/2/preguntas': ALL,
  '/socios': AUTHORS,
  '/banco/67': AUTHORS,
  '/avisos': ALL,
  '/comision': ALL,
  '/comision/1': ALL,
  '/convocatorias/1/project-types': ADMIN,
  '/convocatorias/1/project-types/new': ADMIN,
  '/convocatorias/1/project-types/1/edit': ADMIN,
  '/convocatorias/1/project-types/1/preview': AUTHORS,
  '/test-forms': STAFF,
  '/proyectos': ALL,
  '/proyectos/new': AUTHORS,
  '/proyectos/1/edit': AUTHORS,
  '/proyectos/1': ALL,
  '/proyectos/1/gastos': AUTHORS,
  '/entregas/1': ALL,
  '/projects/1/subsanaciones': ALL,
  '/subsanaciones': ALL,
  '/subsanaciones/1': ALL,
  '/subsanaciones/verificar/1': REVIEWERS,
  '/mi-centro': ALL,
  '/vistos-buenos/1': ALL,
  '/evaluations': EVALUATION,
  '/evaluations/1': EVALUATION,
  '/evaluations/asignar': STAFF,
  '/test-evaluations': [...REVIEWERS, 'corrector'],
  '/evaluation-integrity': STAFF,
  '/rubricas': ADMIN,
  '/convocatorias/1/rubrics': ADMIN,
  '/convocatorias/1/rubrics/new': ADMIN,
  '/convocatorias/1/rubrics/3/edit': ADMIN,
  '/reports': [...REVIEWERS, 'visitante'],
  '/files/export': ADMIN,
  '/files/verification': ADMIN,
  '/storage/test': STAFF,
  '/documentation': ALL,
  '/chat': ALL,
  '/ai-profiles': ALL,
  '/users': STAFF,
  '/settings': STAFF,
  '/master-records': ADMIN,
  '/rbac-dashboard': ADMIN,
};

/** Changes the address as the browser's history does, which is far quicker than loading it. */
export function pushAddress(page: Page, path: string) {
  return page.evaluate((url) => {
    history.pushState(null, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

/**
 * Goes to a page by way of another, so that the last page's heading is not taken for this one's.
 * Evaluation pages block automatic loads, so they are reached from outside the shell, which drops
 * the loaded data as a reload would.
 */
export async function navigate(page: Page, path: string) {
  const [stop, words] = path.startsWith('/evaluations/')
    ? ['/accesibilidad', 'Declaración de accesibilidad']
    : ['/de-paso', 'La dirección no corresponde'];
  const between = page.getByText(words).first();
  await pushAddress(page, stop);
  await between.waitFor();
  await pushAddress(page, path);
  await between.waitFor({ state: 'detached' });
}
