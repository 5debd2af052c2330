import { Module } from '@nestjs/common';
import { AccessLinksService } from './access-links.service.js';
import { InstallationService } from './installation.service.js';
import { InvitationsService } from './invitations.service.js';
import { UsersController } from './users.controller.js';
import { UsersService } from './users.service.js';

@Module({
  controllers: [UsersController],
  providers: [UsersService, AccessLinksService, InvitationsService, InstallationService],
  exports: [UsersService, InvitationsService, InstallationService],
})
export class UsersModule {}
