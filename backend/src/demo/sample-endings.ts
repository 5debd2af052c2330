import type { SampleCast } from './sample-cast.js';
import { SAMPLE_IDEAS, type SampleIdea } from './sample-ideas.js';
import { SampleOfficial } from './sample-official.service.js';
import type { SampleOutcomes } from './sample-outcomes.service.js';
import type { SampleProject, SampleSteps } from './sample-steps.service.js';

export interface SampleConvocatoria {
  id: number;
  /** The id of the call's first project type. */
  typeId: number;
  networkTypeId?: number;
}

export interface Tellers {
  cast: SampleCast;
  steps: SampleSteps;
  outcomes: SampleOutcomes;
  official: SampleOfficial;
}

/** A project's owner, and the quality of its readings. With no quality, it is excluded. */
type Part = [owner: string, quality: number | null];

/** Budgets follow each project's place here, so that the credit runs out where the story needs it to. */
async function scoredProjects<Name extends string>(
  { cast, steps }: Tellers,
  { typeId }: SampleConvocatoria,
  { daysAgo, firstIdea, suffix }: { daysAgo: number; firstIdea: number; suffix: string },
  parts: Record<Name, Part>,
): Promise<Record<Name, SampleProject>> {
  const projects = {} as Record<Name, SampleProject>;
  const entries = Object.entries(parts) as [Name, Part][];
  cast.goBack(daysAgo);
  for (const [index, [name, [owner]]] of entries.entries()) {
    const idea = SAMPLE_IDEAS[firstIdea + index] as SampleIdea;
    projects[name] = await steps.draft(
      cast,
      owner,
      typeId,
      { ...idea, title: `${idea.title}: ${suffix}` },
      true,
      index + 1,
    );
    await steps.submit(cast, projects[name]);
  }
  cast.goBack(daysAgo - 20);
  for (const [name, [, quality]] of entries) {
    if (quality === null) await steps.exclude(cast, projects[name]);
    else {
      await steps.admit(cast, projects[name]);
      await steps.evaluate(cast, projects[name], {
        evaluador: quality,
        evaluador2: quality - 0.02,
      });
    }
  }
  return projects;
}

/** Its provisional list is two days old: one alegación waits for its answer, and most owners have said nothing. */
export async function tellProvisionalConvocatoria(
  tellers: Tellers,
  convocatoria: SampleConvocatoria,
): Promise<void> {
  const { cast, outcomes, official } = tellers;
  const { first, second, struck, unfunded, excluded } = await scoredProjects(
    tellers,
    convocatoria,
    { daysAgo: 62, firstIdea: 8, suffix: 'piloto' },
    {
      first: ['docente3', 0.92],
      second: ['presentador2', 0.86],
      struck: ['docente4', 0.8],
      reserve: ['presentador', 0.72],
      denied: ['docente5', 0.5],
      excluded: ['docente6', null],
      unfunded: ['docente2', 0.68],
    },
  );
  await outcomes.publish(cast, convocatoria.id, 'admision');
  cast.goBack(2);
  await outcomes.strike(cast, struck);
  await official.decide(cast, convocatoria.id, { cut: second, unfunded });
  await outcomes.publish(cast, convocatoria.id, 'provisional');
  cast.goBack(1);
  for (const project of [first, excluded]) await official.openLastNotice(cast, project);
  await outcomes.waive(cast, first);
  await outcomes.allege(
    cast,
    excluded,
    'La solicitud entró dentro del plazo, como consta en su justificante. Solicito que se readmita el proyecto.',
  );
}

/** Over and done with a year ago: every project was funded and closed, and most of the bank comes from it. */
export async function tellPastConvocatoria(
  tellers: Tellers,
  convocatoria: SampleConvocatoria,
): Promise<void> {
  const { cast, outcomes } = tellers;
  const owners = [1, 2, 4, 5, 6, 7, 8, 9].map((number) => `docente${number}`);
  const parts = Object.fromEntries(
    owners.map((owner, place): [string, Part] => [owner, [owner, 0.94 - place * 0.03]]),
  );
  const projects = Object.values(
    await scoredProjects(
      tellers,
      convocatoria,
      { daysAgo: 770, firstIdea: 21, suffix: 'fase inicial' },
      parts,
    ),
  );
  cast.goBack(720);
  for (const kind of ['provisional', 'definitiva'] as const)
    await outcomes.publish(cast, convocatoria.id, kind);
  for (const project of projects) await outcomes.accept(cast, project);
  cast.goBack(440);
  for (const project of projects) {
    await outcomes.justify(cast, project);
    await outcomes.approve(cast, project);
  }
}

/** Resolved months ago: an award at each step of its justification, and credit to offer to the reserve. */
export async function tellResolvedConvocatoria(
  tellers: Tellers,
  convocatoria: SampleConvocatoria,
): Promise<void> {
  const { cast, outcomes, official } = tellers;
  const { closed, inReview, toJustify, renounced, denied } = await scoredProjects(
    tellers,
    convocatoria,
    { daysAgo: 330, firstIdea: 16, suffix: 'primera edición' },
    {
      closed: ['presentador2', 0.93],
      inReview: ['docente7', 0.87],
      toJustify: ['presentador', 0.82],
      renounced: ['docente8', 0.77],
      reserve: ['docente9', 0.7],
      denied: ['docente10', 0.48],
    },
  );
  cast.goBack(290);
  await outcomes.publish(cast, convocatoria.id, 'provisional');
  await outcomes.allege(
    cast,
    denied,
    'La memoria explica el impacto en su apartado 5. Solicito que se revise la puntuación.',
  );
  cast.goBack(265);
  await outcomes.dismiss(
    cast,
    denied,
    'Las dos lecturas tienen en cuenta ese apartado, que no da ningún indicador.',
  );
  await outcomes.publish(cast, convocatoria.id, 'definitiva');
  cast.goBack(262);
  await official.sign(cast, convocatoria.id, 2);
  for (const project of [closed, inReview, toJustify, renounced]) {
    await official.openLastNotice(cast, project);
    await outcomes.accept(cast, project);
  }

  cast.goBack(9);
  for (const project of [closed, inReview]) await outcomes.justify(cast, project);
  cast.goBack(4);
  await outcomes.approve(cast, closed);
  await outcomes.renounce(cast, renounced);
}
