import { describe, expect, it } from '@jest/globals';
import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { ListDocuments } from '#resoluciones/lists/list-documents.service';
import {
  closeConvocatoria,
  draftConvocatoria,
  type TestConvocatoria,
} from './support/convocatorias.js';
import { bytesOf, textOf, wordsOf } from './support/downloads.js';
import { unpackedRecord } from './support/file-jobs.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import {
  accept,
  justify,
  publish,
  quickConvocatoria,
  rankedProjects,
  resolve,
} from './support/resolution.js';
import { PDF } from './support/samples.js';
import { partsOf } from './support/signed-files.js';

const portal = usePortal();

const STATIONERY = {
  authority: 'Dirección General de FP',
  signatory: 'Ana Sosa',
  signatoryPosition: 'La directora',
  place: 'Telde',
  appeals: 'Cabe recurso de alzada ante la Viceconsejería.',
};
const TRICKY = '# {{recursos}} <w:p>& {% raw %} $&';

const picture = (background: string, format: 'png' | 'jpeg' | 'gif' = 'png') =>
  sharp({ create: { width: 300, height: 100, channels: 3, background } })
    .toFormat(format)
    .toBuffer();
const setTemplate = ({ url }: TestConvocatoria, key: string, text: string) =>
  portal.coordinador.put(`${url}/templates/${key}`).send({ text });
const addLogo = ({ url }: TestConvocatoria, bytes: Buffer, name = 'logo.png') =>
  portal.coordinador.post(`${url}/logos`).attach('file', bytes, name);
const picturesIn = (pdf: Buffer) => pdf.toString('latin1').match(/\/Subtype \/Image/g)?.length ?? 0;

async function closed(changes: object = {}, title = 'Huerto solar') {
  const convocatoria = await quickConvocatoria(portal, changes);
  const [project] = await rankedProjects(portal, convocatoria, [5000], { changes: { title } });
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(portal.coordinador.put(`${convocatoria.url}/stationery`).send(STATIONERY));
  return { convocatoria, project, list: (number: number) => `${convocatoria.url}/lists/${number}` };
}

describe('a resolution', () => {
  it('has its authority, grounds, decision, appeals, signature and annexes in that order, in PDF and DOCX', async () => {
    const { convocatoria, project, list } = await closed();
    await resolve(portal, convocatoria);
    const parts = [
      'Antecedentes de hecho',
      'Fundamentos de derecho',
      'Resuelvo Primero. Conceder las ayudas del anexo I: 1 ayuda por un total de 5.000,00 €',
      'deben aceptarse en el portal hasta el 16 de marzo de 2026',
      `Recursos ${STATIONERY.appeals}`,
      'En Telde, a 2 de marzo de 2026. La directora Fdo.: Ana Sosa',
      'Anexo I. Ayudas concedidas',
      'Modalidad: Aplicada',
    ];
    const pdf = await textOf(project.owner.get(`${list(2)}/pdf`));
    for (const text of [pdf, await wordsOf(portal.coordinador.get(`${list(2)}/docx`))]) {
      expect(parts.filter((part) => !text.includes(part))).toEqual([]);
      expect(parts.toSorted((a, b) => text.indexOf(a) - text.indexOf(b))).toEqual(parts);
    }
    expect(pdf).toContain(STATIONERY.authority);
    expect(pdf).not.toMatch(/Denegar|No admitir|Formar la lista de reserva/);
    expect((await bodyOf(project.owner.get(list(2)))).appeals).toBe(STATIONERY.appeals);
  });

  it('stays as it was drawn, whatever changes afterwards, and even if nobody had downloaded it', async () => {
    const { convocatoria, list } = await closed();
    const {
      logos: [logo],
    } = await bodyOf(addLogo(convocatoria, await picture('navy')));
    await bodyOf(
      setTemplate(
        convocatoria,
        'provisional',
        'Texto propio de {{organo}}.\n{{plazo}}{{sustitucion}}\n{{recursos}}',
      ),
    );
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
    await bodyOf(
      setTemplate(
        convocatoria,
        'provisional',
        'Otro texto.\n{{plazo}}{{sustitucion}}\n{{recursos}}',
      ),
    );
    await bodyOf(
      portal.coordinador.put(`${convocatoria.url}/stationery`).send({ authority: 'Otro órgano' }),
    );
    await bodyOf(portal.coordinador.delete(`${convocatoria.url}/logos/${logo.digest}`));
    const get = (query = '') => portal.coordinador.get(`${list(1)}/pdf${query}`);
    const original = await bytesOf(get());
    expect(await textOf(get())).toContain(`Texto propio de ${STATIONERY.authority}.`);
    expect(picturesIn(original)).toBe(1);
    expect(
      Object.keys(await partsOf(await bytesOf(portal.coordinador.get(`${list(1)}/docx`)))).filter(
        (name) => name.endsWith('.png'),
      ),
    ).toHaveLength(1);

    await portal.database.query('DELETE FROM drawn_document');
    await bodyOf(
      publish(portal.coordinador, convocatoria, 'provisional', { reason: 'Se corrige el texto.' }),
    );
    expect(await textOf(get())).toMatch(/sustituida por la lista n\.º 2.*Texto propio/);
    expect(await bytesOf(get('?original=true'))).toEqual(original);
    expect(await textOf(portal.coordinador.get(`${list(2)}/pdf`))).toContain(
      'Otro texto. Sustituye a la anterior. Motivo: Se corrige el texto.',
    );
  });

  it('is stored within the hour if nobody asks for it', async () => {
    const { convocatoria } = await closed();
    await portal.travelTo('2026-04-20T10:00Z');
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
    await portal.app.get(ListDocuments).keepRecent();
    const kept = await portal.database.query(
      `SELECT split_part(source, ':', 1) AS document FROM kept_document JOIN published_list ON source LIKE '%' || verification_code WHERE convocatoria_id = $1 ORDER BY 1`,
      [convocatoria.id],
    );
    expect(kept).toEqual([{ document: 'acta' }, { document: 'lista' }]);
  });

  it('is not published with a wording that its publisher has not seen', async () => {
    const { convocatoria } = await closed();
    const { content } = await bodyOf(
      portal.coordinador.get(`${convocatoria.url}/publication/preview?kind=provisional`),
    );
    await bodyOf(
      portal.administrador.put(`${convocatoria.url}/stationery`).send({ appeals: 'Otro recurso.' }),
    );
    await expectRefusal(
      publish(portal.coordinador, convocatoria, 'provisional', { digest: content.digest }),
      409,
      'stale_version',
    );
  });
});

describe('a template', () => {
  it("keeps a project's text as text in a notice, a certificate and a list", async () => {
    const { convocatoria, project, list } = await closed({}, TRICKY);
    await bodyOf(
      setTemplate(convocatoria, 'certificado', '{{nombre}}\n{{proyecto}}\nDoy fe en {{lugar}}.'),
    );
    await resolve(portal, convocatoria);
    expect((await noticesOf(project.owner, 'Resolución definitiva'))[0].body).toContain(
      `«${TRICKY}»`,
    );
    expect(await wordsOf(portal.coordinador.get(`${list(2)}/docx`))).toContain(TRICKY);
    await bodyOf(accept(project));
    await justify(project, 5000);
    const {
      certificates: [{ id }],
    } = await bodyOf(portal.coordinador.post(`${project.url}/justification/approve`).send({}));
    await bodyOf(setTemplate(convocatoria, 'certificado', '{{nombre}}'));
    for (const text of [
      await textOf(project.owner.get(`/api/certificates/${id}`)),
      await wordsOf(portal.coordinador.get(`/api/certificates/${id}/docx`)),
    ]) {
      expect(text).toContain(`${TRICKY} Doy fe en Telde.`);
      expect(text).toContain('Fdo.: Ana Sosa');
    }
  });

  it('is refused with an unknown variable, without its appeals, or from a stale screen', async () => {
    const convocatoria = await quickConvocatoria(portal);
    const set = (text: string) => setTemplate(convocatoria, 'aviso_exclusion', text);
    expect(
      (await expectRefusal(set('{{motivos}} {{recursos}} {{sueldo}}'), 400, 'invalid_input')).fields
        .text,
    ).toContain('{{sueldo}}');
    expect((await expectRefusal(set('{{motivos}}'), 400, 'invalid_input')).fields.text).toContain(
      '{{recursos}}',
    );
    await expectRefusal(setTemplate(convocatoria, 'constructor', 'Hola'), 404, 'not_found');
    const { templates } = await bodyOf(portal.coordinador.get(`${convocatoria.url}/stationery`));
    const { stamp: seen } = templates.find(({ key }) => key === 'aviso_exclusion');
    for (let times = 0; times < 2; times += 1)
      await bodyOf(set('A {{motivos}} {{recursos}}').query({ seen }));
    await expectRefusal(set('B {{motivos}} {{recursos}}').query({ seen }), 409, 'stale_version');
  });

  it("has a preview of every kind on the call's real data, and on a draft that has none", async () => {
    const { convocatoria } = await closed();
    const previews = async ({ url }: TestConvocatoria) => {
      const texts: Record<string, string> = {};
      for (const { key, text } of (await bodyOf(portal.administrador.get(`${url}/stationery`)))
        .templates)
        texts[key] = JSON.stringify(
          (
            await bodyOf(
              portal.administrador.post(`${url}/templates/${key}/preview`).send({ text }),
            )
          ).lines,
        );
      return texts;
    };
    expect(await previews(convocatoria)).toMatchObject({
      definitiva: expect.stringMatching(/1 ayuda por un total de 5\.000,00/),
      aviso_lista: expect.stringContaining('«Huerto solar»: Propuesto'),
      aviso_subsanacion: expect.stringMatching(
        /Huerto solar.*\[Qué hay que corregir.*16 de marzo de 2026.*Viceconsejería/,
      ),
    });
    expect((await previews(await draftConvocatoria(portal))).certificado).toContain(
      '[Título del proyecto]',
    );
  });

  it('goes to a duplicate with the logos, and is not for staff with a project in the running', async () => {
    const convocatoria = await quickConvocatoria(portal);
    const owner = await portal.signedIn(['coordinador', 'presentador']);
    await rankedProjects(portal, convocatoria, [5000], { owner });
    await bodyOf(addLogo(convocatoria, await picture('navy')));
    const { logos, templates } = await bodyOf(setTemplate(convocatoria, 'acta', 'Acta propia.'));
    const { id } = await bodyOf(portal.administrador.post(`${convocatoria.url}/duplicate`));
    expect(
      await bodyOf(portal.administrador.get(`/api/convocatorias/${id}/stationery`)),
    ).toMatchObject({ logos, templates });
    await bodyOf(portal.administrador.delete(`/api/convocatorias/${id}`));
    await expectRefusal(
      owner.put(`${convocatoria.url}/templates/acta`).send({ text: 'Mía.' }),
      403,
      'own_project',
    );
    await expectRefusal(
      owner.post(`${convocatoria.url}/templates/acta/preview`).send({ text: '{{ayudas}}' }),
      403,
      'own_project',
    );
  });
});

describe('a logo', () => {
  it('is added once, up to five, and only if it is a picture', async () => {
    const convocatoria = await quickConvocatoria(portal);
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    for (const bytes of [
      PDF,
      svg,
      await picture('red', 'gif'),
      (await picture('red')).subarray(0, 60),
    ])
      expect(
        (await expectRefusal(addLogo(convocatoria, bytes), 400, 'invalid_input')).message,
      ).toContain('PNG, JPEG o WebP');
    for (const color of ['red', 'red', 'green', 'blue', 'black'])
      await bodyOf(addLogo(convocatoria, await picture(color)));
    expect(
      (await bodyOf(addLogo(convocatoria, await picture('gray', 'jpeg'), 'foto.png'))).logos,
    ).toHaveLength(5);
    await expectRefusal(addLogo(convocatoria, await picture('pink')), 409, 'too_many_files');
  });
});

describe('the signed copy', () => {
  const SIGNED = Buffer.concat([PDF, Buffer.from('% firmado\n')]);
  const attach = (url: string, bytes = SIGNED, name = 'firmada.pdf') =>
    portal.coordinador.post(url).attach('file', bytes, name);

  it("reaches the list's readers, its check and the call's ZIP with the bulletin, and the acta's only the staff", async () => {
    const { convocatoria, project, list } = await closed();
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
    await bodyOf(
      portal.administrador.post(`${convocatoria.url}/annul`).send({ reason: 'Sin crédito' }),
    );
    const url = `${list(1)}/signed-copy`;
    await expectRefusal(project.owner.get(url), 404, 'not_found');
    await bodyOf(attach(url));
    await bodyOf(attach(`${url}?document=acta`, PDF, 'acta.pdf'));
    await bodyOf(
      portal.coordinador
        .put(`${list(1)}/bulletin`)
        .send({ bulletin: 'BOC n.º 45', bulletinUrl: 'https://boletin.example.org/45' }),
    );
    expect(await bytesOf(project.owner.get(url))).toEqual(SIGNED);
    await expectRefusal(project.owner.get(`${url}?document=acta`), 404, 'not_found');
    expect((await bodyOf(project.owner.get(list(1)))).attestation).toMatchObject({
      signedList: { name: 'firmada.pdf' },
      signedActa: null,
      bulletin: 'BOC n.º 45',
    });
    const [{ verification_code: code }] = await portal.database.query(
      'SELECT verification_code FROM published_list WHERE convocatoria_id = $1',
      [convocatoria.id],
    );
    expect((await bodyOf(portal.anonymous().get(`/api/documents/${code}`))).facts).toEqual(
      expect.arrayContaining([
        { label: 'Boletín oficial', value: 'BOC n.º 45' },
        {
          label: 'Huella de la copia firmada',
          value: createHash('sha256').update(SIGNED).digest('hex'),
        },
      ]),
    );
    const { paths } = await unpackedRecord(portal, convocatoria.id);
    expect(paths).toEqual(
      expect.arrayContaining([
        'listas/01-provisional-firmada/firmada.pdf',
        'listas/01-provisional-firmada/acta.pdf',
        'listas/01-provisional-boletin.txt',
        'listas/originales/01-provisional.pdf',
        'convocatoria/notificaciones.xlsx',
        expect.stringMatching(/\/notificaciones\.pdf$/),
      ]),
    );
  });

  it('is attached once if sent twice, and is replaced or removed only by who has seen it', async () => {
    const { convocatoria, list } = await closed();
    const {
      attestation: { stamp: seen },
    } = await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
    const url = `${list(1)}/signed-copy`;
    const { attestation } = await bodyOf(attach(`${url}?seen=${seen}`));
    expect((await bodyOf(attach(`${url}?seen=${seen}`))).attestation).toEqual(attestation);
    await expectRefusal(attach(`${url}?seen=${seen}`, PDF), 409, 'stale_version');
    await expectRefusal(portal.coordinador.delete(url).query({ seen }), 409, 'stale_version');
    await bodyOf(attach(`${url}?seen=${attestation.stamp}`, PDF));
    await bodyOf(portal.coordinador.delete(url));
    await expectRefusal(portal.coordinador.get(url), 404, 'not_found');
  });

  it('is refused if it is no signed document, and so is a link that is no address', async () => {
    const { convocatoria, list } = await closed();
    await bodyOf(publish(portal.coordinador, convocatoria, 'admision'));
    await expectRefusal(
      attach(`${list(1)}/signed-copy`, await picture('red'), 'foto.png'),
      400,
      'invalid_input',
    );
    await expectRefusal(attach(`${list(1)}/signed-copy?document=acta`), 404, 'not_found');
    for (const body of [
      { bulletin: 'BOC', bulletinUrl: 'javascript:alert(1)' },
      { bulletinUrl: 'https://boletin.example.org' },
    ])
      await expectRefusal(
        portal.coordinador.put(`${list(1)}/bulletin`).send(body),
        400,
        'invalid_input',
      );
  });

  it('is kept from a reader who gets only an extract', async () => {
    const convocatoria = await quickConvocatoria(portal, { blindReview: true });
    const owner = await portal.signedIn(['presentador', 'evaluador']);
    await rankedProjects(portal, convocatoria, [5000], { owner });
    await rankedProjects(portal, convocatoria, [4000]);
    await closeConvocatoria(portal, convocatoria);
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
    const url = `${convocatoria.url}/lists/1`;
    await bodyOf(attach(`${url}/signed-copy`));
    expect(await bodyOf(owner.get(url))).toMatchObject({
      isExtract: true,
      attestation: { signedList: null },
    });
    await expectRefusal(owner.get(`${url}/signed-copy`), 404, 'not_found');
    expect(await textOf(owner.get(`${url}/pdf?original=true`))).not.toContain('4.000,00');
  });
});
