// winit sizes the canvas's backing store from a ResizeObserver. This keeps what it observes true and drawable.

const safeArea = document.getElementById("safe-area");

export function fitCanvas(largestSide) {
  correctEmulatedPixelSizes();

  // A smaller canvas, stretched by a transform, still fills the page, and pointer offsets allow for transforms.
  const limitSize = () => {
    const side = Math.max(safeArea.clientWidth, safeArea.clientHeight) * devicePixelRatio;
    // The margin absorbs rounding.
    safeArea.style.setProperty("--stretch", side > largestSide ? side / (largestSide - 4) : 1);
  };
  const followPixelRatio = () => {
    limitSize();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, { once: true });
  };
  // Both events come before the frame's observers, so winit never sees an oversized canvas.
  addEventListener("resize", limitSize);
  followPixelRatio();
}

/**
 * Under device emulation, `devicePixelContentBoxSize` counts the host's pixels, while winit scales pointer positions
 * by the emulated `devicePixelRatio`. Where the two agree the browser's figure stays, since it is exact.
 */
function correctEmulatedPixelSizes() {
  const property = "devicePixelContentBoxSize";
  const native = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, property);
  if (!native) return;

  Object.defineProperty(ResizeObserverEntry.prototype, property, {
    ...native,
    get() {
      const reported = native.get.call(this);
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      const agrees =
        Math.abs(reported[0].inlineSize - inlineSize) <= 1 && Math.abs(reported[0].blockSize - blockSize) <= 1;
      return agrees ? reported : [{ inlineSize, blockSize }];
    },
  });
}
