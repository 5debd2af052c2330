import { drawPdf } from '#platform/pdf/pdf-file';
import { PdfWriter } from '#platform/pdf/pdf-writer';

const ARTICLES = {
  'Artículo 1. Centros y profesorado participantes':
    'Pueden participar los centros públicos y los concertados que impartan formación profesional. El profesorado interino o sustituto puede formar parte del equipo, y coordinarlo si su nombramiento cubre todo el curso. Cada solicitud necesita el visto bueno de la dirección del centro.',
  'Artículo 2. Gastos no subvencionables':
    'No se financian las retribuciones del profesorado, las obras en el centro, el mobiliario de uso general, las comidas de trabajo ni los regalos. Tampoco los gastos anteriores al inicio de la ejecución.',
  'Artículo 3. Impuestos y ofertas':
    'Los importes incluyen los impuestos que el centro no recupera, como el IGIC. Toda compra de más de 3.000 euros a un mismo proveedor exige tres ofertas previas, que el centro conserva.',
  'Artículo 4. Compatibilidad con otras ayudas':
    'La ayuda es compatible con otras, públicas o privadas, siempre que se declaren en la solicitud y que entre todas no superen el coste del proyecto.',
  'Artículo 5. Pago de la ayuda':
    'La ayuda se abona por anticipado, de una sola vez, en la cuenta del centro coordinador, dentro de los dos meses siguientes a su aceptación. Las empresas colaboradoras no reciben fondos.',
  'Artículo 6. Cambios durante la ejecución':
    'Se puede trasladar entre partidas hasta el 15 % de la ayuda sin autorización. Un cambio mayor, o la sustitución de quien coordina el proyecto, se pide por escrito a la coordinación de la red.',
  'Artículo 7. Propiedad de los equipos y de los materiales':
    'El equipamiento adquirido queda en el inventario del centro, y se destina a la docencia durante cinco años. Los materiales didácticos se publican con una licencia abierta.',
  'Artículo 8. Publicidad':
    'Los carteles, las publicaciones y los vídeos del proyecto llevan el logotipo de la red y mencionan su financiación. Para difundir imágenes del alumnado hace falta su consentimiento, o el de su familia.',
  'Artículo 9. Reintegro':
    'El remanente sin gastar se devuelve en el mes siguiente a la justificación. Si el proyecto no se ejecuta o no se justifica, se reintegra toda la ayuda.',
};

/** The part of the sample calls' bases that is only in their PDF. */
export async function sampleBasesPdf(): Promise<Buffer> {
  const pdf = new PdfWriter('Bases de la convocatoria', {
    issuer: 'Red de Innovación FP',
    footer: 'Documento de ejemplo. Su contenido es inventado.',
  });
  for (const [title, text] of Object.entries(ARTICLES)) pdf.write('H2', title).write('text', text);
  return Buffer.from(await drawPdf(pdf.outline));
}
