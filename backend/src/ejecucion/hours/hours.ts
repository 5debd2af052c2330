import { groupedBy } from '#platform/grouped';
import { hundredths, sumOf } from '#platform/text/decimal';
import type { CenterHoursDto, HoursDto } from './hours.dto.js';
import type { Member } from './members.js';

export function totalHours(parts: readonly HoursDto[]): HoursDto {
  const sum = (key: keyof HoursDto): number =>
    sumOf(parts.map((part) => Number(hundredths(part[key])))) / 100;
  return { teachingHours: sum('teachingHours'), otherHours: sum('otherHours') };
}

const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, 'es');

/** A person who is in several projects, known by their address, appears once with the sum. */
export function hoursByCenter(members: readonly Member[]): CenterHoursDto[] {
  const granted = members.filter(({ teachingHours, otherHours }) => teachingHours + otherHours > 0);
  const centers = [...groupedBy(granted, ({ centerId }) => centerId).values()].map((inCenter) => {
    const people = [...groupedBy(inCenter, ({ email }) => email).values()].map((parts) => ({
      ...totalHours(parts),
      name: (parts[0] as Member).name,
      taxId: parts.find(({ taxId }) => taxId)?.taxId ?? '',
      projects: parts.map(({ project, role, teachingHours, otherHours }) => ({
        ...{ role, teachingHours, otherHours },
        registryNumber: project.registryNumber ?? 0,
        title: project.title,
        pending: project.status === 'concedido',
      })),
    }));
    const { center: name, centerCode: code } = inCenter[0] as Member;
    return { ...totalHours(people), code, name, people: people.sort(byName) };
  });
  return centers.sort((a, b) => byName(a, b) || a.code.localeCompare(b.code));
}
