import { justificationNews } from '#ejecucion/news';
import type { ProjectTermKind } from '#model/deadlines/project-term.entity';
import type { Project } from '#model/proyectos/project.entity';
import type { News } from '#notifications/notices.service';
import { resultNews } from '#resoluciones/news';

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

export function termNews(
  kind: ProjectTermKind,
  project: Project,
  subject: string,
  body: string,
): News {
  return (kind === 'justificacion' ? justificationNews : resultNews)(project, subject, body);
}
