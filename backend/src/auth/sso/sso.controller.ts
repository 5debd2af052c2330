import { Body, Controller, Delete, Get, HttpCode, Post, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import {
  CurrentActor,
  OpenInMaintenance,
  OwnAccount,
  Public,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { UsersService } from '#users/users.service';
import { SignedInDto } from '#auth/auth.dto';
import { SignInsService } from '#auth/sign-ins.service';
import { SsoIdentities } from './identities.service.js';
import { SsoSignIn } from './sso-sign-in.service.js';
import { SsoLoginDto, SsoStartDto } from './sso.dto.js';
import { SsoVisits } from './visits.service.js';

@ApiTags('sso')
@Controller('sso')
export class SsoController {
  constructor(
    private readonly visits: SsoVisits,
    private readonly signIn: SsoSignIn,
    private readonly identities: SsoIdentities,
    private readonly signIns: SignInsService,
    private readonly users: UsersService,
  ) {}

  /** Sends the browser to the provider. */
  @Get('start')
  @HttpCode(302)
  @Public()
  @OpenInMaintenance()
  startSso(@Query() visit: SsoStartDto, @Res() response: Response): Promise<void> {
    return this.visits.start(response.req, visit);
  }

  /** Takes the provider's reply, keeps its proof in the session, and sends the browser to the portal. */
  @Get('callback')
  @HttpCode(302)
  @Public()
  @OpenInMaintenance()
  finishSso(@Res() response: Response): Promise<void> {
    return this.visits.finish(response.req);
  }

  /** Signs in with the session's proof. */
  @Post('login')
  @HttpCode(200)
  @Public()
  @OpenInMaintenance()
  loginWithSso(@Req() request: Request, @Body() login: SsoLoginDto): Promise<SignedInDto> {
    return this.visits.withProof(request, async ({ identity, isFresh }) => {
      const userId = await this.signIn.authenticate(identity, login, request);
      await this.signIns.start(request, userId, isFresh);
      return { user: await this.users.get(userId) };
    });
  }

  /** Makes the caller's sign-in recent, with a proof for which the provider asked again. */
  @Post('confirmation')
  @HttpCode(200)
  @OwnAccount()
  confirmWithSso(@CurrentActor() actor: Actor, @Req() request: Request): Promise<void> {
    return this.visits.withProof(request, (proof) => this.identities.confirm(actor, proof));
  }

  /** Links the identity of the session's proof to the caller's account. It needs a recent sign-in. */
  @Post('link')
  @HttpCode(200)
  @OwnAccount()
  linkSso(@CurrentActor() actor: Actor, @Req() request: Request): Promise<void> {
    return this.visits.withProof(request, (proof) => this.identities.link(actor, proof));
  }

  /** Unlinks the caller's identity, if they have a password. It needs a recent sign-in. */
  @Delete('link')
  @HttpCode(204)
  @OwnAccount()
  unlinkSso(@CurrentActor() actor: Actor): Promise<void> {
    return this.identities.unlink(actor);
  }
}
