/**
 * Fetches the wasm, compiles it as it arrives, and reports the fraction that has. Gives its bytes as a Blob, and the module.
 * `size` comes from the build, because Content-Length counts compressed bytes and the stream gives decoded ones.
 */
export async function download(url, size, type, onProgress) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);

  const [toCompile, toKeep] = response.body.tee();
  // With a type of its own, since not every server knows wasm's.
  const compiling = WebAssembly.compileStreaming(new Response(toCompile, { headers: { "Content-Type": type } }));
  // A download that fails is reported below, by its own cause.
  compiling.catch(() => {});

  const reader = toKeep.getReader();
  const chunks = [];
  let received = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    received += read.value.length;
    onProgress(Math.min(received / size, 1));
  }
  if (received !== size) throw new Error(`${received} bytes arrived, not ${size}`);
  return { wasm: new Blob(chunks, { type }), compiling };
}
