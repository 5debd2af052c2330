import { Module } from '@nestjs/common';
import { PassportModule } from '@nestjs/passport';
import { UsersModule } from '../users/users.module.js';
import { AuthController } from './auth.controller.js';
import { EnrolmentController } from './enrolment.controller.js';
import { PasswordStrategy } from './password.strategy.js';
import { SessionSerializer } from './session.serializer.js';
import { SignInsService } from './sign-ins.service.js';

@Module({
  imports: [PassportModule.register({}), UsersModule],
  controllers: [AuthController, EnrolmentController],
  providers: [SignInsService, PasswordStrategy, SessionSerializer],
})
export class AuthModule {}
