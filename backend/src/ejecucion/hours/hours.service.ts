import { Injectable, type StreamableFile } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { convocatoriaAndDay } from '#model/convocatorias/convocatoria-and-day';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { submittedIn } from '#model/proyectos/project.scope';
import type { Actor } from '#platform/access/actor';
import { dayOf, spelledOut } from '#platform/clock/days';
import type { PdfColumn } from '#platform/pdf/outline';
import { asPdfFile, drawPdf } from '#platform/pdf/pdf-file';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import { chosenColumns, type ExportColumn } from '#platform/tables/column-choice';
import type { TableContent } from '#platform/tables/send-table';
import { formatNumber } from '#platform/text/spanish';
import { Letterhead } from '#settings/letterhead.service';
import type {
  CallHoursDto,
  CenterHoursDto,
  HoursDto,
  HoursSourceDto,
  PersonHoursDto,
} from './hours.dto.js';
import { hoursByCenter, totalHours } from './hours.js';
import { membersOn, WITH_HOURS } from './members.js';

interface HoursRow {
  center: CenterHoursDto;
  person: PersonHoursDto;
}

const COLUMNS: PdfColumn[] = [
  { title: 'Persona', width: 150 },
  { title: 'Proyecto y función' },
  { title: 'Lectivas', width: 50, right: true },
  { title: 'Complementarias', width: 90, right: true },
];

const sourceInWords = ({ registryNumber, role, pending }: HoursSourceDto): string =>
  `N.º ${registryNumber}, ${role}${pending ? ' (ayuda sin aceptar)' : ''}`;

const inWords = ({ teachingHours, otherHours }: HoursDto): string =>
  `Horas lectivas: ${formatNumber(teachingHours)}. Complementarias: ${formatNumber(otherHours)}.`;

export const HOURS_EXPORT_COLUMNS: ExportColumn<HoursRow>[] = [
  { key: 'centerCode', header: 'Código', width: 12, value: ({ center }) => center.code },
  { key: 'center', header: 'Centro', value: ({ center }) => center.name },
  { key: 'name', header: 'Persona', value: ({ person }) => person.name },
  { key: 'taxId', header: 'NIF', width: 12, value: ({ person }) => person.taxId },
  {
    key: 'teachingHours',
    header: 'Horas lectivas',
    type: 'number',
    value: ({ person }) => person.teachingHours,
  },
  {
    key: 'otherHours',
    header: 'Horas complementarias',
    type: 'number',
    value: ({ person }) => person.otherHours,
  },
  {
    key: 'projects',
    header: 'Proyecto y función',
    width: 60,
    value: ({ person }) => person.projects.map(sourceInWords).join('; '),
  },
];

/** The weekly hours that follow from the awards as they stand. */
@Injectable()
export class HoursService {
  constructor(
    private readonly db: EntityManager,
    private readonly letterhead: Letterhead,
  ) {}

  async of(actor: Actor, convocatoriaId: number): Promise<CallHoursDto> {
    const { title } = await visibleConvocatoria(this.db, actor, convocatoriaId);
    const funded = (await submittedIn(this.db, convocatoriaId)).filter(({ status }) =>
      WITH_HOURS.some((one) => one === status),
    );
    const centers = hoursByCenter(
      await membersOn(this.db, funded, dayOf(actor.at, this.letterhead.zone)),
    );
    return { ...totalHours(centers), callTitle: title, centers };
  }

  async pdf(actor: Actor, convocatoriaId: number): Promise<StreamableFile> {
    const hours = await this.of(actor, convocatoriaId);
    const { issuer, zone } = this.letterhead;
    const footer = `Según las ayudas vigentes el ${spelledOut(actor.at, zone)}`;
    const pdf = new PdfWriter('Horas semanales por centro y persona', { issuer, footer });
    pdf.write('H2', hours.callTitle).write('text', inWords(hours));
    for (const center of hours.centers) {
      pdf.write('H2', `${center.name} (${center.code})`).write('note', inWords(center));
      pdf.table(
        COLUMNS,
        center.people.map(({ name, taxId, projects, teachingHours, otherHours }) => [
          name.replace(/\s+/g, ' ') + (taxId && ` (${taxId})`),
          projects.map(sourceInWords).join('; '),
          formatNumber(teachingHours),
          formatNumber(otherHours),
        ]),
      );
    }
    return asPdfFile(await drawPdf(pdf.outline), 'horas');
  }

  async table(
    actor: Actor,
    convocatoriaId: number,
    columns?: string,
  ): Promise<TableContent<HoursRow>> {
    const { centers } = await this.of(actor, convocatoriaId);
    return {
      name: 'horas',
      about: await convocatoriaAndDay(this.db, actor, this.letterhead.zone, convocatoriaId),
      rows: centers.flatMap((center) => center.people.map((person) => ({ center, person }))),
      columns: chosenColumns(HOURS_EXPORT_COLUMNS, columns),
    };
  }
}
