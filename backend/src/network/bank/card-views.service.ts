import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { toFileDto } from '#files/file.dto';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { StoredFile } from '#model/files/stored-file.entity';
import { CardFile, ProjectCard } from '#model/network/card.entity';
import { CARD_LIFECYCLE } from '#model/network/card.lifecycle';
import { IS_BANKABLE } from '#model/network/card.scope';
import { readCase } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';
import { isAuthor, withProjectNames } from '#model/proyectos/project.scope';
import { introductionsWhere } from '#network/introductions/introductions.service';
import type { Actor } from '#platform/access/actor';
import { manyInBatches } from '#platform/database/batches';
import { whereMatches } from '#platform/database/queries';
import { found } from '#platform/http/api-error';
import { asAction, offeredIf } from '#platform/lifecycle/lifecycle';
import { toProjectRef } from '#proyectos/project-views.service';
import {
  type CardCase,
  cardCaseOf,
  cardStamp,
  unlessCardEditable,
  unlessWritten,
} from './card-case.js';
import { CardDto, CardFileDto, CardRowDto } from './card.dto.js';

@Injectable()
export class CardViews {
  constructor(private readonly db: EntityManager) {}

  async caseOf(actor: Actor, projectId: number): Promise<CardCase> {
    return cardCaseOf(this.db, actor, await readCase(this.db, actor, projectId));
  }

  async of(actor: Actor, projectId: number): Promise<CardDto> {
    const cardCase = await this.caseOf(actor, projectId);
    const { project, card, files, facts } = cardCase;
    const { status, summary, results, link, licence, remark } = card;
    const shown = (some: CardFile[]): CardFileDto[] =>
      some.map(({ file, description }) => ({ ...toFileDto(file), description }));
    const send = CARD_LIFECYCLE.action('enviar', facts);
    return {
      ...{ status, summary, results, link, licence, remark },
      isPublic: status === 'publicada' && !facts.barred,
      pictures: shown(files.filter(({ thumbnail }) => thumbnail)),
      materials: shown(files.filter(({ thumbnail }) => !thumbnail)),
      introductions: await introductionsWhere(this.db, { projectId, readerId: actor.userId }),
      stamp: cardStamp(cardCase),
      actions: {
        edit: offeredIf(
          isAuthor(actor, project) && status === 'borrador',
          unlessCardEditable(actor, cardCase),
        ),
        send: send?.allowed ? asAction(unlessWritten(cardCase)) : send,
        approve: CARD_LIFECYCLE.action('aprobar', facts),
        sendBack: facts.isOwn ? undefined : CARD_LIFECYCLE.action('devolver', facts),
        withdraw: CARD_LIFECYCLE.action('retirar', facts),
      },
    };
  }

  async file(actor: Actor, projectId: number, fileId: number): Promise<StoredFile> {
    const { files } = await this.caseOf(actor, projectId);
    return found(
      files.find((one) => one.fileId === fileId),
      'el archivo',
    ).file;
  }

  /** Each project of a call that can have a card, those that wait for approval first. */
  async ofConvocatoria(actor: Actor, convocatoriaId: number, q?: string): Promise<CardRowDto[]> {
    await visibleConvocatoria(this.db, actor, convocatoriaId);
    const query = withProjectNames(this.db.createQueryBuilder(Project, 'project'))
      .where(`convocatoria.id = :convocatoriaId AND ${IS_BANKABLE}`, { convocatoriaId })
      .orderBy('project.registryNumber');
    whereMatches(query, ['project.title', 'center.name'], q);
    const projects = await manyInBatches(query);
    const cards = await this.db.find(ProjectCard, {
      select: { projectId: true, status: true, consentedAt: true, publishedAt: true },
      where: { project: { convocatoriaId } },
    });
    const cardOf = new Map(cards.map((card) => [card.projectId, card]));
    return projects
      .map((project) => {
        const { status, consentedAt = null, publishedAt = null } = cardOf.get(project.id) ?? {};
        return {
          project: toProjectRef(actor, project),
          center: project.center?.name ?? '',
          status,
          consentedAt,
          publishedAt,
        };
      })
      .sort((a, b) => Number(b.status === 'pendiente') - Number(a.status === 'pendiente'));
  }
}
