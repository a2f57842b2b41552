// Rotating and mirroring a picture, to get what a panel that is mounted that way should show.

import { paint, type Picture } from "./panel.js";

export function mirrored({ width, height, pixels }: Picture): Picture {
  return paint(width, height, (x, y) => pixels[y * width + width - 1 - x]);
}

/** Rotates a picture clockwise. In a quarter turn, the left column becomes the top row, read from its bottom. */
export function turned(picture: Picture, degrees: number): Picture {
  if (degrees === 0) return picture;
  const { width, height, pixels } = picture;
  const quarter = paint(height, width, (x, y) => pixels[(height - 1 - x) * width + y]);
  return turned(quarter, degrees - 90);
}
