export const WEBHOOK_AUDIT_WORDS = {
  'webhook.create': 'Webhook creado',
  'webhook.update': 'Webhook modificado',
  'webhook.renew-secret': 'Secreto de un webhook cambiado',
  'webhook.resend': 'Envíos fallidos de un webhook reenviados',
  'webhook.delete': 'Webhook eliminado',
};
