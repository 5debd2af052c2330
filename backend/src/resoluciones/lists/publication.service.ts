import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { LIST_TITLES, type ListKind } from '#model/resoluciones/list-content';
import { isResolutionOutdated, lastList } from '#model/resoluciones/list.scope';
import { ListEntry, PublishedList } from '#model/resoluciones/published-list.entity';
import { Papers } from '#official/papers.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { conflict } from '#platform/http/api-error';
import { randomToken } from '#platform/keys/digest';
import { Keys } from '#platform/keys/keys';
import { asAction, refuseWith } from '#platform/lifecycle/lifecycle';
import { insertBatchesOf } from '#platform/workers/insert-batches';
import { withTaxIdsMasked } from '#platform/text/tax-id';
import { unlessImpartial } from '#model/proyectos/impartiality';
import { toUnsettledDto } from '#resoluciones/ranking/ranking.service';
import { draftList, type ListDraft, tableToPublish } from './list-draft.js';
import { ListEffects } from './list-effects.service.js';
import type { ListPreviewDto, PublicationDto, PublishListDto } from './list.dto.js';
import { kindsFor, unlessReady } from './publication-rules.js';
import { registryNumbersOf } from './row-changes.js';
import { changesSince, toBeHeardOn, unheardIn, upheldUnchanged } from './since-provisional.js';

@Injectable()
export class PublicationService {
  constructor(
    private readonly db: EntityManager,
    private readonly effects: ListEffects,
    private readonly papers: Papers,
    private readonly audit: AuditService,
    private readonly keys: Keys,
    private readonly clock: Clock,
  ) {}

  /** Which lists the call can publish now, and why not the others. */
  stepsOf(actor: Actor, convocatoriaId: number): Promise<PublicationDto> {
    return this.inSnapshot(actor, convocatoriaId, async (tx, convocatoria) => {
      if (convocatoria.stage === 'archivada' || convocatoria.stage === 'anulada')
        return { steps: [], unsettled: [] };
      const table = await tableToPublish(tx, this.keys, convocatoria);
      const outdated: Record<ListKind, boolean> = {
        admision: false,
        provisional: (await unheardIn(tx, convocatoria, table)).length > 0,
        definitiva: await isResolutionOutdated(tx, convocatoriaId),
      };
      const steps = [];
      for (const kind of kindsFor(convocatoria)) {
        const refusal = await unlessReady(tx, convocatoria, kind, table, {
          at: actor.at,
          zone: this.clock.zone,
        });
        const published = (await lastList(tx, convocatoriaId, kind))?.number ?? null;
        steps.push({
          kind,
          title: LIST_TITLES[kind],
          published,
          outdated: outdated[kind],
          publish: asAction(refusal),
        });
      }
      return { steps, unsettled: table.unsettled.map(toUnsettledDto) };
    });
  }

  /** What would be published now. It stores nothing. */
  preview(
    actor: Actor,
    convocatoriaId: number,
    kind: ListKind,
  ): Promise<{ draft: ListDraft; view: ListPreviewDto; termProjectIds: number[] | null }> {
    return this.inSnapshot(actor, convocatoriaId, async (tx, convocatoria) => {
      if (!kindsFor(convocatoria).includes(kind))
        throw conflict('call_resolved', 'La convocatoria ya está resuelta.');
      const draft = await this.draft(tx, convocatoria, kind);
      const rows = draft.entries.map(({ row }) => row);
      const previous = await lastList(tx, convocatoriaId, kind);
      const compared =
        previous ??
        (kind === 'definitiva' ? await lastList(tx, convocatoriaId, 'provisional') : null);
      const heardIds = await toBeHeardOn(tx, previous, draft.entries);
      const changes = compared ? await changesSince(tx, compared, draft.entries) : [];
      const view: ListPreviewDto = {
        content: { ...draft.heading, rows, digest: draft.digest },
        changes,
        upheldUnchanged: await upheldUnchanged(tx, compared, rows, changes),
        termEndsAt:
          (await this.effects.termOf(tx, actor.at, convocatoria, kind, heardIds))?.deadline ?? null,
        termFor: registryNumbersOf(heardIds, rows),
        replaces: previous?.number ?? null,
        meetingOn: draft.minutes.meeting?.heldOn ?? null,
        notice: previous?.notice ?? '',
        publish: asAction(
          await unlessReady(tx, convocatoria, kind, draft, {
            at: actor.at,
            zone: this.clock.zone,
          }),
        ),
      };
      return { draft, view, termProjectIds: heardIds };
    });
  }

  /** Returns its number. Of two at once, the second finds the first, and is refused. */
  publish(actor: Actor, convocatoriaId: number, input: PublishListDto): Promise<number> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, convocatoriaId);
      refuseWith(await unlessImpartial(tx, actor, convocatoriaId, 'publicar estas listas'));
      return this.issue(tx, actor, convocatoria, input);
    });
  }

  /** The caller holds the call's lock, and has no stake in it. */
  async issue(
    tx: EntityManager,
    actor: Actor,
    convocatoria: Convocatoria,
    input: PublishListDto,
  ): Promise<number> {
    const { kind } = input;
    const draft = await this.draft(tx, convocatoria, kind);
    refuseWith(
      await unlessReady(tx, convocatoria, kind, draft, { at: actor.at, zone: this.clock.zone }),
    );
    const previous = await lastList(tx, convocatoria.id, kind);
    const notice = withTaxIdsMasked(input.notice ?? previous?.notice ?? '');
    if (previous) requireCorrection(previous, draft, input.reason, notice);
    if (input.digest && input.digest !== draft.digest)
      throw conflict(
        'stale_version',
        'La lista ha cambiado desde que la revisaste: vuelve a revisarla.',
      );

    const { heading, minutes, digest, entries } = draft;
    const termProjectIds = await toBeHeardOn(tx, previous, entries);
    const term = await this.effects.termOf(tx, actor.at, convocatoria, kind, termProjectIds);
    const list = await tx.save(PublishedList, {
      ...{ kind, heading, minutes, digest, notice, termProjectIds },
      convocatoriaId: convocatoria.id,
      number: (await tx.countBy(PublishedList, { convocatoriaId: convocatoria.id })) + 1,
      reason: previous ? withTaxIdsMasked(input.reason ?? '') : null,
      termEndsAt: term?.deadline ?? null,
      verificationCode: randomToken(),
      publishedById: actor.userId,
      publishedAt: actor.at,
    });
    const stored = entries.map(({ row, detail }, place) => ({
      listId: list.id,
      projectId: row.projectId,
      place,
      row,
      detail,
    }));
    for (const some of insertBatchesOf(stored)) await tx.insert(ListEntry, some);

    await this.audit.record(tx, actor, 'list.publish', {
      subjectId: list.id,
      note: `${LIST_TITLES[kind]}, n.º ${list.number} de «${convocatoria.title}».`,
    });
    await this.effects.apply(tx, { actor, convocatoria, list, entries, term });
    return list.number;
  }

  async draft(db: EntityManager, convocatoria: Convocatoria, kind: ListKind): Promise<ListDraft> {
    return draftList(db, this.keys, convocatoria, kind, await this.papers.of(db, convocatoria.id));
  }

  private inSnapshot<Result>(
    actor: Actor,
    convocatoriaId: number,
    work: (tx: EntityManager, convocatoria: Convocatoria) => Promise<Result>,
  ): Promise<Result> {
    return this.db.transaction('REPEATABLE READ', async (tx) => {
      const convocatoria = await visibleConvocatoria(tx, actor, convocatoriaId);
      refuseWith(
        await unlessImpartial(tx, actor, convocatoriaId, 'preparar ni publicar estas listas'),
      );
      return work(tx, convocatoria);
    });
  }
}

function requireCorrection(
  previous: PublishedList,
  draft: ListDraft,
  reason: string | undefined,
  notice: string,
): void {
  if (previous.digest === draft.digest && previous.notice === notice)
    throw conflict(
      'already_published',
      `Ya está publicada, sin ningún cambio: es la lista n.º ${previous.number}.`,
    );
  if (!reason)
    throw conflict(
      'already_published',
      `Ya está publicada la lista n.º ${previous.number}. Para sustituirla hace falta un motivo.`,
    );
}
