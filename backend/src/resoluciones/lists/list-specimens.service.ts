import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { nextMeetingKind } from '#model/committee/meeting.entity';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { LIST_KINDS, type ListKind } from '#model/resoluciones/list-content';
import { TemplatePreviews } from '#official/templates/previews.service';
import { Clock } from '#platform/clock/clock';
import { spelledDay } from '#platform/clock/days';
import type { ListDraft } from './list-draft.js';
import { ListEffects } from './list-effects.service.js';
import { listValues } from './list-facts.js';
import { ListNotices } from './list-notices.service.js';
import { PublicationService } from './publication.service.js';

const BASIS = 'Con los datos de la lista tal como está ahora.';

/** Fills the previews of the templates that lists use, with the list that would be published now. */
@Injectable()
export class ListSpecimens implements OnModuleInit {
  constructor(
    private readonly previews: TemplatePreviews,
    private readonly publication: PublicationService,
    private readonly effects: ListEffects,
    private readonly notices: ListNotices,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    for (const key of [...LIST_KINDS, 'acta'] as const)
      this.previews.register(key, async (db, convocatoria, at) => {
        const draft = await this.draft(
          db,
          convocatoria,
          at,
          key === 'acta' ? nextMeetingKind(convocatoria) : key,
        );
        const facts = { ...draft, rows: draft.entries.map(({ row }) => row), termFor: null };
        const fecha = spelledDay(this.clock.dayOf(at));
        return {
          basis: BASIS,
          values: { ...listValues(facts, this.clock.zone), fecha, numero: '[Número de la lista]' },
        };
      });
    this.previews.register('aviso_lista', async (db, convocatoria, at) => {
      const { kind, entries, termEndsAt } = await this.draft(
        db,
        convocatoria,
        at,
        nextMeetingKind(convocatoria),
      );
      const list = { kind, termEndsAt, reason: null, termProjectIds: null };
      return entries.length > 0
        ? { basis: BASIS, values: this.notices.valuesFor(convocatoria, list, entries.slice(0, 1)) }
        : undefined;
    });
  }

  private async draft(
    db: EntityManager,
    convocatoria: Convocatoria,
    at: Date,
    kind: ListKind,
  ): Promise<ListDraft & { termEndsAt: Date | null }> {
    const term = await this.effects.termOf(db, at, convocatoria, kind, null);
    return {
      ...(await this.publication.draft(db, convocatoria, kind)),
      termEndsAt: term?.deadline ?? null,
    };
  }
}
