import type { SampleCast } from './sample-cast.js';
import type { SampleConvocatoria } from './sample-endings.js';
import { SAMPLE_IDEAS, type SampleIdea } from './sample-ideas.js';
import { OTHER_TEACHERS } from './sample-people.js';
import type { SampleProject, SampleSteps } from './sample-steps.service.js';

const [DIGITAL_TWIN, ...IDEAS] = SAMPLE_IDEAS as [SampleIdea, ...SampleIdea[]];

/** The first ones go to the named owners, and the rest to the other teachers in turn. */
function ownerAt(index: number, named: readonly string[]): string {
  return named[index] ?? OTHER_TEACHERS[index % OTHER_TEACHERS.length]?.username ?? '';
}

/** A call that closed three weeks ago: mostly scored, with some readings still to do. */
export async function tellClosedConvocatoria(
  steps: SampleSteps,
  cast: SampleCast,
  { typeId, networkTypeId = typeId }: SampleConvocatoria,
): Promise<void> {
  cast.goBack(30);
  const projects: SampleProject[] = [];
  for (const [index, idea] of IDEAS.entries()) {
    const project = await steps.draft(
      cast,
      ownerAt(index, ['presentador', 'presentador2']),
      index % 7 === 3 ? networkTypeId : typeId,
      idea,
    );
    await steps.submit(cast, project);
    projects.push(project);
  }
  // One subsanación is never answered, and is overdue by now.
  await steps.askForDocument(cast, projects.pop() as SampleProject);

  for (const [index, project] of projects.entries()) {
    cast.goBack(22);
    if (index % 9 === 1)
      await steps.correct(cast, project, 'verificada', 2 + Math.floor(index / 3));
    await steps.admit(cast, project);
  }
  cast.goBack(9);
  for (const [index, project] of projects.entries()) {
    const quality = 0.93 - ((index * 7) % 29) * 0.014;
    if (index === 5 || index === 7) {
      await steps.evaluate(cast, project, { evaluador: 0.9, evaluador2: 0.5 });
      // The other discrepancy waits for the coordinador.
      if (index === 5) await steps.evaluate(cast, project, { corrector: null });
    } else if (index === 12)
      await steps.evaluate(cast, project, { evaluador: quality, multirol: null });
    else if (index % 13 === 0 && index > 0)
      await steps.evaluate(cast, project, { evaluador: null, evaluador2: null });
    else await steps.evaluate(cast, project, { evaluador: quality, evaluador2: quality - 0.03 });
  }
}

/** The open call: drafts, projects to admit, subsanaciones at each step and seats to fill. */
export async function tellOpenConvocatoria(
  steps: SampleSteps,
  cast: SampleCast,
  typeId: number,
): Promise<void> {
  cast.goBack(8);
  const submitted: SampleProject[] = [];
  for (const [index, idea] of IDEAS.toReversed().entries()) {
    const owner = ownerAt(index, [
      'presentador',
      'presentador2',
      'presentador2',
      'docente4',
      'multirol',
    ]);
    const staysDraft = index === 2 || index === 4 || index > 23;
    const project = await steps.draft(
      cast,
      owner,
      typeId,
      { ...idea, title: `${idea.title}: segunda fase` },
      !staysDraft,
    );
    if (staysDraft) continue;
    await steps.submit(cast, project);
    submitted.push(project);
  }
  cast.goBack(3);
  for (const [index, project] of submitted.entries()) {
    if (index === 6) await steps.enlist(cast, project, 'presentador');
    if (index === 10) await steps.askForDocument(cast, project);
    if (index === 12) await steps.exclude(cast, project);
    if (index === 8) await steps.withdraw(cast, project);
    if (index === 0 || index === 3) await steps.correct(cast, project, 'pendiente');
    else if (index === 2 || index === 4) await steps.correct(cast, project, 'respondida');
    else if (index % 2 === 1) await steps.admit(cast, project);
    if (index > 10 && index % 2 === 1)
      await steps.evaluate(cast, project, { evaluador: null, evaluador2: null });
  }
  cast.goBack(1);
  const ready = await steps.draft(cast, 'presentador', typeId, DIGITAL_TWIN);
  await steps.illustrate(cast, ready);
  await steps.share(cast, ready, 'docente1');
  await steps.rewrite(cast, ready, 'docente1');
}
