import { Module } from '@nestjs/common';
import { FilesModule } from '#files/files.module';
import { ReportsModule } from '#reports/reports.module';
import { BankController } from './bank/bank.controller.js';
import { CardFiles } from './bank/card-files.service.js';
import { CardInvitations } from './bank/card-invitations.service.js';
import { CardViews } from './bank/card-views.service.js';
import { CardsController } from './bank/cards.controller.js';
import { Cards } from './bank/cards.service.js';
import { BankExpediente } from './expediente.js';
import { Introductions } from './introductions/introductions.service.js';
import { PartnerSearchesController } from './partners/partner-searches.controller.js';
import { PartnerSearches } from './partners/partner-searches.service.js';

const services = [CardViews, Cards, CardFiles, PartnerSearches];

@Module({
  imports: [FilesModule, ReportsModule],
  controllers: [CardsController, BankController, PartnerSearchesController],
  providers: [...services, CardInvitations, Introductions, BankExpediente],
  exports: services,
})
export class NetworkModule {}
