import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ProjectCard } from '#model/network/card.entity';
import { Project } from '#model/proyectos/project.entity';
import { NoticesService } from '#notifications/notices.service';
import { DomainEvents } from '#platform/events/domain-events';
import { PATHS } from '#platform/paths';
import { AwardChanged } from '#resoluciones/awards/award.events';
import { projectNews } from '#work/project-news';

/** A card is voluntary, so it is never a task. A project that closes without one is told of the bank. */
@Injectable()
export class CardInvitations implements OnModuleInit {
  constructor(
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
  ) {}

  onModuleInit(): void {
    this.events.on(AwardChanged, async (tx, { actor, projectId }) => {
      const project = await tx.findOneBy(Project, {
        id: projectId,
        status: 'cerrado',
        convocatoria: { hasBank: true },
      });
      if (!project || (await tx.existsBy(ProjectCard, { projectId }))) return;
      const news = projectNews(
        project,
        'Cuenta tu proyecto a otros centros',
        'Ahora que ha terminado, puedes escribir su ficha para el banco de proyectos. Es voluntaria, y solo se publica con el consentimiento de su responsable.',
        PATHS.project(projectId, 'ficha'),
      );
      await this.notices.toAuthors(tx, actor, news);
    });
  }
}
