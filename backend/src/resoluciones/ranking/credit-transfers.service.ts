import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { unlessDeciding } from '#model/convocatorias/convocatoria.lifecycle';
import { CreditTransfer } from '#model/resoluciones/credit-transfer.entity';
import type { Actor } from '#platform/access/actor';
import { invalidFields } from '#platform/http/api-error';
import { type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { formatEuros } from '#platform/text/spanish';
import { unlessImpartial } from '#model/proyectos/impartiality';
import { type CreditTerms, creditTermsOf, poolIdOf, poolsOf } from './pools.js';
import type { CreditTransferDto } from './ranking.dto.js';
import { currentTable } from './resolved-table.js';

@Injectable()
export class CreditTransfers {
  constructor(
    private readonly db: EntityManager,
    private readonly audit: AuditService,
  ) {}

  /** Staff can move only the credit that the ranking, or the awards that stand, leave unused. */
  transfer(
    actor: Actor,
    convocatoriaId: number,
    { fromPoolId, toPoolId, amount, reason }: CreditTransferDto,
    seen?: Seen,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, convocatoriaId);
      refuseWith(await unlessMovable(tx, actor, convocatoria));
      requireSeen(
        seen,
        transfersStamp(await creditTermsOf(tx, convocatoria)),
        'El reparto del crédito',
      );
      const { pools } = (await currentTable(tx, convocatoria)).heading;
      const [from, to] = [fromPoolId, toPoolId].map((id) =>
        pools.find((pool) => pool.id === id && !pool.noMoney),
      );
      if (!from) throw invalidFields({ fromPoolId: 'Elige de dónde sale el crédito.' });
      if (!to || to === from)
        throw invalidFields({ toPoolId: 'Elige un destino distinto del origen.' });
      if (amount > from.credit - from.awarded)
        throw invalidFields({
          amount: `En «${from.name}» solo quedan ${formatEuros(from.credit - from.awarded)} sin repartir.`,
        });

      await tx.insert(CreditTransfer, {
        convocatoriaId,
        fromTypeId: fromPoolId,
        toTypeId: toPoolId,
        amount,
        reason,
        decidedAt: actor.at,
      });
      await this.audit.record(tx, actor, 'ranking.transfer', {
        subjectId: convocatoriaId,
        note: inWords(amount, from.name, to.name, reason),
      });
    });
  }
}

export async function unlessMovable(
  db: EntityManager,
  actor: Actor,
  convocatoria: Convocatoria,
): Promise<Refusal> {
  return (
    unlessDeciding(convocatoria, actor.at) ??
    unlessImpartial(db, actor, convocatoria.id, 'traspasar crédito')
  );
}

export function transfersStamp({ transfers }: CreditTerms<CreditTransfer>): string {
  return stampOf(transfers.map(({ id }) => id));
}

function inWords(amount: number, from: string, to: string, reason: string): string {
  return `Pasan ${formatEuros(amount)} de «${from}» a «${to}». Motivo: ${reason}`;
}

export function transfersInWords(terms: CreditTerms<CreditTransfer>): string[] {
  const pools = poolsOf(terms);
  const nameOf = (typeId: number | null): string =>
    pools.find(({ id }) => id === poolIdOf(terms.types, typeId))?.name ?? 'Crédito sin asignar';
  return terms.transfers.map(({ amount, fromTypeId, toTypeId, reason }) =>
    inWords(amount, nameOf(fromTypeId), nameOf(toTypeId), reason),
  );
}
