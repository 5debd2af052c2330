import { EntityManager, type SelectQueryBuilder } from 'typeorm';
import { Delivery } from '#model/ejecucion/delivery.entity';
import { type DeliveryStatus, OWED_DELIVERY_STATUSES } from '#model/ejecucion/delivery.lifecycle';
import { Project } from '#model/proyectos/project.entity';
import { EXECUTING_STATUSES } from '#model/proyectos/project.lifecycle';
import { deliveryIs, projectIs } from '#model/status-sql';
import type { ProjectNews } from '#notifications/notices.service';
import { PATHS } from '#platform/paths';
import { withConvocatoria } from '#work/on-projects';
import { projectNews } from '#work/project-news';
import type { TermKeeper } from '#work/term-keeper';

export const deliveryTermKey = (id: number): string => `entrega:${id}`;

export const UNCORRECTED =
  'Si no hay respuesta en plazo, la entrega se revisará tal como se presentó.';

/** The deliveries with one of these statuses, of the projects that are in execution. */
export function deliveriesThatAre(
  db: EntityManager,
  ...statuses: DeliveryStatus[]
): SelectQueryBuilder<Delivery> {
  return withConvocatoria(
    db.createQueryBuilder(Delivery, 'delivery').innerJoinAndSelect('delivery.project', 'project'),
  )
    .where(`${deliveryIs(...statuses)} AND ${projectIs(...EXECUTING_STATUSES)}`)
    .orderBy('delivery.id');
}

export const DELIVERY_TERM: TermKeeper<Delivery> = {
  act: 'presentar una entrega',
  owed: 'tienes una entrega sin presentar',
  namesAct: true,
  isWatched: true,
  countedAs: 'resoluciones',
  audit: { later: 'proyecto.move-deadline', earlier: 'proyecto.correct-deadline' },
  running: (db) => deliveriesThatAre(db, ...OWED_DELIVERY_STATUSES),
  store: (tx, { id }, moved) => tx.update(Delivery, id, moved),
  factsOf: ({ id, projectId, title }) => ({
    ...{
      key: deliveryTermKey(id),
      subjectId: projectId,
      answeredAt: null,
      path: PATHS.delivery(id),
    },
    advice: `Es «${title}». Lo guardado no cuenta hasta que lo presentes.`,
    afterwards: `Aún puedes presentar «${title}», y constará como fuera de plazo.`,
  }),
};

export function deliveryNews(
  project: Project,
  { id, title }: Pick<Delivery, 'id' | 'title'>,
  subject: string,
  body: string,
): ProjectNews {
  return projectNews(project, `${subject}, «${title}»`, body, PATHS.delivery(id));
}
