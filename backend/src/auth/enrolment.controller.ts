import { Body, Controller, Get, HttpCode, Post, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { OpenInMaintenance, Public } from '#platform/access/access.decorators';
import {
  AcceptInvitationDto,
  InstallDto,
  InstallStateDto,
  InviteeDto,
  TokenDto,
} from '#users/enrolment.dto';
import { InstallationService } from '#users/installation.service';
import { InvitationsService } from '#users/invitations.service';
import { UsersService } from '#users/users.service';
import { SignedInDto } from './auth.dto.js';
import { SignInsService } from './sign-ins.service.js';

@ApiTags('auth')
@Controller()
export class EnrolmentController {
  constructor(
    private readonly installation: InstallationService,
    private readonly invitations: InvitationsService,
    private readonly signIns: SignInsService,
    private readonly users: UsersService,
  ) {}

  /** Checks a link printed by the command line. */
  @Get('installation')
  @Public()
  @OpenInMaintenance()
  getInstallation(@Query() { token }: TokenDto): Promise<InstallStateDto> {
    return this.installation.describe(token);
  }

  /** Creates or recovers an administrador with such a link, and signs in. */
  @Post('installation')
  @HttpCode(200)
  @Public()
  @OpenInMaintenance()
  async install(@Req() request: Request, @Body() account: InstallDto): Promise<SignedInDto> {
    return this.signIn(request, await this.installation.install(account));
  }

  /** Says who an invitation is for. */
  @Get('invitation')
  @Public()
  getInvitation(@Query() { token }: TokenDto): Promise<InviteeDto> {
    return this.invitations.describe(token);
  }

  /** Accepts an invitation, and signs in. */
  @Post('invitation')
  @HttpCode(200)
  @Public()
  async acceptInvitation(
    @Req() request: Request,
    @Body() account: AcceptInvitationDto,
  ): Promise<SignedInDto> {
    return this.signIn(request, await this.invitations.accept(account));
  }

  private async signIn(request: Request, userId: number): Promise<SignedInDto> {
    await this.signIns.start(request, userId);
    return { user: await this.users.get(userId) };
  }
}
