// The events that integrators get, and the audited actions that set each off. A released name never changes.
import type { AuditAction } from '#model/audit/audit-actions';
import type { ProjectStatus } from '#model/proyectos/project.lifecycle';
import type { WebhookTopic } from '#model/webhooks/webhook.entity';

export interface WebhookEvent {
  type: string;
  topic: WebhookTopic;
  actions: AuditAction[];
  /** It is sent only if the action has left its project in this status. */
  leaving?: ProjectStatus;
}

export const TEST_EVENT = 'prueba';

const of = (topic: WebhookTopic, events: Record<string, AuditAction[]>): WebhookEvent[] =>
  Object.entries(events).map(([type, actions]) => ({ type, topic, actions }));

export const WEBHOOK_EVENTS: WebhookEvent[] = [
  ...of('solicitudes', {
    'solicitud.presentada': ['proyecto.presentar'],
    'solicitud.retirada': ['proyecto.retirar'],
    'solicitud.admitida': ['proyecto.admitir'],
    'solicitud.excluida': ['proyecto.excluir'],
    'solicitud.desistida': ['proyecto.declarar_desistido'],
    'solicitud.readmitida': ['proyecto.readmitir'],
  }),
  ...of('subsanaciones', {
    'subsanacion.solicitada': ['subsanacion.request'],
    'subsanacion.respondida': ['subsanacion.responder'],
    'subsanacion.revisada': ['subsanacion.verificar'],
    'subsanacion.vencida': ['subsanacion.declarar_vencida'],
    'subsanacion.cancelada': ['subsanacion.cancelar', 'subsanacion.decaer'],
  }),
  ...of('listas', { 'lista.publicada': ['list.publish'] }),
  {
    type: 'ayuda.concedida',
    topic: 'ayudas',
    actions: ['proyecto.resolver', 'proyecto.ofrecer'],
    leaving: 'concedido',
  },
  ...of('ayudas', {
    'ayuda.modificada': ['proyecto.raise-award', 'proyecto.lower-award', 'proyecto.rectificar'],
    'ayuda.aceptada': ['proyecto.aceptar'],
    'ayuda.renunciada': ['proyecto.renunciar', 'proyecto.declarar_caducidad'],
    'ayuda.justificada': ['proyecto.aprobar_justificacion'],
    'ayuda.incumplida': ['proyecto.declarar_incumplimiento'],
  }),
  ...of('pagos', {
    'pago.registrado': ['payment.pago'],
    'reintegro.registrado': ['payment.reintegro'],
    'apunte.anulado': ['payment.reverse'],
  }),
];

export const EVENT_OF_ACTION = new Map(
  WEBHOOK_EVENTS.flatMap((event) => event.actions.map((action) => [action, event] as const)),
);
