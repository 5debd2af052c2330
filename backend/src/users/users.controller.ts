import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, OwnAccount, Requires } from '../platform/access/access.decorators.js';
import type { Actor } from '../platform/access/actor.js';
import { type BulkResultDto, inBulk } from '../platform/http/bulk.dto.js';
import { IdParam } from '../platform/http/validation.js';
import { InvitationsService } from './invitations.service.js';
import { UserAdministration } from './user-administration.service.js';
import {
  BulkUserChangesDto,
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
  ) {}

  /** Searches the accounts. */
  @Get()
  @Requires('users.manage')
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
  ): Promise<InvitationDto> {
    return this.invitations.renew(actor, userId);
  }

  /** Changes an account's roles, centre or families of expertise, or deactivates it. */
  @Patch(':userId')
  @Requires('users.manage')
  async updateUser(
    @CurrentActor() actor: Actor,
    @IdParam('userId') userId: number,
    @Body() changes: UserChangesDto,
  ): Promise<ManagedUserDto> {
    await this.administration.update(actor, userId, changes);
    return this.users.getManaged(actor, userId);
  }

  /** Gives a role to several accounts, or switches them on or off, and says why not to the others. */
  @Post('bulk/update')
  @HttpCode(200)
  @Requires('users.manage')
  updateUsers(
    @CurrentActor() actor: Actor,
    @Body() { userIds, addRole, isActive }: BulkUserChangesDto,
  ): Promise<BulkResultDto> {
    return inBulk(userIds, (id) => this.administration.update(actor, id, { isActive }, addRole));
  }

  /** Makes a one-use link with which the account's owner chooses a new password. */
  @Post(':userId/reset-link')
  @Requires('users.recover')
  issueResetLink(
    @CurrentActor() actor: Actor,
    @IdParam('userId') userId: number,
  ): Promise<InvitationDto> {
    return this.administration.issueResetLink(actor, userId);
  }

  /** Removes another account's second factor. */
  @Delete(':userId/totp')
  @HttpCode(204)
  @Requires('users.recover')
  removeUserTotp(@CurrentActor() actor: Actor, @IdParam('userId') userId: number): Promise<void> {
    return this.administration.removeSecondFactor(actor, userId);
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
