// How a picture lies on a panel that is turned or seen in a mirror.

import { paint, type Picture } from "./panel.js";

export function mirrored({ width, height, pixels }: Picture): Picture {
  return paint(width, height, (x, y) => pixels[y * width + width - 1 - x]);
}

/** Clockwise: the left column becomes the top row, read from its bottom. */
export function turned(picture: Picture, degrees: number): Picture {
  if (degrees === 0) return picture;
  const { width, height, pixels } = picture;
  const quarter = paint(height, width, (x, y) => pixels[(height - 1 - x) * width + y]);
  return turned(quarter, degrees - 90);
}
