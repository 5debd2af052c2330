import { Injectable } from '@nestjs/common';
import { EndorsementViews } from '#endorsements/endorsement-views.service';
import { withoutPersonalData } from '#gara/personal-data';
import { againstCap, spelledDeadline } from '#gara/wording';
import { MeritViews } from '#merits/merit-views.service';
import { isEndorsementTarget } from '#model/endorsements/endorsement.scope';
import { LIST_TITLES } from '#model/resoluciones/list-content';
import { type Actor, isStaff } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { PATHS } from '#platform/paths';
import { formatEuros, formatNumber, formatScore } from '#platform/text/spanish';
import { maxAmountFor } from '#platform/text/type-limits';
import type { ProjectQueryDto } from '#proyectos/list/project-query.dto';
import { ProjectViews } from '#proyectos/project-views.service';
import type { ProjectDto, ProjectSummaryDto } from '#proyectos/project.dto';
import { ResultViews } from '#resoluciones/awards/result-views.service';
import { decisionInWords, OUTCOME_LABELS } from '#resoluciones/lists/list-words';
import { SubsanacionViews } from '#subsanaciones/subsanacion-views.service';

/** Projects as the model reads them. No role's brief has their people, centres or answers. */
@Injectable()
export class ProjectBriefs {
  constructor(
    private readonly projects: ProjectViews,
    private readonly subsanaciones: SubsanacionViews,
    private readonly results: ResultViews,
    private readonly endorsements: EndorsementViews,
    private readonly merits: MeritViews,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor, filters: ProjectQueryDto): Promise<object> {
    const { items, total } = await this.projects.list(actor, filters);
    return { total, proyectos: items.map(heading) };
  }

  async detail(actor: Actor, id: number): Promise<object> {
    const project = await this.projects.detail(actor, id);
    const { workingCopy, problems, convocatoria } = project;
    const names = workingCopy && [
      project.owner.name,
      ...workingCopy.content.team.map(({ name }) => name),
    ];
    const closes = convocatoria.lateUntil ?? convocatoria.closes;
    return {
      ...heading(project),
      cierreDeLaConvocatoria: closes && spelledDeadline(closes, this.clock.zone),
      ...(workingCopy && {
        cambiosSinPresentar: workingCopy.hasUnsentChanges,
        leFalta: problems.map(({ target, label, message }) => ({
          problema: withoutPersonalData(`${label}: ${message}`, names ?? []),
          ruta: PATHS.editProject(id, target),
        })),
      }),
      presupuesto: budgetOf(project),
      vistosBuenos: project.hasEndorsements ? await this.endorsementsOf(actor, id) : undefined,
      autobaremacion:
        project.hasMerits && workingCopy ? await this.selfScore(actor, id) : undefined,
      subsanacion: await this.openSubsanacion(actor, project),
      resultado: workingCopy || isStaff(actor) ? await this.result(actor, id) : undefined,
    };
  }

  private async endorsementsOf(actor: Actor, id: number): Promise<object[]> {
    return (await this.endorsements.ofProject(actor, id)).map(({ role, status, term }) => ({
      de: role,
      estado: status,
      plazo: term && spelledDeadline(term, this.clock.zone),
      ruta: PATHS.project(id, 'vistos-buenos'),
    }));
  }

  private async selfScore(actor: Actor, id: number): Promise<string[]> {
    const { items } = await this.merits.selfScore(actor, id);
    return items.map(
      ({ title, computed, maxPoints }) =>
        `${title}: ${formatNumber(computed)} de ${formatNumber(maxPoints)}`,
    );
  }

  private async openSubsanacion(actor: Actor, { id }: ProjectDto): Promise<object | undefined> {
    const [subsanacion] = (await this.subsanaciones.list(actor, { projectId: id, open: true }))
      .items;
    return (
      subsanacion && {
        estado: subsanacion.status,
        plazo: spelledDeadline(subsanacion.term, this.clock.zone),
        pide: subsanacion.term.latestPossible
          ? ['Se lee al abrir su notificación.']
          : subsanacion.items.map(({ target, label, message }) =>
              withoutPersonalData(
                `${isEndorsementTarget(target) ? 'Un visto bueno' : label}: ${message}`,
              ),
            ),
        ruta: PATHS.subsanacion(subsanacion.id),
      }
    );
  }

  private async result(actor: Actor, id: number): Promise<object | undefined> {
    const { published, award } = await this.results.ofProject(actor, id);
    if (!published) return undefined;
    const { list, row, detail } = published;
    return {
      lista: LIST_TITLES[list.kind],
      situacion: OUTCOME_LABELS[row.outcome],
      puntuacion: row.score === null ? null : formatScore(row.score),
      explicacion: withoutPersonalData(
        [detail.explanation, ...row.notes, ...decisionInWords(published)].join(' '),
      ),
      importe: formatEuros(award?.amount ?? row.awarded),
      plazo: award?.term && spelledDeadline(award.term, this.clock.zone),
      ruta: PATHS.project(id, 'resultado'),
    };
  }
}

function heading(project: ProjectSummaryDto): object {
  const { id, title, status, convocatoria, projectType, requestedAmount } = project;
  return {
    id,
    titulo: withoutPersonalData(title),
    estado: status === 'borrador' ? 'borrador, sin presentar' : status,
    convocatoria: { id: convocatoria.id, titulo: convocatoria.title },
    modalidad: projectType.name,
    importeSolicitado: requestedAmount === null ? null : formatEuros(requestedAmount),
    ruta: PATHS.project(id),
  };
}

function budgetOf({ form, workingCopy, submitted }: ProjectDto): string[] | undefined {
  const content = (workingCopy ?? submitted)?.content;
  if (!form || !content || form.limits?.noMoney) return undefined;
  return [
    `Total: ${againstCap(content.total, maxAmountFor(form, content.partners))}`,
    ...content.sectionTotals.map(
      ({ sectionId, total, cap }) =>
        `${form.budgetSections.find(({ id }) => id === sectionId)?.title}: ${againstCap(total, cap)}`,
    ),
  ];
}
