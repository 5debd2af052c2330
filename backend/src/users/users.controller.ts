import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  Command,
  CurrentActor,
  OwnAccount,
  Read,
  Requires,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { invalidFields } from '#platform/http/api-error';
import { type BulkResultDto, inBulk } from '#platform/http/bulk.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { AddressAdministration } from './address-administration.service.js';
import { AddressDto } from './enrolment.dto.js';
import { InvitationsService } from './invitations.service.js';
import { UserAdministration } from './user-administration.service.js';
import {
  BulkUserChangesDto,
  ChangedUserDto,
  InvitationDto,
  InviteUserDto,
  ManagedUserDto,
  RoleAssignmentDto,
  UserChangesDto,
  UserPageDto,
  UserQueryDto,
} from './user.dto.js';
import { UsersService } from './users.service.js';

@ApiTags('users')
@Controller('users')
export class UsersController {
  constructor(
    private readonly users: UsersService,
    private readonly invitations: InvitationsService,
    private readonly administration: UserAdministration,
    private readonly addresses: AddressAdministration,
  ) {}

  /** Searches the accounts. */
  @Read('users.manage')
  listUsers(@CurrentActor() actor: Actor, @Query() filters: UserQueryDto): Promise<UserPageDto> {
    return this.users.list(actor, filters);
  }

  /** Creates an account, and the one-use link with which its owner sets a password. */
  @Post('invitations')
  @Requires('users.manage')
  inviteUser(@CurrentActor() actor: Actor, @Body() invitee: InviteUserDto): Promise<InvitationDto> {
    return this.invitations.invite(actor, invitee);
  }

  /** Replaces the link of an invitation that has not been accepted. */
  @Post(':userId/invitation')
  @Requires('users.manage')
  renewInvitation(
    @CurrentActor() actor: Actor,
    @IdParam('userId') userId: number,
    @SeenStamp() seen: Seen,
  ): Promise<InvitationDto> {
    return this.invitations.renew(actor, userId, seen);
  }

  /** Reads one account, as the list shows it. */
  @Read('users.manage', ':userId/account')
  getManagedUser(
    @CurrentActor() actor: Actor,
    @IdParam('userId') userId: number,
  ): Promise<ManagedUserDto> {
    return this.users.getManaged(actor, userId);
  }

  /** Changes an account's roles, centre or families of expertise, or deactivates it. */
  @Patch(':userId')
  @Requires('users.manage')
  async updateUser(
    @CurrentActor() actor: Actor,
    @IdParam('userId') userId: number,
    @Body() changes: UserChangesDto,
    @SeenStamp() seen: Seen,
  ): Promise<ChangedUserDto> {
    const aftermath = await this.administration.update(actor, userId, changes, seen);
    return { ...(await this.users.getManaged(actor, userId)), aftermath };
  }

  /** Vouches for an account's address: the one that it has, or another that replaces it. */
  @Put(':userId/email')
  @Requires('users.manage')
  async setUserEmail(
    @CurrentActor() actor: Actor,
    @IdParam('userId') userId: number,
    @Body() { email }: AddressDto,
    @SeenStamp() seen: Seen,
  ): Promise<ChangedUserDto> {
    const aftermath = await this.addresses.set(actor, userId, email, seen);
    return { ...(await this.users.getManaged(actor, userId)), aftermath };
  }

  /** Gives several accounts a role, switches them on or off, or confirms their addresses. */
  @Command('users.manage', 'bulk/update')
  updateUsers(
    @CurrentActor() actor: Actor,
    @Body() { userIds, addRole, isActive, confirmEmail, seen }: BulkUserChangesDto,
  ): Promise<BulkResultDto> {
    if (confirmEmail && (addRole || isActive !== undefined))
      throw invalidFields({ confirmEmail: 'Confirma los correos aparte de los demás cambios.' });
    return inBulk(userIds, (id) =>
      confirmEmail
        ? this.addresses.confirmActivated(actor, id, seen?.[id])
        : this.administration.update(actor, id, { isActive, addRole }, seen?.[id]),
    );
  }

  /** Makes a one-use link with which the account's owner chooses a new password. */
  @Post(':userId/reset-link')
  @Requires('users.recover')
  issueResetLink(
    @CurrentActor() actor: Actor,
    @IdParam('userId') userId: number,
    @SeenStamp() seen: Seen,
  ): Promise<InvitationDto> {
    return this.administration.issueResetLink(actor, userId, seen);
  }

  /** Removes another account's second factor. */
  @Delete(':userId/totp')
  @HttpCode(204)
  @Requires('users.recover')
  removeUserTotp(
    @CurrentActor() actor: Actor,
    @IdParam('userId') userId: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.administration.removeSecondFactor(actor, userId, seen);
  }

  /** Lists a user's role assignments: one's own, or anyone's for staff. */
  @Get(':userId/roles')
  @OwnAccount()
  listUserRoles(
    @CurrentActor() actor: Actor,
    @IdParam('userId') userId: number,
  ): Promise<RoleAssignmentDto[]> {
    return this.users.rolesOf(actor, userId);
  }
}
