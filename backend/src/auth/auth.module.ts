import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { UsersModule } from '#users/users.module';
import { ActivityInterceptor } from './activity.interceptor.js';
import { AuthController } from './auth.controller.js';
import { Authenticator } from './authenticator.service.js';
import { Confirmations } from './confirmations.service.js';
import { CredentialsService } from './credentials.service.js';
import { EnrolmentController } from './enrolment.controller.js';
import { KnownBrowsers } from './known-browsers.service.js';
import { SecondFactors } from './second-factors.service.js';
import { SelfServiceController } from './self-service.controller.js';
import { SignInsService } from './sign-ins.service.js';
import { SsoIdentities } from './sso/identities.service.js';
import { SsoProvider } from './sso/provider.service.js';
import { SsoSignIn } from './sso/sso-sign-in.service.js';
import { SsoController } from './sso/sso.controller.js';
import { SsoVisits } from './sso/visits.service.js';
import { TokenAllowance } from './token-allowance.service.js';

@Module({
  imports: [UsersModule],
  controllers: [AuthController, EnrolmentController, SelfServiceController, SsoController],
  providers: [
    SignInsService,
    CredentialsService,
    SecondFactors,
    Authenticator,
    KnownBrowsers,
    Confirmations,
    TokenAllowance,
    SsoProvider,
    SsoVisits,
    SsoIdentities,
    SsoSignIn,
    { provide: APP_INTERCEPTOR, useClass: ActivityInterceptor },
  ],
  exports: [CredentialsService, Confirmations, SecondFactors],
})
export class AuthModule {}
