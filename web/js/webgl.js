/** The longest side, in pixels, that WebGL2 can draw here, or 0 without WebGL2. */
export function largestWebGl2Side() {
  // Not the game's canvas: its first `getContext` fixes the options, and that call is Bevy's.
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return 0;
  return Math.min(
    gl.getParameter(gl.MAX_TEXTURE_SIZE),
    gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
    ...gl.getParameter(gl.MAX_VIEWPORT_DIMS),
  );
}
