import { COMMITTEE_AUDIT_WORDS } from '#model/committee/audit-words';
import { CONVERSATION_AUDIT_WORDS } from '#model/conversations/audit-words';
import { CONVOCATORIA_AUDIT_WORDS } from '#model/convocatorias/audit-words';
import { EJECUCION_AUDIT_WORDS } from '#model/ejecucion/audit-words';
import { ENDORSEMENT_AUDIT_WORDS } from '#model/endorsements/audit-words';
import { EVALUATION_AUDIT_WORDS } from '#model/evaluations/audit-words';
import { MASTER_RECORD_AUDIT_WORDS } from '#model/master-records/audit-words';
import { MERIT_AUDIT_WORDS } from '#model/merits/audit-words';
import { NETWORK_AUDIT_WORDS } from '#model/network/audit-words';
import { OFFICIAL_AUDIT_WORDS } from '#model/official/audit-words';
import { PROJECT_AUDIT_WORDS } from '#model/proyectos/audit-words';
import { RESOLUCION_AUDIT_WORDS } from '#model/resoluciones/audit-words';
import { SUBSANACION_AUDIT_WORDS } from '#model/subsanaciones/audit-words';
import { ACCOUNT_AUDIT_WORDS } from '#model/users/audit-words';
import { WEBHOOK_AUDIT_WORDS } from '#model/webhooks/audit-words';

/** Every audited action, with its description for people. Stored entries depend on the keys. */
export const AUDIT_ACTIONS = {
  ...ACCOUNT_AUDIT_WORDS,
  ...MASTER_RECORD_AUDIT_WORDS,
  ...CONVOCATORIA_AUDIT_WORDS,
  ...OFFICIAL_AUDIT_WORDS,
  ...PROJECT_AUDIT_WORDS,
  ...ENDORSEMENT_AUDIT_WORDS,
  ...SUBSANACION_AUDIT_WORDS,
  ...MERIT_AUDIT_WORDS,
  ...EVALUATION_AUDIT_WORDS,
  ...RESOLUCION_AUDIT_WORDS,
  ...COMMITTEE_AUDIT_WORDS,
  ...EJECUCION_AUDIT_WORDS,
  ...CONVERSATION_AUDIT_WORDS,
  ...NETWORK_AUDIT_WORDS,
  ...WEBHOOK_AUDIT_WORDS,
  'backup.new-secret': 'Copia restaurada con otra clave: evaluaciones selladas de nuevo',
  'backup.restore': 'Copia de seguridad restaurada',
  'backup.fail': 'Ha fallado la copia de seguridad diaria',
  'backup.rotate-secret': 'Clave del portal cambiada',
  'settings.update': 'Configuración modificada',
  'settings.logo': 'Logotipo cambiado',
  'settings.ai': 'Proveedores de IA modificados',
  'assistant-profile.create': 'Perfil de Gara creado',
  'assistant-profile.update': 'Perfil de Gara modificado',
  'assistant-profile.delete': 'Perfil de Gara eliminado',
  'maintenance.start': 'Mantenimiento activado',
  'maintenance.end': 'Mantenimiento terminado',
  'mail.read': 'Correo en cola leído',
  'mail.retry': 'Correo en cola reintentado',
  'mail.requeue': 'Correo fallido reenviado',
  'mail.release': 'Correo retenido enviado',
  'mail.drop': 'Correo retenido descartado',
  'files.export': 'Expediente de una convocatoria exportado',
  'files.verify': 'Archivos verificados',
  'files.fault': 'Archivo dañado o perdido',
  'files.withhold': 'Archivo retenido por el antivirus',
  'files.rescan': 'Archivo enviado de nuevo al antivirus',
  'files.foreign-store': 'El almacén de archivos es de otro portal',
  'files.take-store': 'Almacén de archivos asumido por este portal',
  'deadlines.extend-all': 'Ampliación general de plazos',
  'clock.advance': 'Reloj de demostración adelantado',
};

export type AuditAction = keyof typeof AUDIT_ACTIONS;

/** These move a call's credit, so they are kept from anyone who has a project competing for it. */
export const RANKING_ACTIONS = (Object.keys(AUDIT_ACTIONS) as AuditAction[]).filter((action) =>
  action.startsWith('ranking.'),
);

/** These would tell a project's authors who reads it, or what staff think of it before a list says so. */
export const CONFIDENTIAL_ACTIONS = (Object.keys(AUDIT_ACTIONS) as AuditAction[]).filter(
  (action) =>
    /^(evaluation|merit|ranking)\./.test(action) ||
    action.endsWith('.assign-reviewer') ||
    action === 'message.note',
);
