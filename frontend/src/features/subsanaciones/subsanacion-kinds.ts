import type { SubsanacionKind, SubsanacionSummaryDto } from '#api/generated/api.schemas';
import { paths } from '#lib/paths';

interface KindOfSubsanacion {
  /** Tells it from an ordinary subsanación in lists and headings. */
  tag: string | null;
  /** What the project's page says to the authors while they owe the answer. */
  owed: string;
  /** The title of the page where it is answered, and of the button that leads there. */
  toAnswer: string;
  /** The final report shows its own corrections, so they are answered and verified beside it. */
  corrects: 'application' | 'report';
  /** Whether its purpose is a new total for the budget. */
  setsTotal: boolean;
  verifyPath: (subsanacion: SubsanacionSummaryDto) => string;
  /** The words with which staff confirm that it was not answered in time. */
  expiry: (projectTitle: string) => Record<'label' | 'question' | 'consequence' | 'done', string>;
}

const keepsAward: KindOfSubsanacion['expiry'] = () => ({
  label: 'Dar por vencida',
  question: '¿Dar la subsanación por vencida?',
  consequence:
    'Ya no se podrá responder, y contará lo que se había presentado antes. El proyecto conserva su ayuda.',
  done: 'Subsanación vencida',
});

export const SUBSANACION_KINDS: Record<SubsanacionKind, KindOfSubsanacion> = {
  solicitud: {
    tag: null,
    owed: 'Tienes que subsanar este proyecto.',
    toAnswer: 'Completar subsanación',
    corrects: 'application',
    setsTotal: false,
    verifyPath: ({ id }) => paths.verifySubsanacion(id),
    expiry: (title) => ({
      label: 'Declarar el desistimiento',
      question: '¿Dar la solicitud por desistida?',
      consequence: `La subsanación quedará vencida y «${title}» dejará de participar en la convocatoria. Se notificará, y se puede readmitir hasta la resolución.`,
      done: 'Solicitud desistida',
    }),
  },
  reformulacion: {
    tag: 'Reformulación',
    owed: 'Tienes que ajustar el presupuesto a la ayuda.',
    toAnswer: 'Reformular el presupuesto',
    corrects: 'application',
    setsTotal: true,
    verifyPath: ({ id }) => paths.verifySubsanacion(id),
    expiry: keepsAward,
  },
  justificacion: {
    tag: 'De la justificación',
    owed: 'Tienes que corregir la justificación.',
    toAnswer: 'Completar subsanación',
    corrects: 'report',
    setsTotal: false,
    verifyPath: ({ projectId }) => paths.project(projectId, 'justificacion'),
    expiry: keepsAward,
  },
};
