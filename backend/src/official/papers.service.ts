import { Injectable } from '@nestjs/common';
import { Any, EntityManager } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import {
  ConvocatoriaStationery,
  Logo,
  type LogoRef,
  type Stationery,
} from '#model/official/stationery.entity';
import { Project } from '#model/proyectos/project.entity';
import { fullName } from '#model/users/user.entity';
import { Clock } from '#platform/clock/clock';
import { type Day, spelledDay } from '#platform/clock/days';
import type { Picture } from '#platform/pdf/outline';
import { formatEuros } from '#platform/text/spanish';
import { Letterhead } from '#settings/letterhead.service';
import { type TemplateKey, TEMPLATES } from './templates/catalog.js';
import { SHIPPED_APPEALS } from './templates/shipped.js';
import { CALL_VARIABLES, PROJECT_VARIABLES, type ValuesOf } from './templates/variables.js';

/** All that a document takes from its call, with the shipped defaults in place of what staff have not set. */
export interface CallPapers {
  stationery: Stationery;
  /** The call's variables, less `fecha`, which is each document's own. */
  values: Omit<ValuesOf<typeof CALL_VARIABLES>, 'fecha'>;
  templateOf(this: void, key: TemplateKey): string;
}

export async function storedStationery(
  db: EntityManager,
  convocatoriaId: number,
): Promise<ConvocatoriaStationery> {
  const blank = { authority: '', signatory: '', signatoryPosition: '', place: '', appeals: '' };
  return (
    (await db.findOneBy(ConvocatoriaStationery, { convocatoriaId })) ?? {
      convocatoriaId,
      ...blank,
      logos: [],
      templates: {},
    }
  );
}

@Injectable()
export class Papers {
  constructor(
    private readonly db: EntityManager,
    private readonly letterhead: Letterhead,
    private readonly clock: Clock,
  ) {}

  async of(db: EntityManager, convocatoriaId: number): Promise<CallPapers> {
    const convocatoria = await db.findOneByOrFail(Convocatoria, { id: convocatoriaId });
    const { signatory, signatoryPosition, place, logos, templates, ...stored } =
      await storedStationery(db, convocatoriaId);
    const authority = stored.authority || this.letterhead.issuer;
    const appeals = stored.appeals || SHIPPED_APPEALS;
    const spelled = (day: Day | null): string => (day ? spelledDay(day) : '');
    return {
      stationery: { authority, signatory, signatoryPosition, place, appeals, logos },
      templateOf: (key) => templates[key] ?? TEMPLATES[key].shipped,
      values: {
        convocatoria: convocatoria.title,
        organo: authority,
        firmante: signatory,
        cargo: signatoryPosition,
        lugar: place,
        credito: formatEuros(convocatoria.credit),
        inicio_plazo: convocatoria.opensAt ? this.dateOf(convocatoria.opensAt) : '',
        fin_plazo: convocatoria.closesAt ? this.dateOf(convocatoria.closesAt) : '',
        inicio_ejecucion: spelled(convocatoria.executionStartsOn),
        fin_ejecucion: spelled(convocatoria.executionEndsOn),
        fin_justificacion: spelled(convocatoria.justificationDueOn),
        recursos: appeals,
      },
    };
  }

  /** The value of `fecha`. */
  dateOf(at: Date): string {
    return spelledDay(this.clock.dayOf(at));
  }

  async picturesOf(logos: readonly LogoRef[] = []): Promise<Picture[]> {
    const stored = await this.db.findBy(Logo, { digest: Any(logos.map(({ digest }) => digest)) });
    return logos.map(({ digest, name }) => {
      const { png, width, height } = stored.find((logo) => logo.digest === digest) as Logo;
      return { png, width, height, name };
    });
  }
}

/** The project comes with its type, its centre and its owner. */
export function projectValues({
  title,
  registryNumber,
  projectType,
  center,
  owner,
}: Project): ValuesOf<typeof PROJECT_VARIABLES> {
  return {
    proyecto: title,
    registro: String(registryNumber),
    modalidad: projectType.name,
    centro: center?.name ?? '',
    responsable: fullName(owner),
  };
}
