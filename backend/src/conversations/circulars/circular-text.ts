import { Project } from '#model/proyectos/project.entity';
import { type Values, variablesIn, withValues } from '#official/templates/template';
import { listed } from '#platform/text/spanish';
import { titleOf } from '#work/project-news';

/** What a project gives a circular's variables. */
export function circularValues(project: Project): Values {
  return {
    proyecto: titleOf(project),
    registro: String(project.registryNumber ?? 'sin número'),
    convocatoria: project.convocatoria.title,
    modalidad: project.projectType.name,
    centro: project.center?.name ?? 'tu centro',
  };
}

/** A person gets one copy, so a line that differs between their projects is written once for each. */
export function circularBody(
  template: string,
  nombre: string,
  projects: readonly Values[],
): string {
  return template
    .split('\n')
    .flatMap((line) => [
      ...new Set(projects.map((values) => withValues(line, { ...values, nombre }))),
    ])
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
