import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ProposedAwards } from '#committee/proposed-awards.service';
import { CommitteeService } from '#committee/committee.service';
import { FilesService } from '#files/files.service';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { FormalNotice } from '#model/official/formal-notice.entity';
import { fullName } from '#model/users/user.entity';
import { NoticeOpenings } from '#official/notices/openings.service';
import { StationeryService } from '#official/stationery.service';
import { Clock } from '#platform/clock/clock';
import { Attestations } from '#resoluciones/lists/attestations.service';
import { SampleCast } from './sample-cast.js';
import { samplePdf } from './sample-content.js';
import { sampleLogo } from './sample-logos.js';
import { SAMPLE_MEMBER } from './sample-people.js';
import type { SampleProject } from './sample-steps.service.js';

const STATIONERY = {
  authority: 'Dirección General de Formación Profesional (órgano inventado)',
  signatory: 'Moneiba Artiles Cabral',
  signatoryPosition: 'La directora general',
  place: 'Las Palmas de Gran Canaria',
};

const LOGOS = { 'Gobierno\nde ejemplo': '#0b2452', 'Fondo de\ninnovación': '#237804' };

/** Gives the sample calls their committee's decisions and their official documents. */
@Injectable()
export class SampleOfficial {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly files: FilesService,
    private readonly stationery: StationeryService,
    private readonly committee: CommitteeService,
    private readonly proposals: ProposedAwards,
    private readonly attestations: Attestations,
    private readonly openings: NoticeOpenings,
  ) {}

  async setUp(cast: SampleCast, id: number): Promise<void> {
    await this.stationery.update(cast.as('administrador'), id, STATIONERY);
    for (const [name, color] of Object.entries(LOGOS))
      await this.stationery.addLogo(cast.as('administrador'), id, async () => ({
        buffer: await sampleLogo(name, color),
        originalname: `${name.replace('\n', ' ')}.png`,
      }));
    const { committee } = await this.db.findOneByOrFail(Convocatoria, { id });
    const member = {
      name: fullName(SAMPLE_MEMBER),
      position: 'Vocalía',
      userId: cast.idOf(SAMPLE_MEMBER.username),
    };
    await this.committee.setMembers(cast.as('administrador'), id, [...committee, member]);
  }

  /** A session in which one project is cut, with conditions, and another approved with no funding. */
  async decide(
    cast: SampleCast,
    id: number,
    { cut, unfunded }: Record<'cut' | 'unfunded', SampleProject>,
  ): Promise<void> {
    const actor = cast.as('coordinador');
    const { eligible } = await this.proposals.of(actor, cut.id);
    await this.proposals.set(actor, cut.id, {
      amount: eligible - 50_000,
      reason: 'El centro ya tiene parte del equipamiento que pide.',
      conditions: 'Publicar la guía del proyecto con una licencia abierta.',
    });
    await this.proposals.set(actor, unfunded.id, {
      amount: 0,
      reason: 'Puede realizarse con los medios del centro.',
    });
    const { committee } = await this.db.findOneByOrFail(Convocatoria, { id });
    await this.committee.setMeeting(actor, id, 'provisional', {
      heldOn: this.clock.dayOf(actor.at),
      place: 'la sede de la Dirección General',
      attendance: committee.map(({ name, position }) => ({ name, position, present: true })),
      abstentions: [
        {
          name: fullName(SAMPLE_MEMBER),
          matter: 'en el proyecto n.º 3, por amistad con su responsable.',
        },
      ],
      agreements: 'Se aprueba la clasificación por unanimidad.',
    });
  }

  async sign(cast: SampleCast, convocatoriaId: number, number: number): Promise<void> {
    const address = { convocatoriaId, number };
    await this.attestations.attach(cast.as('coordinador'), address, 'lista', () =>
      this.files.save('Resolución firmada.pdf', [samplePdf('Copia firmada de ejemplo')]),
    );
    await this.attestations.setBulletin(cast.as('coordinador'), address, {
      bulletin: 'Boletín de ejemplo n.º 71',
    });
  }

  async openLastNotice(cast: SampleCast, { id: projectId, owner }: SampleProject): Promise<void> {
    const { id } = await this.db.findOneOrFail(FormalNotice, {
      where: { projectId },
      order: { id: 'DESC' },
    });
    await this.openings.open(cast.as('presentador', owner), projectId, id);
  }
}
