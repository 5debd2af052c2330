// One small call, and all that its screens show at one moment.
import fc from 'fast-check';
import {
  closeConvocatoria,
  publishedConvocatoria,
  type TestConvocatoria,
} from '../convocatorias.js';
import { bodyOf, type Person } from '../http.js';
import type { TestPortal } from '../portal.js';
import { submittedProject, type TestProject } from '../projects.js';
import { budgetLine } from '../samples.js';

export class Dice {
  private readonly throws: number[];

  constructor(seed: number) {
    this.throws = fc.sample(fc.noBias(fc.nat(1_000_000)), { seed, numRuns: 5000 });
  }

  below(limit: number): number {
    return this.throws.pop()! % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }
}

export interface World {
  portal: TestPortal;
  staff: Person;
  dice: Dice;
  convocatoria: TestConvocatoria;
  credit: number;
  projects: TestProject[];
  /** Those who can still evaluate. */
  readers: Person[];
  /** The accounts that have been deleted. */
  goneIds: number[];
  /** What each project asked for, as the commands left it. No view is its source. */
  asked: Map<number, number>;
  /** The most that the committee has given each project, likewise. */
  ceilings: Map<number, number>;
}

export const READINGS = 2;

export async function newWorld(portal: TestPortal, seed: number): Promise<World> {
  const dice = new Dice(seed);
  const credit = 900_000;
  const convocatoria = await publishedConvocatoria(portal, {
    credit,
    allocationRule: ['parcial', 'saltar', 'detener', 'prorrata'][seed % 4],
    termsFrom: seed % 2 === 0 ? 'emision' : 'acceso',
    thirdReadingRule: dice.pick(['todas', 'dos_proximas']),
    evaluatorsPerProject: READINGS,
    alegacionDays: 5,
  });
  const projects: TestProject[] = [];
  const asked = new Map<number, number>();
  for (let index = 0; index < 4; index += 1) {
    const [material, travel] = [300_000 + dice.below(200_000), 10_000 + dice.below(50_000)];
    const budget = [budgetLine(material), budgetLine(travel, 'viajes')];
    projects.push(await submittedProject(portal, { convocatoria, changes: { budget } }));
    asked.set(projects[index].id, material + travel);
  }
  await closeConvocatoria(portal, convocatoria);
  const staff = portal.coordinador;
  return {
    portal,
    staff,
    dice,
    convocatoria,
    credit,
    projects,
    asked,
    ceilings: new Map(),
    readers: [],
    goneIds: [],
  };
}

export interface ProjectState extends TestProject {
  /** The entry of the world's list, for a command that replaces its owner. */
  project: TestProject;
  view: any;
  result: any;
  /** As its owner sees it. Absent once they have deleted their account. */
  ownResult?: any;
  evaluations: any[];
  seats?: any;
  request?: any;
  justification?: any;
}

export interface State {
  convocatoria: any;
  isResolved: boolean;
  publication: any;
  ranking: any;
  awards: any;
  projects: ProjectState[];
}

export async function stateOf({
  portal,
  staff,
  convocatoria,
  projects,
  goneIds,
}: World): Promise<State> {
  const get = (url: string) => bodyOf(staff.get(url));
  const ofConvocatoria = async (route: string) =>
    (await get(`/api/${route}?convocatoriaId=${convocatoria.id}&pageSize=200`)).items;
  const [view, publication, ranking, awards, views, evaluations, seats, requests] =
    await Promise.all([
      bodyOf(portal.administrador.get(convocatoria.url)),
      ...['publication', 'ranking', 'awards'].map((route) => get(`${convocatoria.url}/${route}`)),
      ...['proyectos', 'evaluations', 'assignments', 'subsanation-requests'].map(ofConvocatoria),
    ]);
  const stateOfProject = async (project: TestProject): Promise<ProjectState> => {
    const { id, url, owner } = project;
    const own = views.find((one) => one.id === id);
    const isJustifying = ['aceptado', 'justificado', 'cerrado', 'incumplido'].includes(own.status);
    return {
      ...project,
      project,
      view: own,
      result: await get(`${url}/result`),
      ownResult: goneIds.includes(owner.id) ? undefined : await bodyOf(owner.get(`${url}/result`)),
      evaluations: evaluations.filter((one) => one.project.id === id),
      seats: seats.find((one) => one.project.id === id),
      request: requests.find(
        (one) => one.projectId === id && ['pendiente', 'respondida'].includes(one.status),
      ),
      justification: isJustifying ? await get(`${url}/justification`) : undefined,
    };
  };
  return {
    ...{ publication, ranking, awards },
    convocatoria: view,
    isResolved: ['resuelta', 'archivada'].includes(view.status),
    projects: await Promise.all(projects.map(stateOfProject)),
  };
}
