import { Project } from '#model/proyectos/project.entity';
import { type Values, variablesIn, withValues } from '#official/templates/template';
import { listed } from '#platform/text/spanish';
import { titleOf } from '#work/project-news';

/** What a project gives a circular's variables. */
export function circularValues(project: Project): Values {
  return {
    proyecto: titleOf(project),
    registro: String(project.registryNumber ?? 'sin asignar'),
    convocatoria: project.convocatoria.title,
    modalidad: project.projectType.name,
    centro: project.center?.name ?? '(centro sin indicar)',
  };
}

/** A person gets one copy, so each run of lines that speak of the project is written once for each of theirs. */
export function circularBody(
  template: string,
  nombre: string,
  projects: readonly Values[],
): string {
  const isOfProject = (line = ''): boolean => variablesIn(line).some((name) => name !== 'nombre');
  const runs: string[][] = [];
  for (const line of template.split('\n')) {
    const last = runs.at(-1);
    if (last && isOfProject(line) && isOfProject(last[0])) last.push(line);
    else runs.push([line]);
  }
  return runs
    .map((run) => {
      const copies = projects.map((values) => withValues(run.join('\n'), { ...values, nombre }));
      return [...new Set(copies)].join(run.length > 1 ? '\n\n' : '\n');
    })
    .join('\n');
}

/** A subject is a single line, so it lists the values that differ. */
export function circularSubject(
  template: string,
  nombre: string,
  projects: readonly Values[],
): string {
  const joined = variablesIn(template).map((name): [string, string] => {
    const values = [...new Set(projects.map((one) => one[name] ?? ''))];
    return [
      name,
      listed(values.length > 3 ? [...values.slice(0, 2), `${values.length - 2} más`] : values),
    ];
  });
  return withValues(template, { ...Object.fromEntries(joined), nombre });
}
