import { Injectable } from '@nestjs/common';
import { isEmail } from 'class-validator';
import { Any, EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { CENTER_CODE, readCode } from '#master-records/codes';
import { CenterHead } from '#model/master-records/center-head.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { fullName, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { type Day, spelledDay } from '#platform/clock/days';
import { lockExclusive } from '#platform/database/locks';
import { ImportResultDto } from '#platform/imports/import.dto';
import { cellsOf, LeftOut, type ReadRows, readRows, RowFault } from '#platform/imports/read-rows';
import type { ImportRequest } from '#platform/imports/receive-import';
import { type ImportPlan, runImport } from '#platform/imports/run-import';
import { Tally } from '#platform/imports/tally';
import { dayReader } from '#platform/imports/typed-days';
import { LIMITS } from '#platform/limits';
import type { ExportColumn } from '#platform/tables/column-choice';
import type { MappedRow } from '#platform/tables/column-mapping';
import type { ColumnSpec } from '#platform/tables/guess-columns';
import { CENTER_WORDS, CODE_WORDS, words } from '#platform/tables/header-words';
import { formatNumber } from '#platform/text/spanish';
import { plainEmail } from '#platform/text/tidy';
import { inTurns } from '#platform/workers/in-turns';
import { HeadDto } from './head.dto.js';
import {
  accountFault,
  HeadsService,
  type Term,
  termFault,
  termInOfficeWords,
} from './heads.service.js';

type Field = 'code' | 'email' | 'startsOn' | 'endsOn';

const HEAD_WORDS = words('director directora direccion directiva titular persona');
const DAY = { required: false, qualifiers: words('fecha data dia de mandato cargo') };

const COLUMNS: readonly ColumnSpec<Field>[] = [
  {
    field: 'code',
    label: 'Código del centro',
    required: true,
    synonyms: CODE_WORDS,
    of: CENTER_WORDS,
  },
  {
    field: 'email',
    label: 'Correo de la persona',
    required: true,
    synonyms: words('correo email mail correu eposta'),
    of: HEAD_WORDS,
    qualifiers: words('electronico electronic e corporativo cuenta'),
    holds: /@/,
    max: 254,
  },
  {
    ...DAY,
    field: 'startsOn',
    label: 'Desde',
    synonyms: words('desde inicio nombramiento primer_dia toma_de_posesion alta'),
  },
  { ...DAY, field: 'endsOn', label: 'Hasta', synonyms: words('hasta fin cese ultimo_dia baja') },
];

/** The same columns that the import reads, and two names for people. */
export const headColumns = (): ExportColumn<HeadDto>[] => [
  { key: 'code', header: 'Código del centro', width: 18, value: (row) => row.centerCode },
  { key: 'center', header: 'Centro', width: 40, value: (row) => row.center.name },
  { key: 'person', header: 'Persona', width: 30, value: (row) => row.person.name },
  { key: 'email', header: 'Correo de la persona', width: 34, value: (row) => row.email },
  { key: 'startsOn', header: 'Desde', type: 'date', value: (row) => row.startsOn },
  { key: 'endsOn', header: 'Hasta', type: 'date', value: (row) => row.endsOn },
];

interface HeadRow {
  code: string;
  email: string;
  startsOn?: Day;
  /** It is undefined if the file has no such column, and then a stored end stays. */
  endsOn?: Day | null;
}

/** Names existing accounts as heads. It creates no account, and ends nobody's term unless a row says so. */
@Injectable()
export class HeadImport {
  constructor(
    private readonly db: EntityManager,
    private readonly heads: HeadsService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  import(actor: Actor, request: ImportRequest): Promise<ImportResultDto> {
    return runImport(
      this.db,
      { columns: COLUMNS, plan: (tx, rows) => this.plan(tx, actor, rows) },
      request,
    );
  }

  private async plan(
    tx: EntityManager,
    actor: Actor,
    mapped: Iterable<MappedRow<Field>>,
  ): Promise<ImportPlan> {
    await lockExclusive(tx, 'masterRecords');
    const { items, errors, leftOut } = await readHeads(mapped);
    const rows = [...items.values()];
    if (rows.length > LIMITS.importAccounts)
      errors.push({
        row: 0,
        message: `Se pueden importar ${formatNumber(LIMITS.importAccounts)} direcciones de una vez como mucho.`,
      });
    const wanted = rows.slice(0, LIMITS.importAccounts);
    const centers = new Map(
      (await tx.findBy(EducationalCenter, { code: Any(wanted.map(({ item }) => item.code)) })).map(
        (one) => [one.code, one],
      ),
    );
    const users = new Map(
      (
        await tx.findBy(User, {
          email: Any(wanted.map(({ item }) => item.email)),
          holdsEmail: true,
        })
      ).map((one) => [one.email, one]),
    );
    const terms: (Term & { id?: number })[] = await tx.findBy(CenterHead, {
      userId: Any([...users.values()].map(({ id }) => id)),
    });
    const today = this.clock.dayOf(actor.at);

    const tally = new Tally();
    const changed = new Set<(typeof terms)[number]>();
    for await (const { row, item } of inTurns(wanted)) {
      const [center, user] = [centers.get(item.code), users.get(item.email)];
      if (!center || !user) {
        errors.push({
          row,
          message: center
            ? `No hay ninguna cuenta con el correo ${item.email}: invítala antes en Usuarios.`
            : `No hay ningún centro con el código ${item.code}.`,
        });
        continue;
      }
      const own = terms.filter(
        ({ userId, centerId }) => userId === user.id && centerId === center.id,
      );
      // A row with no first day is the term that has not ended, or else one that starts today.
      const stored = own.find(({ startsOn, endsOn }) =>
        item.startsOn
          ? startsOn === item.startsOn
          : !endsOn || endsOn >= today || endsOn === item.endsOn,
      );
      const term = {
        ...{ centerId: center.id, userId: user.id },
        startsOn: stored?.startsOn ?? item.startsOn ?? today,
        endsOn: item.endsOn === undefined ? (stored?.endsOn ?? null) : item.endsOn,
      };
      if (stored?.endsOn === term.endsOn) {
        tally.unchanged += 1;
        continue;
      }
      const message =
        (user.id === actor.userId
          ? 'Tu propio nombramiento debe gestionarlo otra persona.'
          : undefined) ??
        (stored
          ? undefined
          : center.isActive
            ? accountFault(user)
            : `El centro ${center.code} está de baja.`) ??
        termFault(
          user,
          term,
          own.filter((one) => one !== stored),
        )?.[1];
      if (message) {
        errors.push({ row, message });
        continue;
      }
      if (!stored) terms.push(term);
      changed.add(stored ? Object.assign(stored, term) : term);
      tally.add(
        row,
        !stored,
        () => `${center.name} · ${fullName(user)} · ${termInOfficeWords(term)}`,
      );
    }

    return {
      errors: errors.sort((a, b) => a.row - b.row),
      leftOut,
      tally,
      apply: async (entry) => {
        for (const term of changed) {
          await tx.save(CenterHead, { ...term });
          await this.heads.takeOffice(tx, actor, term, term.id === undefined);
        }
        await this.audit.record(tx, actor, 'head.import', entry);
      },
    };
  }
}

async function readHeads(mapped: Iterable<MappedRow<Field>>): Promise<ReadRows<HeadRow>> {
  const readDay = await dayReader(cellsOf(mapped, 'startsOn', 'endsOn'));
  return readRows(mapped, {
    columns: COLUMNS,
    identify: ({ code, email, startsOn }) =>
      `La dirección de ${email} en el centro ${code}${startsOn ? ` desde el ${spelledDay(startsOn)}` : ''}`,
    read(values): HeadRow | RowFault | LeftOut {
      const code = readCode(values.code, CENTER_CODE);
      if (code instanceof RowFault) return code;
      const email = plainEmail(values.email ?? '');
      if (!email) return new LeftOut(`El centro ${code} no indica quién lo dirige.`);
      if (!isEmail(email)) return new RowFault(`«${values.email}» no es un correo válido.`);
      const startsOn = values.startsOn ? readDay(values.startsOn) : undefined;
      if (startsOn instanceof RowFault) return startsOn;
      const endsOn = values.endsOn === '' ? null : values.endsOn && readDay(values.endsOn);
      return endsOn instanceof RowFault ? endsOn : { code, email, startsOn, endsOn };
    },
  });
}
