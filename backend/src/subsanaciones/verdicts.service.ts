import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type Subsanacion, SubsanacionItem } from '#model/subsanaciones/subsanacion.entity';
import { SUBSANACION_LIFECYCLE } from '#model/subsanaciones/subsanacion.lifecycle';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { ownerNews } from './subsanacion-news.js';
import {
  type LockedSubsanacion,
  SubsanacionTransitions,
} from './subsanacion-transitions.service.js';
import type { VerdictDto } from './subsanacion.dto.js';

export type Verdict = Pick<
  SubsanacionItem,
  'id' | 'target' | 'label' | 'reveals' | 'verifierComment'
> & {
  accepted: boolean;
};

@Injectable()
export class Verdicts {
  constructor(
    private readonly transitions: SubsanacionTransitions,
    private readonly notices: NoticesService,
  ) {}

  /** Closes an answered subsanación of any kind, and tells its authors. What comes into force is the caller's matter. */
  async record(
    tx: EntityManager,
    actor: Actor,
    locked: LockedSubsanacion,
    decisions: readonly VerdictDto[],
  ): Promise<Verdict[]> {
    refuseWith(SUBSANACION_LIFECYCLE.refusal('verificar', locked.facts));
    const { id, project } = locked.subsanacion;
    const verdicts = verdictsFor(locked.subsanacion, decisions);
    for (const { id: itemId, accepted, verifierComment } of verdicts) {
      await tx.update(SubsanacionItem, itemId, { accepted, verifierComment });
    }
    const rejected = verdicts.filter(({ accepted }) => !accepted);
    const note = `Apartados aceptados: ${verdicts.length - rejected.length} de ${verdicts.length}.`;
    await this.transitions.apply(tx, actor, locked, 'verificar', {
      outcome: rejected.length === 0 ? 'verificada' : 'rechazada',
      columns: { closedAt: actor.at },
      note,
    });
    const news = ownerNews(
      id,
      project,
      rejected.length > 0 ? 'Subsanación con apartados rechazados' : 'Subsanación verificada',
      [note, ...rejected.map(({ label, verifierComment }) => `${label}: ${verifierComment}`)].join(
        '\n',
      ),
    );
    await this.notices.toAuthors(tx, actor, news);
    return verdicts;
  }
}

function verdictsFor({ items }: Subsanacion, decisions: readonly VerdictDto[]): Verdict[] {
  const verdicts = items.map(({ id, target, reveals, label }) => {
    const index = decisions.findIndex(({ itemId }) => itemId === id);
    const decision = decisions[index];
    if (!decision) throw invalidFields({ items: `Acepta o rechaza «${label}».` });
    if (!decision.accepted && !decision.comment) {
      throw invalidFields({ [`items.${index}.comment`]: `Explica por qué rechazas «${label}».` });
    }
    return {
      id,
      target,
      label,
      reveals,
      accepted: decision.accepted,
      verifierComment: decision.comment || null,
    };
  });
  if (decisions.length > items.length) {
    throw invalidFields({ items: 'Hay decisiones repetidas o que no son de esta subsanación.' });
  }
  return verdicts;
}
