import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, OwnAccount } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { DepartureDto } from '#proyectos/people/people.dto';
import { UserDto } from '#users/user.dto';
import { UsersService } from '#users/users.service';
import { AccountDeletion } from './account-deletion.service.js';
import {
  CurrentPasswordDto,
  FirstPasswordDto,
  PasswordChangeDto,
  ProfileDto,
  RecoveryCodesDto,
  TotpCodeDto,
  TotpSetUpDto,
  UserSettingsChangesDto,
  UserSettingsDto,
} from './account.dto.js';
import { AiSettingsService } from './ai-settings.service.js';
import { ProfileService } from './profile.service.js';
import { SignInMethods } from './sign-in-methods.service.js';

@ApiTags('account')
@Controller()
export class AccountController {
  constructor(
    private readonly users: UsersService,
    private readonly profile: ProfileService,
    private readonly aiSettings: AiSettingsService,
    private readonly methods: SignInMethods,
    private readonly deletion: AccountDeletion,
  ) {}

  /** Changes the caller's profile. A new address needs a recent sign-in. */
  @Put('users/profile')
  @OwnAccount()
  async updateProfile(
    @CurrentActor() actor: Actor,
    @Body() profile: ProfileDto,
    @SeenStamp() seen: Seen,
  ): Promise<UserDto> {
    await this.profile.update(actor, profile, seen);
    return this.users.get(actor.userId);
  }

  /** Says what deleting the caller's account would do to their projects. */
  @Get('users/profile/deletion')
  @OwnAccount()
  previewAccountDeletion(@CurrentActor() actor: Actor): Promise<DepartureDto> {
    return this.deletion.preview(actor);
  }

  /** Deletes the caller's account, unless it is the last administrador. It needs a recent sign-in. */
  @Delete('users/profile')
  @OwnAccount()
  deleteAccount(@CurrentActor() actor: Actor, @SeenStamp() seen: Seen): Promise<void> {
    return this.deletion.delete(actor, seen);
  }

  /** Changes the caller's password, and ends their other sessions. */
  @Post('users/change-password')
  @HttpCode(200)
  @OwnAccount()
  changePassword(@CurrentActor() actor: Actor, @Body() change: PasswordChangeDto): Promise<void> {
    return this.methods.changePassword(actor, change);
  }

  /** Gives a password to an account that single sign-on opened. It needs a recent sign-in. */
  @Post('user/password')
  @HttpCode(200)
  @OwnAccount()
  createPassword(@CurrentActor() actor: Actor, @Body() chosen: FirstPasswordDto): Promise<void> {
    return this.methods.createPassword(actor, chosen);
  }

  /** Says which AI keys the caller has, and their preferred model. */
  @Get('user/settings')
  @OwnAccount()
  getUserSettings(@CurrentActor() actor: Actor): Promise<UserSettingsDto> {
    return this.aiSettings.get(actor);
  }

  /** Changes the caller's AI keys. An absent or empty key is kept, and null removes it. */
  @Post('user/settings')
  @HttpCode(200)
  @OwnAccount()
  updateUserSettings(
    @CurrentActor() actor: Actor,
    @Body() changes: UserSettingsChangesDto,
  ): Promise<UserSettingsDto> {
    return this.aiSettings.update(actor, changes);
  }

  /** Starts setting up a second factor. */
  @Post('user/totp')
  @HttpCode(200)
  @OwnAccount()
  beginTotp(
    @CurrentActor() actor: Actor,
    @Body() { currentPassword }: CurrentPasswordDto,
  ): Promise<TotpSetUpDto> {
    return this.methods.beginTotp(actor, currentPassword);
  }

  /** Turns the second factor on with a first code, and returns the recovery codes. */
  @Post('user/totp/confirm')
  @HttpCode(200)
  @OwnAccount()
  confirmTotp(
    @CurrentActor() actor: Actor,
    @Body() { code }: TotpCodeDto,
  ): Promise<RecoveryCodesDto> {
    return this.methods.confirmTotp(actor, code);
  }

  /** Turns the second factor off, unless the caller's role requires it. */
  @Post('user/totp/disable')
  @HttpCode(200)
  @OwnAccount()
  disableTotp(
    @CurrentActor() actor: Actor,
    @Body() { currentPassword }: CurrentPasswordDto,
  ): Promise<void> {
    return this.methods.disableTotp(actor, currentPassword);
  }
}
