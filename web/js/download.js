/**
 * Fetches a file as a Blob and reports the fraction that has arrived.
 * `size` comes from the build, because Content-Length counts compressed bytes and the stream gives decoded ones.
 */
export async function download(url, size, type, onProgress) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);

  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    received += read.value.length;
    onProgress(Math.min(received / size, 1));
  }
  if (received !== size) throw new Error(`${received} bytes arrived, not ${size}`);
  return new Blob(chunks, { type });
}
