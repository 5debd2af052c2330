import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Circulars } from '#conversations/circulars/circulars.service';
import { Questions } from '#conversations/questions/questions.service';
import { Threads } from '#conversations/thread/thread.service';
import { ConvocatoriasService } from '#convocatorias/convocatorias.service';
import { ConvocatoriaQuestion } from '#model/conversations/question.entity';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { PartnerSearch } from '#model/network/partner-search.entity';
import { Project } from '#model/proyectos/project.entity';
import { CardFiles } from '#network/bank/card-files.service';
import { Cards } from '#network/bank/cards.service';
import { PartnerSearches } from '#network/partners/partner-searches.service';
import type { Actor } from '#platform/access/actor';
import { SAMPLE_CARDS, type SampleCard } from './sample-cards.js';
import { SampleCast } from './sample-cast.js';
import { samplePdf } from './sample-content.js';
import { samplePicture } from './sample-pictures.js';

/** It stays private, to show a call that is. */
const PRIVATE_CALL = 'Convocatoria de prácticas';

const QUESTIONS: [asker: string, text: string, answer?: string, publishAs?: string][] = [
  [
    'docente3',
    'En mi departamento damos también un curso de especialización. ¿Puede participar ese grupo?',
    'Sí. El alumnado de los cursos de especialización cuenta igual que el de los ciclos formativos.',
    '¿Puede participar el alumnado de un curso de especialización?',
  ],
  [
    'docente5',
    '¿Podemos comprar un torno de segunda mano?',
    'Solo si lo vende una empresa, con factura y con garantía de un año. No se admiten compras a particulares.',
    '¿Se puede comprar maquinaria de segunda mano?',
  ],
  [
    'presentador',
    'Mi centro cambia de nombre en febrero. ¿Cuál pongo?',
    'Elige el de ahora. Lo identifica su código, y el nombre se actualizará solo.',
  ],
  ['docente2', '¿Hay que traducir la carta de una empresa portuguesa?'],
];

const SEARCHES: [author: string, title: string, text: string][] = [
  [
    'docente4',
    'Buscamos un centro de Informática para un aula de cocina conectada',
    'Tenemos básculas y sondas en tres cocinas, y nadie que sepa reunir sus datos. Buscamos un grupo de desarrollo web que quiera un cliente de verdad durante un curso.',
  ],
  [
    'docente7',
    'Astilleros de ribera: ¿quién se anima con la madera?',
    'Queremos documentar y reconstruir un barquillo tradicional con el último carpintero de ribera de la isla. Nos falta un centro con taller de madera y otro que lo grabe.',
  ],
];

/** Gives the sample portal its public side, its bank and its conversations. */
@Injectable()
export class SampleNetwork {
  constructor(
    private readonly db: EntityManager,
    private readonly convocatorias: ConvocatoriasService,
    private readonly cards: Cards,
    private readonly cardFiles: CardFiles,
    private readonly searches: PartnerSearches,
    private readonly questions: Questions,
    private readonly threads: Threads,
    private readonly circulars: Circulars,
  ) {}

  async make(cast: SampleCast, openId: number, closedId: number): Promise<void> {
    cast.goBack(3);
    for (const { id, title } of await this.db.find(Convocatoria, { order: { id: 'ASC' } }))
      if (title !== PRIVATE_CALL)
        await this.convocatorias.setPublicity(cast.as('administrador'), id, {
          isPublic: true,
          hasBank: true,
        });
    for (const card of SAMPLE_CARDS) await this.publish(cast, card);
    cast.goBack(2);
    await this.ask(cast, openId);
    await this.seekPartners(cast);
    await this.converse(cast, closedId);
  }

  private async publish(cast: SampleCast, card: SampleCard): Promise<void> {
    const { title, emblems, hue, summary, results, material } = card;
    const { id, owner } = await this.db.findOneOrFail(Project, {
      where: { title },
      relations: { owner: true },
    });
    const author = (): Actor => cast.as('presentador', owner.username as string);
    await this.cards.save(author(), id, {
      summary,
      results,
      licence: material ? 'cc-by-sa' : 'cc-by',
    });
    for (const [turn, emblem] of emblems.entries())
      await this.cardFiles.add(author(), id, 'picture', async () => ({
        name: 'ilustración.jpg',
        bytes: await samplePicture(emblem, hue, turn),
        description: `Ilustración de ejemplo n.º ${turn + 1}: un paisaje con un emblema del proyecto.`,
      }));
    if (material)
      await this.cardFiles.add(author(), id, 'material', () =>
        Promise.resolve({
          name: 'material.pdf',
          bytes: samplePdf(material),
          description: material,
        }),
      );
    await this.cards.send(author(), id, { consents: true });
    if (card !== SAMPLE_CARDS.at(-1)) await this.cards.approve(cast.as('coordinador'), id);
  }

  private async ask(cast: SampleCast, convocatoriaId: number): Promise<void> {
    for (const [asker, text, answer, publishAs] of QUESTIONS) {
      await this.questions.ask(cast.as('presentador', asker), convocatoriaId, text);
      const { id } = await this.db.findOneByOrFail(ConvocatoriaQuestion, { text });
      if (answer)
        await this.questions.answer(cast.as('coordinador'), convocatoriaId, id, {
          answer,
          publishAs,
        });
    }
  }

  private async seekPartners(cast: SampleCast): Promise<void> {
    for (const [author, title, text] of SEARCHES)
      await this.searches.post(cast.as('presentador', author), { title, text });
    const { id } = await this.db.findOneByOrFail(PartnerSearch, {
      authorId: cast.idOf('docente4'),
    });
    await this.searches.answer(
      cast.as('presentador', 'presentador2'),
      id,
      'Tenemos un segundo de desarrollo web sin proyecto para el curso que viene. ¿Hablamos?',
    );
  }

  private async converse(cast: SampleCast, convocatoriaId: number): Promise<void> {
    const { id } = await this.db.findOneByOrFail(Project, {
      convocatoriaId,
      ownerId: cast.idOf('presentador'),
    });
    await this.circulars.send(cast.as('coordinador'), {
      projectIds: [id, id + 1, id + 2],
      subject: 'Jornada de la red',
      text: 'En marzo haremos una jornada para que los equipos se conozcan. ¿Queréis presentar «{{proyecto}}» en cinco minutos?',
    });
    await this.threads.send(cast.as('presentador'), id, {
      text: 'Nos encantaría. ¿Pueden acompañarnos dos estudiantes?',
    });
    await this.threads.send(cast.as('administrador'), id, {
      text: 'Antes de responder, confirmar el aforo del salón de actos.',
      internal: true,
    });
  }
}
