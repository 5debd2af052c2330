import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, In, IsNull, LessThanOrEqual, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { CloseExtended } from '#convocatorias/close-extended.event';
import { FormRevised } from '#convocatorias/form-revised.event';
import type { NotifiedTerm } from '#deadlines/notified-term';
import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { currentForm } from '#model/convocatorias/current-form';
import { FormVersion } from '#model/convocatorias/form-version.entity';
import { ProjectTerm } from '#model/deadlines/project-term.entity';
import {
  Endorsement,
  EndorsementLink,
  EndorsementStanding,
} from '#model/endorsements/endorsement.entity';
import { unlessStillAsked } from '#model/endorsements/endorsement.lifecycle';
import { isEndorsementTarget } from '#model/endorsements/endorsement.scope';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import type { TeamMember } from '#model/proyectos/content';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { TeamLink } from '#model/proyectos/team-link.entity';
import { isProved } from '#model/users/address';
import { fullName, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { upsert } from '#platform/database/upsert';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict } from '#platform/http/api-error';
import { digestOf } from '#platform/keys/digest';
import { readsTheSame } from '#platform/text/same-text';
import { folded, listed } from '#platform/text/spanish';
import { plainEmail } from '#platform/text/tidy';
import { USUAL_ENDORSEMENT_DAYS } from '#platform/text/type-limits';
import { namesIn } from '#proyectos/content/content-view';
import { versionOf } from '#proyectos/content/stored-content';
import { requirePlacesFor } from '#proyectos/eligibility/eligibility';
import { VersionInForceChanged } from '#proyectos/project.events';
import { ProjectTerms } from '#work/project-terms.service';
import { AS_ENDORSER, currentEndorsements, factsOf } from './endorsement-case.js';
import { EndorsementLinks } from './endorsement-links.service.js';
import { endorsingParties, type EndorsingParty, gapOf, isSameParty } from './parties.js';

/** Keeps a project's endorsements in step with its version in force. Its callers hold the project's lock, or its call's. */
@Injectable()
export class EndorsementAsking implements OnModuleInit {
  constructor(
    private readonly events: DomainEvents,
    private readonly links: EndorsementLinks,
    private readonly terms: ProjectTerms,
    private readonly audit: AuditService,
  ) {}

  onModuleInit(): void {
    this.events.on(VersionInForceChanged, (tx, { actor, projectId }) =>
      this.follow(tx, actor, projectId),
    );
    // Turning an endorsement on or off treats every project alike, whenever it was submitted.
    this.events.on(FormRevised, async (tx, { actor, projectTypeId, formVersionId }) => {
      const [now, before] = await tx.find(FormVersion, {
        where: { projectTypeId, id: LessThanOrEqual(formVersionId) },
        order: { number: 'DESC' },
        take: 2,
      });
      const asked = (form?: FormVersion): unknown[] => [
        form?.definition.endorsements ?? {},
        form?.definition.endorsementDays ?? 0,
      ];
      if (readsTheSame(asked(now), asked(before))) return;
      const status = In([...COMPETING_STATUSES, 'excluido', 'desistido']);
      for (const { id } of await tx.findBy(Project, {
        projectTypeId,
        status,
        convocatoria: { stage: In(UNRESOLVED_STAGES) },
      })) {
        await this.follow(tx, actor, id);
        await this.openTerm(tx, id);
      }
    });
    this.events.on(CloseExtended, async (tx, { convocatoriaId }) => {
      for (const { projectId } of await tx.findBy(ProjectTerm, {
        kind: 'visto_bueno',
        project: { convocatoriaId },
      }))
        await this.openTerm(tx, projectId);
    });
  }

  /** Asks whoever is new or has another part, and drops whoever has left. */
  private async follow(tx: EntityManager, actor: Actor, projectId: number): Promise<void> {
    const project = await tx.findOneByOrFail(Project, { id: projectId });
    const { endorsements = {} } = (await currentForm(tx, project.projectTypeId)).definition;
    if (project.endorsementGap === null && Object.keys(endorsements).length === 0) return;

    const version = await versionOf(tx, project.versionInForceId);
    const parties = endorsingParties(endorsements, version);
    const history = await tx.find(Endorsement, { where: { projectId }, order: { id: 'DESC' } });
    const current = history.filter(({ supersededAt }) => !supersededAt);
    // A member's refusal outlives the setting that asked for it, or they would get hours and a certificate.
    const members = endorsingParties({ team: true }, version);
    const stands = (one: Endorsement): boolean =>
      [...parties, ...(one.status === 'denegado' ? members : [])].some((party) =>
        isSameParty(one, party),
      );
    await supersede(
      tx,
      actor.at,
      current.filter((one) => !stands(one)),
    );
    const added = parties.filter((party) => !current.some((one) => isSameParty(one, party)));
    const names = await namesIn(
      tx,
      EducationalCenter,
      added.flatMap(({ centerId }) => centerId ?? []),
    );
    const owner = await tx.findOneByOrFail(User, { id: project.ownerId });
    const disowned = await tx.findBy(TeamLink, { projectId, disownedAt: Not(IsNull()) });
    const ids: number[] = [];
    for (const party of added) {
      const isDisowned =
        party.kind === 'member' && disowned.some(({ email }) => email === party.email);
      // A party that comes back with the same part, as when a setting is turned off and on, keeps its answer.
      const last = history.find(({ partyKey }) => partyKey === party.partyKey);
      if (last && isSameParty(last, party) && !isDisowned) {
        await tx.update(Endorsement, last.id, { supersededAt: null });
        ids.push(last.id);
        continue;
      }
      const { id } = await tx.save(Endorsement, {
        ...party,
        ...{ projectId, askedAt: actor.at, status: 'pendiente' },
        name: party.name ?? names.get(party.centerId ?? 0),
        ...(version.submittedById === owner.id &&
          isOwner(party, owner) &&
          answeredBySubmitting(version, owner)),
        ...(isDisowned && disownedAnswer(actor.at, version.id)),
      });
      ids.push(id);
    }
    await this.settle(tx, projectId);
    await this.announce(tx, actor, projectId, ids);
  }

  /** For the items of a subsanación: those who refused are asked anew, and the others reminded. */
  async askAgain(
    tx: EntityManager,
    actor: Actor,
    projectId: number,
    targets: readonly string[],
    term: NotifiedTerm,
  ): Promise<void> {
    if (!targets.some(isEndorsementTarget)) return;
    const ids: number[] = [];
    for (const one of await currentEndorsements(tx, projectId))
      if (targets.includes(`endorsement:${one.partyKey}`))
        ids.push(one.status === 'pendiente' ? one.id : await this.renew(tx, actor.at, one));
    await this.settle(tx, projectId);
    await this.announce(tx, actor, projectId, ids, term);
  }

  /** Asks the person and the centres that a change touches, as far as the project's type asks for their word. */
  async askAboutChange(
    tx: EntityManager,
    actor: Actor,
    project: Project,
    {
      changeId,
      about,
      centerIds,
      member,
    }: Pick<Endorsement, 'changeId' | 'about'> & {
      centerIds: readonly number[];
      member?: Pick<TeamMember, 'name' | 'email'>;
    },
  ): Promise<void> {
    const { endorsements = {} } = (await currentForm(tx, project.projectTypeId)).definition;
    const names = await namesIn(tx, EducationalCenter, [...centerIds]);
    const parties: Pick<Endorsement, 'kind' | 'name' | 'centerId' | 'email'>[] = [];
    for (const [centerId, name] of names) {
      if (centerId === project.centerId && endorsements.leadCenter)
        parties.push({ kind: 'leadCenter', name, centerId, email: null });
      if (project.partnerCenterIds.includes(centerId) && endorsements.partnerCenters)
        parties.push({ kind: 'partnerCenter', name, centerId, email: null });
    }
    if (member && endorsements.team)
      parties.push({ kind: 'member', name: member.name, email: member.email, centerId: null });
    const asked = await tx.save(
      Endorsement,
      parties.map((party, index) => ({
        ...party,
        ...{ changeId, about, projectId: project.id, askedAt: actor.at },
        status: 'pendiente' as const,
        partyKey: `change-${changeId}-${index}`,
        partDigest: digestOf(about),
      })),
    );
    await this.announce(
      tx,
      actor,
      project.id,
      asked.map(({ id }) => id),
    );
  }

  /** Once a change is decided, its answers stay on record and nobody is asked about it any more. */
  async closeChange(tx: EntityManager, at: Date, changeId: number): Promise<void> {
    await supersede(tx, at, await tx.findBy(Endorsement, { changeId, supersededAt: IsNull() }));
  }

  /** Puts a pending one in the place of one that has its answer, and returns its id. */
  async renew(tx: EntityManager, at: Date, endorsement: Endorsement): Promise<number> {
    const { projectId, project, kind, partyKey, name, centerId, email, partDigest, status } =
      endorsement;
    if (kind === 'member' && status === 'denegado') {
      if (await tx.existsBy(TeamLink, { projectId, email: email ?? '', disownedAt: Not(IsNull()) }))
        throw conflict(
          'invalid_state',
          `${name} ha dicho en el portal que no participa en el proyecto: hay que corregir el equipo.`,
        );
      // Their refusal freed their place, which another project may have taken.
      const { team } = await versionOf(tx, project.versionInForceId);
      await requirePlacesFor(
        tx,
        project,
        team.filter((member) => plainEmail(member.email) === email),
      );
    }
    await supersede(tx, at, [endorsement]);
    const { changeId, about } = endorsement;
    const party = { projectId, kind, partyKey, name, centerId, email, partDigest, changeId, about };
    return (await tx.save(Endorsement, { ...party, status: 'pendiente', askedAt: at })).id;
  }

  /** Opens the term and writes to those of these that are pending. */
  async announce(
    tx: EntityManager,
    actor: Actor,
    projectId: number,
    ids: readonly number[],
    term?: NotifiedTerm,
  ): Promise<void> {
    const asked = (await currentEndorsements(tx, projectId)).filter(
      ({ id, status }) => ids.includes(id) && status === 'pendiente',
    );
    if (asked.length === 0) return;
    if (asked.some(({ changeId }) => !changeId))
      await this.openTerm(tx, projectId, term ?? actor.at);
    await this.audit.onProject(tx, null, 'endorsement.ask', projectId, {
      note: `${listed(asked.map(({ name }) => name))}.`,
    });
    for (const one of asked)
      if (!unlessStillAsked(factsOf(one, AS_ENDORSER))) await this.links.send(tx, actor.at, one);
  }

  /** Works out again what the project lacks. Every change to its endorsements ends with this. */
  async settle(tx: EntityManager, projectId: number): Promise<void> {
    const { versionInForceId } = await tx.findOneByOrFail(Project, { id: projectId });
    const { formVersion, team } = await versionOf(tx, versionInForceId);
    const answers = await tx.find(Endorsement, {
      where: { projectId, supersededAt: IsNull(), changeId: IsNull() },
      order: { id: 'ASC' },
    });
    if (answers.length === 0) await tx.delete(EndorsementStanding, projectId);
    else
      await upsert(tx, EndorsementStanding, {
        projectId,
        gap: gapOf(formVersion.definition, team, answers),
      });
  }

  /**
   * The term runs from the close, or from a request that comes after it. Given a subsanación's term,
   * it is that one. Given nothing, a term that exists is counted again. It never moves earlier.
   */
  private async openTerm(
    tx: EntityManager,
    projectId: number,
    from?: Date | NotifiedTerm,
  ): Promise<void> {
    const earlier = await this.terms.of(tx, projectId, 'visto_bueno');
    if (!earlier && !from) return;
    const { convocatoria, lateUntil, projectTypeId } = await tx.findOneOrFail(Project, {
      where: { id: projectId },
      relations: { convocatoria: true },
    });
    const { endorsementDays = USUAL_ENDORSEMENT_DAYS } = (await currentForm(tx, projectTypeId))
      .definition;
    const start = new Date(
      Math.max(
        Number(convocatoria.closesAt),
        Number(lateUntil),
        from instanceof Date ? Number(from) : 0,
      ),
    );
    const term =
      from && !(from instanceof Date)
        ? from
        : await this.terms.inWorkingDays(tx, start, endorsementDays, convocatoria.calendarId);
    if (earlier && term.deadline <= earlier.deadline) return;
    await this.terms.open(tx, 'visto_bueno', [projectId], term);
    await this.links.outlast(tx, projectId, term.deadline);
  }
}

async function supersede(
  tx: EntityManager,
  at: Date,
  endorsements: readonly Endorsement[],
): Promise<void> {
  if (endorsements.length === 0) return;
  const ids = In(endorsements.map(({ id }) => id));
  await tx.update(Endorsement, { id: ids }, { supersededAt: at });
  await tx.delete(EndorsementLink, { endorsementId: ids });
}

/** Anybody can type an address into their profile, so an unproved one also needs the same name. */
function isOwner({ kind, email, name = '' }: EndorsingParty, owner: User): boolean {
  return (
    kind === 'member' &&
    email === owner.email &&
    (isProved(owner) || folded(name) === folded(fullName(owner)))
  );
}

function answeredBySubmitting(version: ProjectVersion, owner: User): Partial<Endorsement> {
  return {
    status: 'concedido',
    channel: 'solicitud',
    signedBy: fullName(owner),
    answeredAt: version.submittedAt,
    versionId: version.id,
  };
}

/** Saying in the portal that one is not in a team is a refusal. */
export function disownedAnswer(
  at: Date,
  versionId: number | null,
): Pick<Endorsement, 'status' | 'channel' | 'reason' | 'answeredAt' | 'versionId'> {
  return {
    status: 'denegado',
    channel: 'portal',
    reason: 'Ha indicado que no participa en el proyecto.',
    answeredAt: at,
    versionId,
  };
}
