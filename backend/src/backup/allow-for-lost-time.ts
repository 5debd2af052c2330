// A portal goes on after its backup. What it did meanwhile is lost, but people still hold its results.
import { type EntityManager, In, IsNull, LessThanOrEqual } from 'typeorm';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { Mail } from '#model/notifications/mail.entity';
import { Notice } from '#model/notifications/notice.entity';
import { Project } from '#model/proyectos/project.entity';
import { RegistryCounter } from '#model/proyectos/registry-counter.entity';
import { readSettings } from '#model/settings/settings';
import { AccessLink } from '#model/users/access-link.entity';
import { RegistrationCode } from '#model/users/registration-code.entity';
import { User } from '#model/users/user.entity';
import { usersHolding } from '#model/users/user.scope';
import { Webhook } from '#model/webhooks/webhook.entity';
import { daysAfter } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { upsert } from '#platform/database/upsert';
import { PATHS } from '#platform/paths';
import { counted, formatNumber } from '#platform/text/spanish';
import { nextSafeNumber } from './registry-jump.js';

/** Resolves to what it has done, in Spanish. The administradores get the same as a notice. */
export async function allowForLostTime(tx: EntityManager, backedUpAt: Date): Promise<string[]> {
  const { zone, sampleDaysAhead } = await readSettings(tx);
  const wallNow = new Date();
  const now = daysAfter(wallNow, sampleDaysAhead);
  const backup = `la copia de seguridad del ${spelledOut(backedUpAt, zone)}`;
  const lostMs = wallNow.getTime() - backedUpAt.getTime();

  await endAccess(tx, now);
  const { affected: held = 0 } = await tx.update(Mail, { status: 'queued' }, { isHeld: true });
  const { affected: paused } = await tx.update(Webhook, { isActive: true }, { isActive: false });
  const done = [
    'Se han cerrado las sesiones, y ya no valen los tokens de API, las direcciones de los calendarios personales, los códigos de registro ni los enlaces entregados a mano.',
    ...(held > 0
      ? [
          `Correo retenido, que quizá ya se envió: ${counted(held, 'mensaje', 'mensajes')}. Envíalo o descártalo en Configuración → Correo.`,
        ]
      : []),
    ...(paused
      ? [
          'Los webhooks están en pausa, por si es un ensayo. Reanúdalos en Configuración → Webhooks.',
        ]
      : []),
    ...(await skipNumbers(tx, { now, lostMs, backup })),
    'Lo hecho después de la copia se ha perdido, también las contraseñas cambiadas, las cuentas desactivadas y los roles retirados: revísalo en Usuarios.',
  ];

  await tx.insert(AuditEntry, { at: now, action: 'backup.restore', note: `Es ${backup}.` });
  for (const { id: userId } of await usersHolding(tx, ['administrador']).getMany())
    await tx.insert(Notice, {
      ...{ userId, createdAt: now, role: 'administrador', path: PATHS.mailSettings },
      title: `Se ha restaurado ${backup}`,
      body: done.join('\n\n'),
    });
  return done;
}

/** Any of them may have been revoked or used since. A mailed link is still only its owner's. */
async function endAccess(tx: EntityManager, now: Date): Promise<void> {
  await tx.query(
    'DELETE FROM session; DELETE FROM sign_in; DELETE FROM api_token; DELETE FROM calendar_feed',
  );
  await tx.delete(AccessLink, { sentTo: IsNull() });
  await tx.update(RegistrationCode, { revokedAt: IsNull() }, { revokedAt: now });
}

/** A draft may have been published since, and a closed call extended or opened to a late applicant. */
async function skipNumbers(
  tx: EntityManager,
  { now, lostMs, backup }: { now: Date; lostMs: number; backup: string },
): Promise<string[]> {
  const convocatorias = await tx.find(Convocatoria, {
    where: { stage: In(['borrador', 'publicada']), opensAt: LessThanOrEqual(now) },
    order: { id: 'ASC' },
  });
  const accounts = await tx.count(User);
  const done: string[] = [];
  for (const { id: convocatoriaId, title } of convocatorias) {
    const last = (await tx.findOneBy(RegistryCounter, { convocatoriaId }))?.lastNumber ?? 0;
    const drafts = await tx.countBy(Project, { convocatoriaId, status: 'borrador' });
    const next = nextSafeNumber({ last, accounts, drafts, lostMs });
    await upsert(tx, RegistryCounter, { convocatoriaId, lastNumber: next - 1 });
    await tx.insert(AuditEntry, {
      ...{ at: now, action: 'convocatoria.skip-numbers', subjectId: convocatoriaId },
      note: `Se ha restaurado ${backup}. El registro sigue en el n.º ${formatNumber(next)}, para no repetir ninguno de los dados desde entonces, a partir del ${formatNumber(last + 1)}.`,
    });
    done.push(`El registro de «${title}» sigue en el n.º ${formatNumber(next)}.`);
  }
  return done;
}
