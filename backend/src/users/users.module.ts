import { Module } from '@nestjs/common';
import { AccessLinksService } from './access-links.service.js';
import { AddressAdministration } from './address-administration.service.js';
import { Addresses } from './addresses.service.js';
import { RegistrationCodesController } from './codes/registration-codes.controller.js';
import { RegistrationCodes } from './codes/registration-codes.service.js';
import { UserImportController } from './import/user-import.controller.js';
import { UserImport } from './import/user-import.service.js';
import { InstallationService } from './installation.service.js';
import { InvitationsService } from './invitations.service.js';
import { NewPasswords } from './new-passwords.service.js';
import { PasswordResetService } from './password-reset.service.js';
import { RegistrationService } from './registration.service.js';
import { Throttle } from './throttle.service.js';
import { TwinsController } from './twins/twins.controller.js';
import { Twins } from './twins/twins.service.js';
import { UserAdministration } from './user-administration.service.js';
import { UsersController } from './users.controller.js';
import { UsersService } from './users.service.js';

const services = [
  UsersService,
  UserAdministration,
  AccessLinksService,
  Addresses,
  AddressAdministration,
  InvitationsService,
  UserImport,
  InstallationService,
  RegistrationCodes,
  RegistrationService,
  NewPasswords,
  PasswordResetService,
  Throttle,
  Twins,
];

@Module({
  controllers: [
    TwinsController,
    UsersController,
    RegistrationCodesController,
    UserImportController,
  ],
  providers: services,
  exports: services,
})
export class UsersModule {}
