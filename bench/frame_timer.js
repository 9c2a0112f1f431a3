// Goes into the page before Clew, for browser.mjs. `timeFrames` times Clew's frames through to the finished picture.
// After every fifth, an animation frame goes instead to the quad of `clew bench`: a picture of half the size, stretched
// over the same canvas.
/* global document */
const framesPerQuad = 5;
const request = globalThis.requestAnimationFrame.bind(globalThis);
let timing;
let drawQuad;

function makeQuad(gl) {
  const program = gl.createProgram();
  for (const [stage, source] of [
    [gl.VERTEX_SHADER, "layout(location = 0) in vec2 at; out vec2 source; void main() { source = at; gl_Position = vec4(2. * at - 1., 0, 1); }"],
    [gl.FRAGMENT_SHADER, "uniform sampler2D picture; in vec2 source; out vec4 result; void main() { result = texture(picture, source); }"],
  ]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  const corners = gl.createVertexArray();
  gl.bindVertexArray(corners);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  const [width, height] = [gl.drawingBufferWidth / 2, gl.drawingBufferHeight / 2];
  const picture = gl.createTexture();
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, picture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4 * width * height).fill(128));
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);

  // Clew sets all of this afresh for each of its own draws.
  return () => {
    gl.useProgram(program);
    gl.bindVertexArray(corners);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, picture);
    for (const feature of [gl.BLEND, gl.SCISSOR_TEST, gl.CULL_FACE]) gl.disable(feature);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    finish(gl);
  };
}

/** WebGL's own `finish` does not wait. */
function finish(gl) {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

/** `work` must wait for its own picture, as Clew does with a software renderer. */
function millisecondsFor(gl, work) {
  // Showing the last frame is the browser's work, and is in neither figure.
  finish(gl);
  const start = performance.now();
  work();
  return performance.now() - start;
}

globalThis.requestAnimationFrame = (animate) =>
  request((now) => {
    if (!timing) return animate(now);
    const gl = document.querySelector("canvas").getContext("webgl2");
    const { frames, quads, intervals } = timing;
    if (timing.last) intervals.push(performance.now() - timing.last);
    timing.last = undefined;
    if (frames.length >= framesPerQuad * (quads.length + 1)) {
      quads.push(millisecondsFor(gl, (drawQuad ??= makeQuad(gl))));
      return globalThis.requestAnimationFrame(animate);
    }
    timing.last = performance.now();
    frames.push(millisecondsFor(gl, () => animate(now)));
    if (frames.length < timing.count) return;
    timing.resolve({ frames, quads, intervals });
    timing = undefined;
  });

globalThis.timeFrames = (count) => new Promise((resolve) => (timing = { count, resolve, frames: [], quads: [], intervals: [] }));
