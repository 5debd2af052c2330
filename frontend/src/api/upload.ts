export interface UploadInit extends RequestInit {
  /** Receives the share that has been sent, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** `fetch` cannot tell how much of a body it has sent. */
export function sendWithProgress(
  url: string,
  { method = 'POST', body, signal, headers, onProgress }: UploadInit,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    request.withCredentials = true;
    new Headers(headers).forEach((value, name) => request.setRequestHeader(name, value));
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(total ? loaded / total : 0);
    request.onload = () => {
      const { status, statusText, responseText } = request;
      resolve(
        new Response(responseText || null, {
          status,
          statusText,
          headers: { 'Content-Type': request.getResponseHeader('Content-Type') ?? '' },
        }),
      );
    };
    request.onerror = request.onabort = () => reject(new Error('The upload did not finish'));
    signal?.addEventListener('abort', () => request.abort());
    request.send(body as FormData);
  });
}
