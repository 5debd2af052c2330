import { Injectable } from '@nestjs/common';
import { Any, EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { AwaitedCoauthor } from '#model/proyectos/awaited-coauthor.entity';
import { activeRolesOf, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { byPrecedence } from '#platform/access/roles';
import { batchesOf, readInBatches } from '#platform/database/batches';
import { lockExclusive, lockShared } from '#platform/database/locks';
import { readRows, RowFault } from '#platform/imports/read-rows';
import type { ImportRequest } from '#platform/imports/receive-import';
import { runImport, type ImportPlan } from '#platform/imports/run-import';
import { Tally } from '#platform/imports/tally';
import { LIMITS } from '#platform/limits';
import type { MappedRow } from '#platform/tables/column-mapping';
import { formatNumber } from '#platform/text/spanish';
import { lockAccount, moveToCenter } from '#users/account-changes';
import { InvitationsService } from '#users/invitations.service';
import { UserAdministration } from '#users/user-administration.service';
import { requireManages } from '#users/user-management.rules';
import type { InvitationDto } from '#users/user.dto';
import {
  accountChange,
  type AccountChange,
  changesNothing,
  describeChange,
} from './account-change.js';
import { USER_COLUMNS, type UserField } from './user-columns.js';
import type {
  ImportedInvitationDto,
  UserImportOptionsDto,
  UserImportResultDto,
} from './user-import.dto.js';
import { personReader } from './user-rows.js';

@Injectable()
export class UserImport {
  constructor(
    private readonly db: EntityManager,
    private readonly invitations: InvitationsService,
    private readonly administration: UserAdministration,
    private readonly audit: AuditService,
  ) {}

  async import(
    actor: Actor,
    request: ImportRequest<UserImportOptionsDto>,
  ): Promise<UserImportResultDto> {
    const { defaultRole } = request.options;
    if (defaultRole) requireManages(actor, [defaultRole]);
    const invitations: ImportedInvitationDto[] = [];

    const plan = async (
      tx: EntityManager,
      rows: Iterable<MappedRow<UserField>>,
    ): Promise<ImportPlan> => {
      await lockShared(tx, 'masterRecords');
      await lockExclusive(tx, 'administradores');
      const { changed, tally, errors, leftOut } = await readAccounts(
        tx,
        actor,
        rows,
        request.options,
      );
      if (changed.length > LIMITS.importAccounts) {
        const message = `No se pueden crear o cambiar más de ${formatNumber(LIMITS.importAccounts)} cuentas a la vez: divide el archivo.`;
        errors.unshift({ row: 0, message });
      }
      return {
        errors,
        tally,
        leftOut,
        apply: async (entry) => {
          for (const item of await coauthorsLast(tx, changed)) {
            const invitation = await (item.userId
              ? this.extend(tx, actor, item.userId, item)
              : this.invite(tx, actor, item));
            if (invitation) invitations.push({ ...invitation, email: item.email });
          }
          await this.audit.record(tx, actor, 'user.import', entry);
        },
      };
    };
    const result = await runImport(this.db, { columns: USER_COLUMNS, plan }, request);
    return { ...result, invitations };
  }

  private async invite(
    tx: EntityManager,
    actor: Actor,
    { email, firstName, lastName, roles, center, families }: AccountChange,
  ): Promise<InvitationDto> {
    const invitee = { email, firstName, lastName, roles, educationalCenterId: center?.id };
    const invitation = await this.invitations.bringIn(tx, actor, invitee);
    if (families.length > 0)
      await tx.update(User, invitation.userId, {
        expertiseFamilyIds: families.map(({ id }) => id),
      });
    return invitation;
  }

  private async extend(
    tx: EntityManager,
    actor: Actor,
    userId: number,
    { roles, center, families }: AccountChange,
  ): Promise<InvitationDto | undefined> {
    const user = await lockAccount(tx, userId);
    const { invitation } = await this.administration.setRoles(
      tx,
      actor,
      user,
      byPrecedence([...activeRolesOf(user), ...roles]),
    );
    if (!center && families.length === 0) return invitation;
    const expertiseFamilyIds = [...user.expertiseFamilyIds, ...families.map(({ id }) => id)];
    await moveToCenter(tx, user, center?.id, actor.at);
    await tx.update(User, userId, { expertiseFamilyIds });
    await this.audit.record(tx, actor, 'user.update', {
      aboutId: userId,
      details: { educationalCenterId: center?.id, expertiseFamilyIds },
    });
    return invitation;
  }
}

/** Letting in an awaited co-author locks their draft until the import ends, so that is left for last. */
async function coauthorsLast(
  tx: EntityManager,
  changes: readonly AccountChange[],
): Promise<AccountChange[]> {
  const awaited = await tx.findBy(AwaitedCoauthor, {
    email: Any(changes.map(({ email }) => email)),
  });
  const emails = new Set(awaited.map(({ email }) => email));
  const locksDraft = ({ email, displaces }: AccountChange): number =>
    Number(emails.has(email) || displaces !== undefined);
  return changes.toSorted((a, b) => locksDraft(a) - locksDraft(b));
}

async function readAccounts(
  tx: EntityManager,
  actor: Actor,
  rows: Iterable<MappedRow<UserField>>,
  { defaultRole, dryRun }: UserImportOptionsDto,
): Promise<Omit<ImportPlan, 'apply'> & { changed: AccountChange[] }> {
  const centers = readInBatches(tx, tx.createQueryBuilder(EducationalCenter, 'center'));
  const { errors, leftOut, ...people } = await readRows(rows, {
    columns: USER_COLUMNS,
    read: await personReader(centers, await tx.find(ProfessionalFamily)),
    identify: ({ email }) => `El correo ${email}`,
  });
  const tally = new Tally();
  const changed: AccountChange[] = [];
  for (const batch of batchesOf(people.items.values())) {
    const emails = batch.map(({ item }) => item.email);
    // The accounts are locked so that none changes its address between its match and its new role.
    if (!dryRun)
      await tx.query('SELECT FROM app_user WHERE email = ANY($1) ORDER BY id FOR SHARE', [emails]);
    const users = await tx.find(User, {
      where: { email: Any(emails), holdsEmail: true },
      relations: { roleAssignments: true },
    });
    const byEmail = new Map(users.map((user) => [user.email, user]));
    for (const { row, item: person } of batch) {
      const item = accountChange(actor, person, byEmail.get(person.email), defaultRole);
      if (item instanceof RowFault) errors.push({ row, message: item.message });
      else if (changesNothing(item)) tally.unchanged += 1;
      else {
        tally.add(row, !item.userId, () => describeChange(item));
        // One past the limit is enough to refuse them all.
        if (changed.length <= LIMITS.importAccounts) changed.push(item);
      }
    }
  }
  return { changed, tally, leftOut, errors: errors.sort((a, b) => a.row - b.row) };
}
