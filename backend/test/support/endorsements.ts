import { convocatoriaWithForm, type TestConvocatoria } from './convocatorias.js';
import { company, member, partnerCenter } from './forms.js';
import { bodyOf, type Person } from './http.js';
import { newCenter } from './people.js';
import { TestPortal } from './portal.js';
import { submittedProject, type TestProject } from './projects.js';
import { budgetLine } from './samples.js';

export const EVERY_ENDORSEMENT = {
  leadCenter: true,
  partnerCenters: true,
  companies: true,
  team: true,
};

let projects = 0;

/** A submitted project with a partner centre, a company and a member, each with an address of its own. */
export async function endorsedProject(
  portal: TestPortal,
  convocatoria?: TestConvocatoria,
  owner?: Person,
) {
  convocatoria ??= await convocatoriaWithForm(portal, { endorsements: EVERY_ENDORSEMENT });
  const teacher = await portal.signedIn('presentador');
  const at = (name: string) => `${name}${projects}@example.org`;
  projects += 1;
  const addresses = {
    leadCenter: at('sede'),
    partnerCenter: at('socio'),
    company: at('empresa'),
    member: teacher.email,
  };
  const leadId = await newCenter(portal, { name: 'CIFP La Sede', email: addresses.leadCenter });
  const partnerId = await newCenter(portal, {
    name: 'IES El Socio',
    email: addresses.partnerCenter,
  });
  const content = {
    centerId: leadId,
    team: [member(teacher.email, { centerId: partnerId, taxId: '12345678Z' })],
    partners: [
      partnerCenter(partnerId, 'socio'),
      company('Solar SL', { email: addresses.company }),
    ],
    budget: [
      budgetLine(400_000),
      budgetLine(100_000, 'material', {
        id: 'suyo',
        concept: 'Paneles del socio',
        partnerId: 'socio',
      }),
    ],
  };
  const project = await submittedProject(portal, { convocatoria, owner, changes: content });
  return { ...project, leadId, partnerId, teacher, addresses, content };
}

export function endorsementsOf({ owner, url }: TestProject, by: Person = owner): Promise<any[]> {
  return bodyOf(by.get(`${url}/endorsements`));
}

/** The first of that kind, with its address. */
export async function endorsementOf(project: TestProject, kind: string, by?: Person) {
  const one = (await endorsementsOf(project, by)).find((each) => each.kind === kind);
  return { ...one, url: `/api/endorsements/${one.id}` };
}

/** By kind. */
export async function statusesOf(project: TestProject): Promise<Record<string, string>> {
  return Object.fromEntries(
    (await endorsementsOf(project)).map(({ kind, status }) => [kind, status]),
  );
}

export const YES = { granted: true, signedBy: 'Ana Vera, directora' };
export const NO = { ...YES, granted: false, reason: 'No tenemos taller.' };

/** Staff record the same answer for each of these kinds, and by default for them all. */
export async function recordAnswers(
  portal: TestPortal,
  project: TestProject,
  answer: object = YES,
  kinds?: string[],
) {
  for (const { id, kind, status } of await endorsementsOf(project))
    if (status === 'pendiente' && (kinds?.includes(kind) ?? true))
      await bodyOf(portal.coordinador.post(`/api/endorsements/${id}/record`).send(answer));
}
