import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { ProjectCard } from '#model/network/card.entity';
import { CARD_LIFECYCLE, type CardEvent } from '#model/network/card.lifecycle';
import { publicCards } from '#model/network/card.scope';
import { onCase } from '#model/proyectos/project-case';
import { Introductions } from '#network/introductions/introductions.service';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { stemsOf } from '#platform/database/stems';
import { upsert } from '#platform/database/upsert';
import { DomainEvents } from '#platform/events/domain-events';
import { found, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { PATHS } from '#platform/paths';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { LICENCES } from '#platform/text/licences';
import { ProjectTransferred } from '#proyectos/project.events';
import { projectNews } from '#work/project-news';
import {
  type CardCase,
  cardCaseOf,
  cardStamp,
  unlessCardEditable,
  unlessWritten,
} from './card-case.js';
import { CardTextDto, ConsentDto } from './card.dto.js';

const INDEX_CARD = `UPDATE project_card card SET stems =
    setweight(${stemsOf('project.title')}, 'A') || setweight(${stemsOf('card.summary')}, 'B') ||
    ${stemsOf(`concat_ws(' ', card.results, center.name, center.municipality, center.island, center.province,
      (SELECT string_agg(name, ' ') FROM professional_family WHERE id = ANY(version.family_ids)),
      (SELECT string_agg(description, ' ') FROM card_file WHERE project_id = project.id))`)}
  FROM project JOIN educational_center center ON center.id = project.center_id
    JOIN project_version version ON version.id = project.version_in_force_id
  WHERE project.id = $1 AND card.project_id = project.id`;

/** Every way back to a draft ends the consent, so nothing returns to the bank without a new one. */
const DOWN = { consentedAt: null, publishedAt: null, stems: null };

@Injectable()
export class Cards implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly introductions: Introductions,
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  /** A card is never published on a consent that its giver can no longer take back. */
  onModuleInit(): void {
    this.events.on(ProjectTransferred, async (tx, { project }) => {
      const remark =
        'El proyecto ha cambiado de responsable, que tiene que dar su propio consentimiento.';
      await tx.update(
        ProjectCard,
        { projectId: project.id, status: 'pendiente' },
        { ...DOWN, status: 'borrador', remark },
      );
    });
  }

  save(
    actor: Actor,
    projectId: number,
    { summary, results, link = '', licence }: CardTextDto,
    seen?: Seen,
  ): Promise<void> {
    return this.onCard(actor, projectId, async (tx, cardCase) => {
      refuseWith(unlessCardEditable(actor, cardCase));
      requireSeen(seen, cardStamp(cardCase), 'La ficha');
      await upsert(tx, ProjectCard, { ...cardCase.card, summary, results, link, licence });
    });
  }

  send(actor: Actor, projectId: number, { consents }: ConsentDto, seen?: Seen): Promise<void> {
    return this.onCard(actor, projectId, async (tx, cardCase) => {
      refuseWith(CARD_LIFECYCLE.refusal('enviar', cardCase.facts) ?? unlessWritten(cardCase));
      requireSeen(seen, cardStamp(cardCase), 'La ficha');
      if (!consents)
        throw invalidFields({ consents: 'Sin tu consentimiento, la ficha no se puede publicar.' });
      const note = `Licencia ${LICENCES[cardCase.card.licence].name}.`;
      await this.apply(tx, actor, cardCase, 'enviar', { consentedAt: actor.at, remark: '' }, note);
    });
  }

  approve(actor: Actor, projectId: number, seen?: Seen): Promise<void> {
    return this.onCard(actor, projectId, async (tx, cardCase) => {
      refuseWith(CARD_LIFECYCLE.refusal('aprobar', cardCase.facts));
      requireSeen(seen, cardStamp(cardCase), 'La ficha');
      await this.apply(tx, actor, cardCase, 'aprobar', { publishedAt: actor.at });
      await tx.query(INDEX_CARD, [projectId]);
      await this.tell(
        tx,
        actor,
        cardCase,
        'Ficha publicada',
        'Ya está en el banco de proyectos. Su responsable puede retirarla cuando quiera.',
      );
    });
  }

  /** It also takes down a card that is published. */
  sendBack(actor: Actor, projectId: number, remark: string): Promise<void> {
    return this.onCard(actor, projectId, async (tx, cardCase) => {
      await this.apply(tx, actor, cardCase, 'devolver', { ...DOWN, remark }, remark);
      const subject =
        cardCase.card.status === 'publicada' ? 'Ficha retirada del banco' : 'Ficha devuelta';
      await this.tell(
        tx,
        actor,
        cardCase,
        subject,
        `Motivo: ${remark}\n\nPuedes corregirla y enviarla de nuevo.`,
      );
    });
  }

  withdraw(actor: Actor, projectId: number): Promise<void> {
    return this.onCard(actor, projectId, (tx, cardCase) =>
      this.apply(tx, actor, cardCase, 'retirar', DOWN),
    );
  }

  writeToOwner(actor: Actor, projectId: number, text: string): Promise<void> {
    return this.db.transaction(async (tx) => {
      const { project } = found(
        await publicCards(tx)
          .addSelect(['project.id', 'project.title', 'project.ownerId'])
          .andWhere({ projectId })
          .getOne(),
        'la ficha',
      );
      await this.introductions.send(tx, actor, { projectId }, project.ownerId, text, {
        title: `Te escriben por tu ficha: ${project.title}`,
        path: PATHS.project(projectId, 'ficha'),
      });
    });
  }

  onCard(
    actor: Actor,
    projectId: number,
    command: (tx: EntityManager, cardCase: CardCase) => Promise<void>,
  ): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, projectCase) =>
      command(tx, await cardCaseOf(tx, actor, projectCase)),
    );
  }

  private async apply(
    tx: EntityManager,
    actor: Actor,
    { project, facts }: CardCase,
    event: CardEvent,
    changes: Partial<CardCase['card']>,
    note?: string,
  ): Promise<void> {
    await tx.update(ProjectCard, project.id, {
      ...changes,
      status: CARD_LIFECYCLE.next(event, facts),
    });
    await this.audit.onProject(tx, actor, `card.${event}`, project.id, { note });
  }

  private tell(
    tx: EntityManager,
    actor: Actor,
    { project }: CardCase,
    subject: string,
    body: string,
  ): Promise<void> {
    const news = projectNews(project, subject, body, PATHS.project(project.id, 'ficha'));
    return this.notices.toAuthors(tx, actor, { ...news, informal: true });
  }
}
