import { Module } from '@nestjs/common';
import { ConvocatoriasModule } from '#convocatorias/convocatorias.module';
import { EndorsementsModule } from '#endorsements/endorsements.module';
import { FilesModule } from '#files/files.module';
import { BasesDrafts } from '#gara/bases/bases-drafts.service';
import { BasesReadings } from '#gara/bases/bases-readings.service';
import { BasesController } from '#gara/bases/bases.controller';
import { Consultations } from '#gara/providers/consultations.service';
import { ManualModule } from '#manual/manual.module';
import { MeritsModule } from '#merits/merits.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { PublicModule } from '#public/public.module';
import { ResolucionesModule } from '#resoluciones/resoluciones.module';
import { SubsanacionesModule } from '#subsanaciones/subsanaciones.module';
import { ChatController } from './chat/chat.controller.js';
import { ChatService } from './chat/chat.service.js';
import { Conversations } from './chat/conversations.service.js';
import { DraftGaps } from './chat/draft-gaps.service.js';
import { Replies } from './chat/replies.service.js';
import { DepartedUsers } from './departed-users.service.js';
import { ProfilesController } from './profiles/profiles.controller.js';
import { ProfilesService } from './profiles/profiles.service.js';
import { AiClient } from './providers/ai-client.js';
import { Allowance } from './providers/allowance.service.js';
import { Connections } from './providers/connections.service.js';
import { ProviderSettings } from './providers/provider-settings.service.js';
import { ProviderStatus } from './providers/provider-status.service.js';
import { ProvidersController } from './providers/providers.controller.js';
import { DraftReviewsController } from './review/draft-reviews.controller.js';
import { DraftReviews } from './review/draft-reviews.service.js';
import { GaraSearch } from './search/gara-search.service.js';
import { Library } from './search/library.service.js';
import { PassageIndex } from './search/passage-index.service.js';
import { GaraTools } from './tools/gara-tools.service.js';
import { ProjectBriefs } from './tools/project-briefs.service.js';

const services = [ProfilesService, ChatService];

@Module({
  imports: [
    PublicModule,
    EndorsementsModule,
    MeritsModule,
    FilesModule,
    ConvocatoriasModule,
    ManualModule,
    ProyectosModule,
    ResolucionesModule,
    SubsanacionesModule,
  ],
  controllers: [
    ChatController,
    ProfilesController,
    ProvidersController,
    DraftReviewsController,
    BasesController,
  ],
  providers: [
    ...services,
    ...[AiClient, Allowance, Connections, Consultations, ProviderSettings, ProviderStatus],
    ...[Library, PassageIndex, GaraSearch, GaraTools, ProjectBriefs],
    ...[Conversations, DraftGaps, Replies, DraftReviews, DepartedUsers],
    ...[BasesReadings, BasesDrafts],
  ],
  exports: services,
})
export class GaraModule {}
