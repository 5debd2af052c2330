import type { Project } from '../../model/proyectos/project.entity.js';
import type { ProjectTermKind } from '../../model/resoluciones/project-term.entity.js';
import type { News } from '../../notifications/notices.service.js';
import { projectNews } from '../../proyectos/project-news.js';

interface Words {
  /** Follows «el plazo para». */
  act: string;
  /** Follows «Recordatorio,». */
  owed: string;
  advice: string;
  afterwards: string;
}

export const TERM_WORDS: Record<ProjectTermKind, Words> = {
  alegacion: {
    act: 'alegar',
    owed: 'puedes presentar una alegación',
    advice:
      'Lo guardado no cuenta hasta que lo presentes. Si estás conforme, puedes renunciar a alegar.',
    afterwards: 'No has presentado ninguna alegación. Te avisaremos de la resolución definitiva.',
  },
  aceptacion: {
    act: 'aceptar la ayuda',
    owed: 'tienes una ayuda sin aceptar',
    advice: 'Si no la aceptas, su crédito puede pasar a otro proyecto.',
    afterwards:
      'Aún puedes aceptarla fuera de plazo, mientras la coordinación no la dé por renunciada.',
  },
  justificacion: {
    act: 'justificar la ayuda',
    owed: 'tienes una justificación sin presentar',
    advice: 'Lo guardado no cuenta hasta que lo presentes.',
    afterwards:
      'Aún puedes presentarla fuera de plazo, mientras la coordinación no declare el incumplimiento.',
  },
};

/** A notice to a project's authors that leads to its result. */
export function resultNews(project: Project, subject: string, body: string): News {
  return {
    ...projectNews(project, subject, body),
    path: `/proyectos/${project.id}?vista=resultado`,
  };
}

export function justificationNews(project: Project, subject: string, body: string): News {
  return {
    ...projectNews(project, subject, body),
    path: `/proyectos/${project.id}?vista=justificacion`,
  };
}

export function termNews(
  kind: ProjectTermKind,
  project: Project,
  subject: string,
  body: string,
): News {
  return (kind === 'justificacion' ? justificationNews : resultNews)(project, subject, body);
}
