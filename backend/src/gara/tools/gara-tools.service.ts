import { Injectable, Logger } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { z } from 'zod';
import { ConvocatoriaViews } from '#convocatorias/convocatoria-views.service';
import { CONVOCATORIA_LABELS } from '#convocatorias/exports/columns';
import { DeadlinesService } from '#deadlines/deadlines.service';
import { TERM_UNITS } from '#deadlines/terms';
import type { Sources } from '#gara/chat/sources';
import { withoutPersonalData } from '#gara/personal-data';
import type { AiTool } from '#gara/providers/ai-request';
import { convocatoriaFacts } from '#gara/search/convocatoria-facts';
import { GaraSearch } from '#gara/search/gara-search.service';
import { spelledDeadline } from '#gara/wording';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { isDay, spelledDay } from '#platform/clock/days';
import { ApiError } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { PATHS } from '#platform/paths';
import { TasksService } from '#procedure/tasks.service';
import { vocabularyOf } from '#proyectos/eligibility/vocabulary';
import { ProjectBriefs } from './project-briefs.service.js';

const PASSAGES_FOUND = 5;
const MOST_ITEMS = 25;

const id = z.number().int().min(1).max(LIMITS.id);
const words = z
  .string()
  .max(200)
  .transform((text) => text.replace(/\p{C}/gu, ' '));

/** A visitante has no projects and no deadlines: only what is published. */
export function hasOwnFile({ roles }: Actor): boolean {
  return roles.some((role) => role !== 'visitante');
}

/** A refusal reaches the model in the API's own words, and any other failure in none. */
function reading<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  read: (input: z.output<z.ZodObject<Shape>>) => Promise<unknown>,
): AiTool<z.output<z.ZodObject<Shape>>> {
  const refusal = (error: unknown): object => {
    if (error instanceof ApiError) return { error: error.message };
    new Logger(GaraTools.name).error(error instanceof Error ? error.stack : error);
    return { error: 'El portal no ha podido consultarlo.' };
  };
  return { description, input: z.object(shape), run: (input) => read(input).catch(refusal) };
}

/** Gara's tools only read. Each goes through the view that the API uses, as the same actor. */
@Injectable()
export class GaraTools {
  constructor(
    private readonly db: EntityManager,
    private readonly search: GaraSearch,
    private readonly convocatorias: ConvocatoriaViews,
    private readonly deadlines: DeadlinesService,
    private readonly tasks: TasksService,
    private readonly projects: ProjectBriefs,
    private readonly clock: Clock,
  ) {}

  for(actor: Actor, sources: Sources): Record<string, AiTool> {
    return {
      ...this.onWhatIsPublished(actor, sources),
      ...(hasOwnFile(actor) && this.onTheirFile(actor)),
    };
  }

  private onWhatIsPublished(actor: Actor, sources: Sources): Record<string, AiTool> {
    const { zone } = this.clock;
    return {
      buscar: reading(
        'Busca más pasajes en el manual y en las bases. Incluye el título de la convocatoria para ceñirte a ella.',
        { palabras: words },
        async ({ palabras }) =>
          sources.add(await this.search.find(actor, palabras, PASSAGES_FOUND)),
      ),
      listar_convocatorias: reading(
        'Las convocatorias, con su estado, su cierre y los días que quedan.',
        {},
        async () =>
          (await this.convocatorias.list(actor)).slice(0, MOST_ITEMS).map((convocatoria) => {
            const closes = convocatoria.lateUntil ?? convocatoria.closes;
            return {
              ...{
                id: convocatoria.id,
                titulo: convocatoria.title,
                estado: CONVOCATORIA_LABELS[convocatoria.status],
              },
              cierre: closes && spelledDeadline(closes, zone),
              ruta: PATHS.convocatoriaBases(convocatoria.id),
            };
          }),
      ),
      ver_convocatoria: reading(
        'Los plazos, el crédito, las modalidades, los topes, los documentos y la rúbrica de una convocatoria.',
        { id },
        async ({ id }) => {
          const convocatoria = await this.convocatorias.detail(actor, id);
          return sources.add(
            convocatoriaFacts(convocatoria, zone, await vocabularyOf(this.db, convocatoria)).map(
              ({ title, body }) => ({
                ...{ text: body, excerpt: body, title: `${convocatoria.title} › ${title}` },
                path: PATHS.convocatoriaBases(id),
              }),
            ),
          );
        },
      ),
      calcular_plazo: reading(
        'El último día de un plazo, con los festivos del calendario de una convocatoria. El día 1 es el siguiente al de la notificación.',
        {
          convocatoriaId: id,
          notificacion: z.string().refine(isDay).describe('AAAA-MM-DD'),
          duracion: z.number().int().min(1).max(1000),
          unidad: z.enum(TERM_UNITS),
        },
        async ({ convocatoriaId, notificacion: start, duracion: amount, unidad: unit }) => {
          const { calendar } = await this.convocatorias.detail(actor, convocatoriaId);
          const term = { start, amount, unit, calendarId: calendar.id };
          const end = await this.deadlines.endOfTerm(this.db, term);
          return { ultimoDia: spelledDay(end.dueDate), provisional: end.provisional };
        },
      ),
    };
  }

  private onTheirFile(actor: Actor): Record<string, AiTool> {
    return {
      mis_plazos: reading(
        'Lo que esta persona tiene pendiente, empezando por lo que antes vence.',
        {},
        async () => {
          const tasks = await this.tasks.tasksOf(actor);
          return {
            total: tasks.length,
            tareas: tasks.slice(0, MOST_ITEMS).map(({ label, title, detail, deadline, path }) => ({
              tarea: withoutPersonalData(`${label}: ${title}. ${detail}`),
              plazo: deadline && spelledDeadline(deadline, this.clock.zone),
              ruta: path,
            })),
          };
        },
      ),
      listar_proyectos: reading(
        'Los proyectos que esta persona puede ver, con su estado y su importe.',
        { palabras: words.optional(), convocatoriaId: id.optional() },
        ({ palabras: q, convocatoriaId }) =>
          this.projects.list(actor, { q, convocatoriaId, pageSize: MOST_ITEMS }),
      ),
      ver_proyecto: reading(
        'Un proyecto: qué le falta, su presupuesto frente a los topes, su subsanación abierta y su resultado publicado.',
        { id },
        ({ id }) => this.projects.detail(actor, id),
      ),
    };
  }
}
