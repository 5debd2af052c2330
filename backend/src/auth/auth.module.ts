import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { UsersModule } from '#users/users.module';
import { ActivityInterceptor } from './activity.interceptor.js';
import { AuthController } from './auth.controller.js';
import { Authenticator } from './authenticator.service.js';
import { CredentialsService } from './credentials.service.js';
import { EnrolmentController } from './enrolment.controller.js';
import { KnownBrowsers } from './known-browsers.service.js';
import { SecondFactors } from './second-factors.service.js';
import { SelfServiceController } from './self-service.controller.js';
import { SignInsService } from './sign-ins.service.js';

@Module({
  imports: [UsersModule],
  controllers: [AuthController, EnrolmentController, SelfServiceController],
  providers: [
    SignInsService,
    CredentialsService,
    SecondFactors,
    Authenticator,
    KnownBrowsers,
    { provide: APP_INTERCEPTOR, useClass: ActivityInterceptor },
  ],
  exports: [CredentialsService, SecondFactors],
})
export class AuthModule {}
