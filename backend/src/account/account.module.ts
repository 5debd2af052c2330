import { Module } from '@nestjs/common';
import { AuthModule } from '#auth/auth.module';
import { UsersModule } from '#users/users.module';
import { AccountDeletion } from './account-deletion.service.js';
import { AccountController } from './account.controller.js';
import { AiSettingsService } from './ai-settings.service.js';
import { ProfileService } from './profile.service.js';
import { OwnSessionsController } from './sessions/own-sessions.controller.js';
import { OwnSessions } from './sessions/own-sessions.service.js';
import { SignInMethods } from './sign-in-methods.service.js';
import { ApiTokensController } from './tokens/api-tokens.controller.js';
import { ApiTokens } from './tokens/api-tokens.service.js';

@Module({
  imports: [UsersModule, AuthModule],
  controllers: [AccountController, ApiTokensController, OwnSessionsController],
  providers: [
    ProfileService,
    AiSettingsService,
    SignInMethods,
    AccountDeletion,
    ApiTokens,
    OwnSessions,
  ],
  exports: [ApiTokens, AiSettingsService, OwnSessions],
})
export class AccountModule {}
