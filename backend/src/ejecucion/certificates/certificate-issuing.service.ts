import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, In, type SelectQueryBuilder } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { executionNews } from '#ejecucion/news';
import { planOf } from '#ejecucion/plan/stored-plan';
import { isAnonymised } from '#model/convocatorias/convocatoria.scope';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import {
  Certificate,
  type CertificateContent,
  CertificateRevocation,
} from '#model/ejecucion/certificate.entity';
import { IS_STANDING } from '#model/ejecucion/ejecucion.scope';
import { Closure } from '#model/ejecucion/ledger.entity';
import { onCase } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';
import { notOwn, type ProjectFacts } from '#model/proyectos/project.lifecycle';
import { authorIdsOf, namedProject } from '#model/proyectos/project.scope';
import { Outbox } from '#notifications/mail/outbox.service';
import { NoticesService } from '#notifications/notices.service';
import { Papers, projectValues } from '#official/papers.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, found, invalidFields } from '#platform/http/api-error';
import { digestOf, randomToken } from '#platform/keys/digest';
import { type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { PATHS } from '#platform/paths';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import type { Period } from '#platform/text/hours-served';
import { listed } from '#platform/text/spanish';
import { AwardRectified } from '#resoluciones/awards/award.events';
import { CertifiedPersonDto } from './certificate.dto.js';
import {
  type Certifiable,
  certifiableIn,
  confirmedHolders,
  HELD_ADDRESSES,
  type Holder,
  OWNERS_ROLE,
  servedBy,
} from './holders.js';

export function standingCertificates(db: EntityManager): SelectQueryBuilder<Certificate> {
  return db
    .createQueryBuilder(Certificate, 'certificate')
    .where(IS_STANDING)
    .orderBy('certificate.id');
}

async function requireHolders(tx: EntityManager, { convocatoriaId }: Project): Promise<void> {
  if (await isAnonymised(tx, convocatoriaId))
    throw conflict(
      'invalid_state',
      'La convocatoria está anonimizada: ya no se sabe de quién es cada certificado.',
    );
}

export function unlessIssuable(facts: ProjectFacts): Refusal {
  return (
    notOwn(facts) ??
    (facts.status === 'cerrado'
      ? undefined
      : conflict('invalid_state', 'Los certificados se expiden cuando el proyecto está cerrado.'))
  );
}

/** The active accounts that hold a project's addresses, by address. */
export async function holderAccounts(
  db: EntityManager,
  projectId: number,
): Promise<Map<string, number>> {
  const rows = await db.query<{ email: string; id: number }[]>(
    `SELECT held.email, account.id FROM (${HELD_ADDRESSES}) held JOIN app_user account ON account.id = held.user_id
     WHERE held.project_id = $1 AND account.deactivated_at IS NULL AND account.username IS NOT NULL`,
    [projectId],
  );
  return new Map(rows.map(({ email, id }) => [email, id]));
}

/** Issues and revokes certificates. */
@Injectable()
export class CertificateIssuing implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly papers: Papers,
    private readonly notices: NoticesService,
    private readonly outbox: Outbox,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(AwardRectified, async (tx, { actor, projectId }) => {
      const standing = await standingCertificates(tx).andWhere({ projectId }).getMany();
      if (standing.length > 0)
        await this.withdraw(
          tx,
          actor,
          await namedProject(tx, projectId),
          standing,
          'Se ha rectificado la resolución del proyecto.',
        );
    });
  }

  /** Those who have no certificate that stands. `stamp` is of them and of those that do. */
  async uncertifiedIn(
    db: EntityManager,
    actor: Actor,
    project: Project,
  ): Promise<Certifiable & { stamp: string; isInDoubt: boolean }> {
    const certifiable = await certifiableIn(db, project, this.clock.zone, actor.at);
    const standing = await standingCertificates(db).andWhere({ projectId: project.id }).getMany();
    // An owner's address can change after their certificate, so they are also known by their name.
    const holders = certifiable.holders.filter(
      (holder) =>
        !standing.some(
          ({ stint, email, content }) =>
            stint === holder.stint &&
            (email === holder.email ||
              (content.name === holder.name &&
                content.role === holder.role &&
                holder.role === OWNERS_ROLE)),
        ),
    );
    return {
      ...{ ...certifiable, holders },
      stamp: stampOf([holders, standing.map(({ id }) => id)]),
      isInDoubt:
        certifiable.hasChanged ||
        // After a rectification, what staff corrected or left out the first time must not come back by itself.
        (await db.existsBy(AuditEntry, {
          projectId: project.id,
          action: In(['certificate.issue', 'certificate.revoke']),
        })) ||
        (await planOf(db, project.convocatoriaId)).confirmsCertificates,
    };
  }

  /** On closing, a team that never changed is certified at once. Returns whether staff have to confirm it instead. */
  async issueUnlessInDoubt(tx: EntityManager, actor: Actor, project: Project): Promise<boolean> {
    const { execution, holders, isInDoubt } = await this.uncertifiedIn(tx, actor, project);
    // The approval's own notice tells the authors.
    if (!isInDoubt) await this.issue(tx, actor, project, execution, holders);
    return isInDoubt;
  }

  confirm(
    actor: Actor,
    projectId: number,
    people: readonly CertifiedPersonDto[],
    seen?: Seen,
  ): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, { project, facts }) => {
      refuseWith(unlessIssuable(facts));
      await requireHolders(tx, project);
      const { execution, holders, stamp } = await this.uncertifiedIn(tx, actor, project);
      requireSeen(seen, stamp, 'La lista de certificados');
      const confirmed = confirmedHolders(execution, holders, people);
      const { affected } = await tx.update(
        Closure,
        { projectId, awaitsCertificates: true },
        { awaitsCertificates: false },
      );
      if (confirmed.length === 0 && !affected)
        throw invalidFields({ people: 'Elige al menos a una persona.' });
      await this.issue(tx, actor, project, execution, confirmed);
      const names =
        confirmed.length > 0
          ? `Para ${listed(confirmed.map(({ name }) => name))}.`
          : 'No se certifica a nadie.';
      await this.audit.onProject(tx, actor, 'certificate.issue', projectId, {
        note: `Personas certificadas: ${confirmed.length} de ${holders.length}.`,
      });
      await this.notices.toAuthors(
        tx,
        actor,
        executionNews(project, 'Certificados confirmados', names),
      );
    });
  }

  /** Returns the id of its project. */
  async revoke(actor: Actor, id: number, reason: string): Promise<number> {
    const certificate = found(await this.db.findOneBy(Certificate, { id }), 'el certificado');
    return onCase(this.db, actor, certificate.projectId, async (tx, { project, facts }) => {
      refuseWith(notOwn(facts));
      await requireHolders(tx, project);
      if (await tx.existsBy(CertificateRevocation, { certificateId: id }))
        throw conflict('invalid_state', 'El certificado ya está revocado.');
      await this.withdraw(tx, actor, project, [certificate], reason);
      return project.id;
    });
  }

  private async issue(
    tx: EntityManager,
    actor: Actor,
    project: Project,
    execution: Period,
    holders: readonly Holder[],
  ): Promise<void> {
    const { id: projectId, convocatoria } = project;
    const { stationery, values, templateOf } = await this.papers.of(tx, convocatoria.id);
    const ofProject = {
      paper: {
        stationery,
        values: { ...values, ...projectValues(project) },
        template: templateOf('certificado'),
      },
      leadCenter: project.center?.name ?? '',
      projectTitle: project.title,
      registryNumber: project.registryNumber ?? 0,
      callTitle: convocatoria.title,
      projectType: project.projectType.name,
      executionStartsOn: convocatoria.executionStartsOn,
      executionEndsOn: convocatoria.executionEndsOn,
    };
    const accounts = await holderAccounts(tx, projectId);
    for (const holder of holders) {
      const { email, stint, name, taxId, center, role, teachingHours, otherHours } = holder;
      const content: CertificateContent = {
        ...ofProject,
        name,
        taxId,
        center,
        role,
        teachingHours,
        otherHours,
        served: servedBy(holder, execution),
      };
      const userId = accounts.get(email);
      const isMailed = !userId && this.outbox.delivers;
      const { id } = await tx.save(Certificate, {
        projectId,
        email,
        stint,
        content,
        isMailed,
        digest: digestOf(content),
        verificationCode: randomToken(),
        issuedAt: actor.at,
      });
      const title = `Ya tienes tu certificado: ${project.title}`;
      if (isMailed)
        await this.outbox.queue(
          tx,
          { email },
          {
            subject: title,
            paragraphs: [
              `Va adjunto el certificado de la participación de ${name} en «${project.title}», de «${convocatoria.title}». Guárdalo: lleva un código con el que cualquiera puede comprobarlo.`,
            ],
            enclosure: { kind: 'certificado', id, fileName: 'certificado.pdf' },
          },
        );
      else if (userId && !authorIdsOf(project).includes(userId))
        await this.notices.notify(tx, actor.at, [userId], {
          title,
          body: 'El proyecto ha terminado, y puedes descargar tu certificado de participación.',
          path: PATHS.projects({ vista: 'certificados' }),
        });
    }
  }

  private async withdraw(
    tx: EntityManager,
    actor: Actor,
    project: Project,
    certificates: readonly Certificate[],
    reason: string,
  ): Promise<void> {
    const accounts = await holderAccounts(tx, project.id);
    const title = `Certificado revocado: ${project.title}`;
    for (const { id, email, content, isMailed } of certificates) {
      await tx.insert(CertificateRevocation, {
        certificateId: id,
        reason,
        revokedOn: this.clock.dayOf(actor.at),
      });
      await this.audit.onProject(tx, actor, 'certificate.revoke', project.id, {
        subjectId: id,
        note: `${content.role}. Motivo: ${reason}`,
      });
      const body = `El certificado de ${content.name} ya no tiene validez. Motivo: ${reason}`;
      const userId = accounts.get(email);
      if (!userId && isMailed)
        await this.outbox.queue(tx, { email }, { subject: title, paragraphs: [body] });
      else if (userId && !authorIdsOf(project).includes(userId))
        await this.notices.notify(tx, actor.at, [userId], {
          title,
          body,
          path: PATHS.projects({ vista: 'certificados' }),
        });
    }
    const names = listed(certificates.map(({ content }) => content.name));
    await this.notices.toAuthors(
      tx,
      actor,
      executionNews(
        project,
        'Certificado revocado',
        `Deja de tener validez lo certificado a ${names}. Motivo: ${reason}`,
      ),
    );
  }
}
