// Gets a picture's bytes, wherever they are, and makes them fit for a page.
import { downloadProjectFile } from '#api/generated/proyectos';

const LONGEST_SIDE = 1600;
const MOST_PNG_BYTES = 600_000;

/** Word's HTML points at files on the writer's computer, which a page cannot read. Its RTF has the same pictures, in hexadecimal. */
function picturesInRtf(rtf: string): Blob[] {
  return [
    ...rtf.matchAll(
      /\\(png|jpeg)blip(?:\\[a-z]+-?\d* ?|\{\\\*\\blipuid [\da-f]+\}|\s)*([\da-f][\da-f\s]*)\}/gi,
    ),
  ].map(([, format, digits = '']) => {
    const hex = digits.replace(/\s/g, '');
    const bytes = Uint8Array.from({ length: hex.length / 2 }, (_byte, at) =>
      parseInt(hex.slice(2 * at, 2 * at + 2), 16),
    );
    return new Blob([bytes], { type: `image/${format}` });
  });
}

/** A way to get each pasted picture. One on another site has none, since the portal loads nothing from elsewhere. */
export function loadersOf(
  sources: readonly string[],
  rtf: string,
): ((() => Promise<Blob>) | undefined)[] {
  const local = sources.filter((source) => source.startsWith('file:'));
  const embedded = local.length > 0 ? picturesInRtf(rtf) : [];
  let taken = 0;
  return sources.map((source) => {
    if (source.startsWith('file:')) {
      // With a chart or a shape among them, nothing tells which picture is which.
      const blob = embedded.length === local.length && embedded[taken++];
      return blob ? () => Promise.resolve(blob) : undefined;
    }
    const [, type, base64] =
      /^data:(image\/(?:png|jpe?g|gif|webp|bmp));base64,([^]*)$/.exec(source) ?? [];
    if (base64)
      return () =>
        Promise.resolve(
          new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], { type }),
        );
    const [, projectId, fileId] =
      /^\/api\/proyectos\/(\d+)\/files\/(\d+)(\?|$)/.exec(source.replace(location.origin, '')) ??
      [];
    return fileId ? () => downloadProjectFile(Number(projectId), Number(fileId)) : undefined;
  });
}

/** A copy with no metadata, upright and no larger than a page needs. It rejects if the browser cannot read the picture. */
export async function shrunk(picture: Blob): Promise<File> {
  const bitmap = await createImageBitmap(picture);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const encoded = (type: string): Promise<Blob | null> =>
    new Promise((resolve) => canvas.toBlob(resolve, type, 0.85));
  const png = picture.type === 'image/jpeg' ? null : await encoded('image/png');
  if (png && png.size <= MOST_PNG_BYTES) return new File([png], 'imagen.png');
  return new File([(await encoded('image/jpeg')) ?? picture], 'imagen.jpg');
}
