import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { Clock } from '#platform/clock/clock';
import { badRequest } from '#platform/http/api-error';
import { PATHS } from '#platform/paths';
import { Throttle } from '#users/throttle.service';
import type { Identity } from './identity.js';
import { type SsoFault, SsoProvider } from './provider.service.js';
import type { SsoStartDto } from './sso.dto.js';

const VISIT_MS = 30 * 60_000;
/** It leaves time to find the phone for a second factor. */
const PROOF_MS = 5 * 60_000;

/** Who the provider has said that this browser's user is. */
export interface Proof {
  identity: Identity;
  /** Whether the provider was made to ask them again. */
  isFresh: boolean;
  expiresAt: number;
}

declare module 'express-session' {
  interface SessionData {
    ssoVisit: SsoStartDto;
    ssoProof: Proof;
  }
}

/**
 * A browser's visit to the provider only leaves a proof in its session. Signing in, linking and
 * confirming are ordinary writes that use it, so no other site can set them off with a link.
 */
@Injectable()
export class SsoVisits {
  constructor(
    private readonly provider: SsoProvider,
    private readonly throttle: Throttle,
    private readonly clock: Clock,
  ) {}

  async start(request: Request, { fresh = false, popup }: SsoStartDto): Promise<void> {
    await this.count(request);
    const { session } = request;
    // What a stranger leaves in the store need not last as long as a signed-in session.
    if (!request.user) session.cookie.maxAge = VISIT_MS;
    // The provider's state goes too, or an earlier visit's reply could pass for this one's.
    Object.assign(session, { oidc: undefined, ssoProof: undefined, ssoVisit: { fresh, popup } });
    const fault = await this.provider.sendBrowser(request, fresh);
    if (fault) sendBack(request, fault);
  }

  async finish(request: Request): Promise<void> {
    await this.count(request);
    const outcome = await this.provider.receiveBrowser(request);
    if (typeof outcome === 'string') return sendBack(request, outcome);
    request.session.ssoProof = {
      identity: outcome,
      isFresh: request.session.ssoVisit?.fresh === true,
      expiresAt: this.clock.wallNow().getTime() + PROOF_MS,
    };
    sendBack(request);
  }

  /** The proof works once, but is kept through a refusal, such as one that asks for a code. */
  async withProof<Result>(
    request: Request,
    work: (proof: Proof) => Promise<Result>,
  ): Promise<Result> {
    this.provider.requireSettings();
    const proof = request.session.ssoProof;
    if (!proof || proof.expiresAt <= this.clock.wallNow().getTime())
      throw badRequest(
        'sso_expired',
        'El acceso con tu cuenta corporativa ha caducado. Vuelve a intentarlo.',
      );
    const result = await work(proof);
    delete request.session.ssoProof;
    return result;
  }

  private async count(request: Request): Promise<void> {
    this.provider.requireSettings();
    await this.throttle.count(['sso', request.ip]);
  }
}

function sendBack({ res, session }: Request, fallo?: SsoFault): void {
  res?.redirect(PATHS.ssoReturn({ ventana: session.ssoVisit?.popup || undefined, fallo }));
}
