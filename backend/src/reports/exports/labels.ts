// States as the screens word them.
import type { ConvocatoriaStatus } from '#model/convocatorias/convocatoria.lifecycle';
import type { EvaluationStatus } from '#model/evaluations/evaluation.lifecycle';
import type { MailStatus } from '#model/notifications/mail.entity';
import type { AlegacionStatus } from '#model/resoluciones/alegacion.lifecycle';
import type { CodeStatus } from '#users/codes/registration-code.dto';
import type { AccountStatus } from '#users/user.dto';

/** For the names that are plain Spanish already, such as a role's. */
export function capitalised(name: string | null): string {
  return name?.replace(/^./, (first) => first.toUpperCase()) ?? '';
}

export const yesOrNo = (value: boolean): string => (value ? 'Sí' : 'No');

export const ACCOUNT_LABELS: Record<AccountStatus, string> = {
  active: 'Activa',
  invited: 'Sin activar',
  deactivated: 'Desactivada',
};

export const CODE_LABELS: Record<CodeStatus, string> = {
  valid: 'Vigente',
  used_up: 'Agotado',
  expired: 'Caducado',
  revoked: 'Revocado',
};

export const MAIL_LABELS: Record<MailStatus, string> = {
  queued: 'En cola',
  sent: 'Enviado',
  failed: 'No enviado',
};

export const CONVOCATORIA_LABELS: Record<ConvocatoriaStatus, string> = {
  borrador: 'Borrador',
  programada: 'Programada',
  en_curso: 'Plazo abierto',
  en_evaluacion: 'En evaluación',
  provisional: 'Lista provisional',
  resuelta: 'Resuelta',
  archivada: 'Archivada',
  anulada: 'Anulada',
};

export const EVALUATION_LABELS: Record<EvaluationStatus, string> = {
  asignada: 'Sin empezar',
  en_curso: 'En curso',
  enviada: 'Enviada',
  abstenida: 'Abstención',
  anulada: 'Anulada',
};

export const ALEGACION_LABELS: Record<AlegacionStatus, string> = {
  abierta: 'Sin presentar',
  renunciada: 'No se alega',
  presentada: 'Pendiente de respuesta',
  estimada: 'Estimada',
  desestimada: 'Desestimada',
  no_presentada: 'No presentada',
};
