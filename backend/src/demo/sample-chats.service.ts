import { Injectable } from '@nestjs/common';
import { ChatService } from '#gara/chat/chat.service';
import { ProfilesService } from '#gara/profiles/profiles.service';
import { found } from '#platform/http/api-error';
import type { SampleCast } from './sample-cast.js';

/** The sample data has no key, so its conversation shows how Gara answers without one. */
@Injectable()
export class SampleChats {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly chat: ChatService,
  ) {}

  async make(cast: SampleCast): Promise<void> {
    cast.goBack(0.01);
    await this.profiles.create(cast.as('administrador'), {
      name: 'Gara, para presupuestos',
      description: 'Qué gastos se financian, con qué topes, y cómo se justifican.',
      instructions:
        'Céntrate en el presupuesto y en la justificación. Antes de responder, consulta los topes del proyecto de la persona.',
    });
    const assistant = (await this.profiles.list()).find(({ type }) => type === 'asistente');
    await this.chat.ask(cast.as('presentador'), {
      profileId: found(assistant, 'el perfil').id,
      message: '¿Cuánto dinero puedo pedir para equipamiento?',
    });
  }
}
