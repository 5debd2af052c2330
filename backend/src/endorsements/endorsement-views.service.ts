import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { toFileDto } from '#files/file.dto';
import { CHANNEL_WORDS, endorsementLabel, KIND_WORDS } from '#model/endorsements/endorsement-words';
import { Endorsement } from '#model/endorsements/endorsement.entity';
import {
  ENDORSEMENT_KINDS,
  ENDORSEMENT_LIFECYCLE,
  type EndorsementEvent,
  unlessDecidable,
  unlessStillAsked,
} from '#model/endorsements/endorsement.lifecycle';
import { IS_CURRENT } from '#model/endorsements/endorsement.scope';
import { partiesOf, readCase } from '#model/proyectos/project-case';
import { OUT_OF_THE_RUNNING } from '#model/proyectos/project.lifecycle';
import { isAuthor } from '#model/proyectos/project.scope';
import { projectIs } from '#model/status-sql';
import { type Actor, isStaff } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { pageOf, whereEquals, whereMatches } from '#platform/database/queries';
import { notFound } from '#platform/http/api-error';
import { ActionDto } from '#platform/http/common.dto';
import { offeredIf, refuseWith } from '#platform/lifecycle/lifecycle';
import { toProjectRef } from '#proyectos/project-views.service';
import { ProjectTerms } from '#work/project-terms.service';
import { unlessAttachable } from './answers.service.js';
import {
  AS_ENDORSER,
  currentEndorsements,
  endorsementStamp,
  endorsementsWithNames,
  factsOf,
  overseenEndorsement,
  termToAnswer,
} from './endorsement-case.js';
import {
  EndorsementAnswerDto,
  EndorsementDto,
  EndorsementPageDto,
  EndorsementQueryDto,
  EndorsementRequestDto,
} from './endorsement.dto.js';
import { briefOf } from './project-brief.js';
import { EndorsementReminders, type Reach, unlessRemindable } from './reminders.service.js';

const AGREES_TO_CHANGE = 'Conozco este cambio en el proyecto, y estoy conforme con él:';

function reachInWords({ center }: Endorsement, { byMail, mailFailed, inPortal }: Reach): string {
  if (mailFailed)
    return `No se le ha podido entregar el correo. ${inPortal ? 'Puede responder en el portal.' : 'Revisa su dirección, o entrega a la coordinación un documento firmado.'}`;
  const mailed = center
    ? 'Pedido por correo a la dirección oficial del centro'
    : 'Pedido por correo';
  if (byMail) return inPortal ? `${mailed}, y en el portal.` : `${mailed}.`;
  if (inPortal)
    return center ? 'Pedido en el portal a quien dirige el centro.' : 'Pedido en el portal.';
  return 'El portal no tiene cómo avisarle: hay que entregar a la coordinación un documento firmado.';
}

function answerOf({
  answeredAt: at,
  channel,
  signedBy,
  reason,
  version,
  file,
  isLate,
}: Endorsement): EndorsementAnswerDto | null {
  if (!at || !version) return null;
  return {
    ...{ at, signedBy, reason },
    channel: channel && CHANNEL_WORDS[channel],
    late: isLate,
    version: version.number,
    digest: version.digest,
    file: file && toFileDto(file),
  };
}

@Injectable()
export class EndorsementViews {
  constructor(
    private readonly db: EntityManager,
    private readonly reminders: EndorsementReminders,
    private readonly terms: ProjectTerms,
    private readonly clock: Clock,
  ) {}

  /** For its authors and staff. */
  async ofProject(actor: Actor, projectId: number): Promise<EndorsementDto[]> {
    const { project } = await readCase(this.db, actor, projectId);
    if (!isStaff(actor) && !isAuthor(actor, project))
      throw notFound('ningún visto bueno de ese proyecto');
    const current = await currentEndorsements(this.db, projectId);
    const place = ({ kind }: Endorsement): number => ENDORSEMENT_KINDS.indexOf(kind);
    return this.summaries(
      actor,
      current.sort((a, b) => place(a) - place(b) || a.name.localeCompare(b.name, 'es')),
    );
  }

  async one(actor: Actor, id: number): Promise<EndorsementDto> {
    const [summary] = await this.summaries(actor, [await overseenEndorsement(this.db, actor, id)]);
    return summary as EndorsementDto;
  }

  /** For staff. Nothing is awaited of a project that is out of the running. */
  async list(actor: Actor, filters: EndorsementQueryDto): Promise<EndorsementPageDto> {
    const query = endorsementsWithNames(this.db)
      .where(`${IS_CURRENT} AND NOT ${projectIs(...OUT_OF_THE_RUNNING)}`)
      .orderBy('project.convocatoriaId', 'DESC')
      .addOrderBy('project.registryNumber')
      .addOrderBy('endorsement.id');
    whereEquals(query, {
      'project.convocatoriaId': filters.convocatoriaId,
      'endorsement.status': filters.status,
    });
    whereMatches(query, ['project.title', 'endorsement.name'], filters.q);
    const { items, total } = await pageOf(query, filters);
    return { items: await this.summaries(actor, items), total };
  }

  async request(at: Date, endorsement: Endorsement): Promise<EndorsementRequestDto> {
    const { db } = this;
    const { kind, status, project, centerId, email } = endorsement;
    const facts = factsOf(endorsement, AS_ENDORSER);
    // A party that has left the project must not read the versions that came after.
    if (facts.isSuperseded) refuseWith(unlessStillAsked(facts));
    const term = status === 'pendiente' && (await termToAnswer(db, endorsement));
    const describe = await this.terms.describer(db, at);
    return {
      ...{ kind, status },
      label: endorsementLabel(endorsement),
      role: KIND_WORDS[kind].role,
      statement: endorsement.changeId
        ? `${AGREES_TO_CHANGE} ${endorsement.about}`
        : KIND_WORDS[kind].statement,
      change: endorsement.changeId ? endorsement.about : null,
      term: term ? describe(term, project.convocatoria.calendarId) : null,
      project: await briefOf(db, project, {
        centerId,
        memberEmail: kind === 'member' ? email : null,
      }),
      answer: answerOf({ ...endorsement, file: null }),
      respond: ENDORSEMENT_LIFECYCLE.action('responder', facts),
      stamp: endorsementStamp(endorsement),
    };
  }

  async summaries(actor: Actor, endorsements: readonly Endorsement[]): Promise<EndorsementDto[]> {
    const { db } = this;
    const today = this.clock.dayOf(actor.at);

    const describe = await this.terms.describer(db, actor.at);
    const summaries: EndorsementDto[] = [];
    for (const endorsement of endorsements) {
      const { id, kind, status, name, askedAt, project, center } = endorsement;
      const facts = factsOf(endorsement, partiesOf(actor, project));

      const isAsked = !unlessStillAsked(facts);
      const reach =
        isAsked && status === 'pendiente'
          ? await this.reminders.reachOf(db, today, endorsement)
          : undefined;
      const term = reach && (await termToAnswer(db, endorsement));
      const decides = (event: EndorsementEvent): ActionDto | undefined =>
        !unlessDecidable(facts) && !facts.isOwn
          ? ENDORSEMENT_LIFECYCLE.action(event, facts)
          : undefined;
      summaries.push({
        ...{ id, kind, status, name, askedAt },
        project: toProjectRef(actor, project),
        role: KIND_WORDS[kind].role + (endorsement.changeId ? ', por un cambio' : ''),
        target: `endorsement:${endorsement.partyKey}`,
        email: endorsement.email ?? (isStaff(actor) ? (center?.email ?? null) : null),
        term: term ? describe(term, project.convocatoria.calendarId) : null,
        reach: reach ? reachInWords(endorsement, reach) : null,
        answer: answerOf(endorsement),
        stamp: endorsementStamp(endorsement),
        actions: {
          remind:
            reach &&
            offeredIf(reach.byMail || reach.inPortal, unlessRemindable(endorsement, today, reach)),
          record: decides('registrar'),
          attach: offeredIf(isStaff(actor) && !unlessAttachable(actor, endorsement)),
          dispense: decides('dispensar'),
          reopen: decides('reabrir'),
        },
      });
    }
    return summaries;
  }
}
