import { Injectable } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { EntityManager } from 'typeorm';
import { ConvocatoriaInputDto } from '#convocatorias/convocatoria-input.dto';
import { ConvocatoriasService } from '#convocatorias/convocatorias.service';
import { ProjectTypesService } from '#convocatorias/project-types.service';
import { RubricEditing } from '#convocatorias/rubrics/rubric-editing.service';
import { ConvocatoriaFile } from '#model/convocatorias/convocatoria-file.entity';
import { BasesReading } from '#model/gara/bases-reading.entity';
import type { Actor } from '#platform/access/actor';
import { incomplete } from '#platform/http/api-error';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { reviewOf } from './proposal-review.js';
import { proposalOf, tickedIn } from './proposal.js';
import { readingStamp } from './reading-view.js';
import { lockReading } from './stored-reading.js';

/** Makes a draft call of a reviewed reading, through the same commands as the portal's own forms. */
@Injectable()
export class BasesDrafts {
  constructor(
    private readonly db: EntityManager,
    private readonly convocatorias: ConvocatoriasService,
    private readonly types: ProjectTypesService,
    private readonly rubrics: RubricEditing,
  ) {}

  /** All of it is made, or nothing. Sent again, it makes no other. */
  create(actor: Actor, calendarId: number, seen?: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      const reading = await lockReading(tx, actor.userId);
      requireSeen(seen, readingStamp(reading), 'La propuesta');
      if (reading.convocatoriaId) return;
      const proposal = proposalOf(reading);
      const [obstacle] = reviewOf(tickedIn(reading), proposal).obstacles;
      if (obstacle) throw incomplete(obstacle, {});

      const input = plainToInstance(ConvocatoriaInputDto, { ...proposal.convocatoria, calendarId });
      const convocatoriaId = await this.convocatorias.create(actor, input, tx);
      // Types that share a credit must share their rubric, so equal ones are made once.
      const rubricIds = new Map<string, number>();
      const isOneRubric =
        new Set(proposal.types.map(({ rubric }) => JSON.stringify(rubric))).size === 1;
      for (const type of proposal.types) {
        const key = JSON.stringify(type.rubric);
        if (type.rubric && !rubricIds.has(key)) {
          const name = isOneRubric
            ? 'Criterios de las bases'
            : `Criterios de ${type.name}`.slice(0, 200);
          rubricIds.set(
            key,
            await this.rubrics.create(
              actor,
              { ...type.rubric, name, description: '', convocatoriaId },
              tx,
            ),
          );
        }
        await this.types.create(
          actor,
          convocatoriaId,
          { ...type, rubricId: rubricIds.get(key) ?? null },
          tx,
        );
      }
      await tx.update(BasesReading, actor.userId, { convocatoriaId, fileId: null });
      await tx.insert(ConvocatoriaFile, {
        convocatoriaId,
        fileId: reading.fileId as number,
        kind: 'bases',
      });
    });
  }
}
