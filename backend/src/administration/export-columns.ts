import type { MailStatus } from '#model/notifications/mail.entity';
import type { MailDto } from '#notifications/mail/mail.dto';
import type { ExportColumn } from '#platform/tables/column-choice';
import { capitalised, yesOrNo } from '#platform/text/spanish';
import type { AuditEntryDto, HeldTokenDto, SessionDto } from '#rbac/rbac.dto';
import type { CodeStatus, RegistrationCodeDto } from '#users/codes/registration-code.dto';
import type { AccountStatus, ManagedUserDto } from '#users/user.dto';

const ACCOUNT_LABELS: Record<AccountStatus, string> = {
  active: 'Activa',
  invited: 'Sin activar',
  deactivated: 'Desactivada',
};

const CODE_LABELS: Record<CodeStatus, string> = {
  valid: 'Vigente',
  used_up: 'Agotado',
  expired: 'Caducado',
  revoked: 'Revocado',
};

const MAIL_LABELS: Record<MailStatus, string> = {
  queued: 'En cola',
  sent: 'Enviado',
  failed: 'No enviado',
};

export const userColumns = (): ExportColumn<ManagedUserDto>[] => [
  { key: 'firstName', header: 'Nombre', width: 18, value: (user) => user.firstName },
  { key: 'lastName', header: 'Apellidos', value: (user) => user.lastName },
  { key: 'email', header: 'Correo', width: 34, value: (user) => user.email },
  { key: 'phone', header: 'Teléfono', width: 14, value: (user) => user.phone },
  { key: 'username', header: 'Usuario', width: 18, value: (user) => user.username },
  { key: 'roles', header: 'Roles', value: (user) => user.roles.map(capitalised).join(', ') },
  { key: 'center', header: 'Centro', value: (user) => user.center?.name },
  { key: 'status', header: 'Cuenta', width: 20, value: (user) => ACCOUNT_LABELS[user.status] },
  { key: 'totp', header: 'Dos pasos', width: 12, value: (user) => yesOrNo(user.totpEnabled) },
  {
    key: 'emailProved',
    header: 'Correo confirmado',
    width: 18,
    value: (user) => yesOrNo(user.emailProved),
  },
];

export const codeColumns = (zone: string): ExportColumn<RegistrationCodeDto>[] => [
  { key: 'label', header: 'Nombre', width: 40, value: (code) => code.label },
  { key: 'role', header: 'Rol', width: 14, value: (code) => capitalised(code.role) },
  { key: 'center', header: 'Centro', value: (code) => code.center?.name },
  { key: 'status', header: 'Estado', width: 12, value: (code) => CODE_LABELS[code.status] },
  { key: 'uses', header: 'Usos', type: 'number', value: (code) => code.uses },
  { key: 'maxUses', header: 'Usos permitidos', type: 'number', value: (code) => code.maxUses },
  {
    key: 'expiresAt',
    header: 'Válido hasta',
    type: 'instant',
    zone,
    value: (code) => code.expiresAt,
  },
];

export const sessionColumns = (zone: string): ExportColumn<SessionDto>[] => [
  { key: 'user', header: 'Persona', value: (session) => session.user.name },
  { key: 'address', header: 'Dirección', value: (session) => session.address },
  { key: 'userAgent', header: 'Navegador', width: 60, value: (session) => session.userAgent },
  {
    key: 'startedAt',
    header: 'Inicio',
    type: 'instant',
    zone,
    value: (session) => session.startedAt,
  },
  {
    key: 'lastActiveAt',
    header: 'Última actividad',
    type: 'instant',
    zone,
    value: (session) => session.lastActiveAt,
  },
];

export const tokenColumns = (zone: string): ExportColumn<HeldTokenDto>[] => [
  { key: 'user', header: 'Persona', value: (token) => token.user.name },
  { key: 'name', header: 'Para qué es', width: 40, value: (token) => token.name },
  { key: 'role', header: 'Rol', width: 14, value: (token) => capitalised(token.role) },
  { key: 'readOnly', header: 'Solo lectura', value: (token) => (token.readOnly ? 'Sí' : 'No') },
  { key: 'createdAt', header: 'Creado', type: 'instant', zone, value: (row) => row.createdAt },
  { key: 'expiresAt', header: 'Caduca', type: 'instant', zone, value: (row) => row.expiresAt },
  {
    key: 'lastUsedAt',
    header: 'Último uso',
    type: 'instant',
    zone,
    value: (row) => row.lastUsedAt,
  },
];

export const auditColumns = (zone: string): ExportColumn<AuditEntryDto>[] => [
  { key: 'at', header: 'Cuándo', type: 'instant', zone, value: (entry) => entry.at },
  { key: 'action', header: 'Qué', width: 36, value: (entry) => entry.description },
  { key: 'actor', header: 'Quién', value: (entry) => entry.actor?.name },
  { key: 'role', header: 'Rol', width: 14, value: (entry) => capitalised(entry.role) },
  { key: 'about', header: 'Persona afectada', value: (entry) => entry.about?.name },
  { key: 'project', header: 'Proyecto', width: 44, value: (entry) => entry.project?.name },
  { key: 'note', header: 'Nota', width: 60, value: (entry) => entry.note },
];

export const mailColumns = (zone: string): ExportColumn<MailDto>[] => [
  { key: 'createdAt', header: 'Creado', type: 'instant', zone, value: (mail) => mail.createdAt },
  { key: 'recipient', header: 'Destinatario', width: 34, value: (mail) => mail.recipient },
  { key: 'subject', header: 'Asunto', width: 60, value: (mail) => mail.subject },
  {
    key: 'status',
    header: 'Estado',
    width: 12,
    value: (mail) => (mail.isHeld ? 'Retenido' : MAIL_LABELS[mail.status]),
  },
  { key: 'attempts', header: 'Intentos', type: 'number', value: (mail) => mail.attempts },
  { key: 'lastError', header: 'Último error', width: 40, value: (mail) => mail.lastError },
];
