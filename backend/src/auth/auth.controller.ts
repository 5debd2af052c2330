import { Body, Controller, Get, HttpCode, Post, Req, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import {
  BackgroundPoll,
  CurrentActor,
  Identity,
  OpenInMaintenance,
  Public,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { UserDto } from '#users/user.dto';
import { UsersService } from '#users/users.service';
import { CredentialsDto, SignedInDto } from './auth.dto.js';
import { type AuthenticatedRequest, PasswordGuard } from './password.guard.js';
import { SignInsService } from './sign-ins.service.js';

@ApiTags('auth')
@Controller()
export class AuthController {
  constructor(
    private readonly signIns: SignInsService,
    private readonly users: UsersService,
  ) {}

  /** Signs in, and sets the session cookie. */
  @Post('login')
  @HttpCode(200)
  @Public()
  @OpenInMaintenance()
  @UseGuards(PasswordGuard)
  async login(
    @Req() request: AuthenticatedRequest,
    @Body() _credentials: CredentialsDto,
  ): Promise<SignedInDto> {
    await this.signIns.start(request, request.account.userId);
    return { user: await this.users.get(request.account.userId) };
  }

  /** Ends the session, if there is one. */
  @Post('logout')
  @HttpCode(200)
  @Public()
  @OpenInMaintenance()
  logout(@Req() request: Request): Promise<void> {
    return this.signIns.end(request);
  }

  /** The signed-in user. */
  @Get('user')
  @Identity()
  @BackgroundPoll()
  getCurrentUser(@CurrentActor() actor: Actor): Promise<UserDto> {
    return this.users.get(actor.userId);
  }
}
